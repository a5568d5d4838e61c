// What stands above a zine's pages: a tab for each of the hack's documents, and the line that says how things stand.
import { DOCUMENTS } from "../game/bars.js";
import { counted, h, icon, refill } from "../shell/dom.js";
import { addressOf } from "../shell/router.js";
import { disable, say } from "../shell/widgets.js";
import { layoutOf } from "./layouts.js";

const OTHER_DOCUMENTS = ["packet", "sheet", "screen", "cards"];
const ONLY_A_HACK = "Only a hack has this. A manuscript has no rules to roll from.";

export class Tabs {
  element = h("nav.tabs", { "aria-label": "Documents" });
  #shown = "";

  // `hack` is the one that the zine turned out to be of, which its address need not name.
  show(view, hack) {
    const state = JSON.stringify([view, hack]);
    if (state === this.#shown) return;
    this.#shown = state;
    const own = h("a", { href: addressOf("/zine", view), "aria-current": "page", "data-focus": "zine" }, "Zine");
    const others = OTHER_DOCUMENTS.map((document) => trialLink(document, view, hack || view.hack));
    refill(this.element, own, others);
  }
}

function trialLink(document, { file, paper, theme, seed, set, avoid }, hack) {
  const onclick = (event) => {
    if (!file) return;
    event.preventDefault();
    say(ONLY_A_HACK);
  };
  const href = addressOf("/game", { hack, paper, theme, seed, set, avoid, document });
  return disable(h("a", { href, onclick, "data-focus": document }, DOCUMENTS[document]), file && ONLY_A_HACK);
}

export function statusLine(built, isBusy, isBroken) {
  if (isBusy) return "Setting the pages…";
  if (isBroken) return built ? "These are the last pages that worked" : "It could not be printed";
  if (!built) return "";
  const pages = counted(built.parts.pages.sizes.length, layoutOf(built.view).isBook ? "page" : "side");
  if (built.problems.some((problem) => problem.level === "error")) return `Not fit for the printer yet · ${pages}`;
  return [icon("tick"), `Up to date · ${pages}`];
}
