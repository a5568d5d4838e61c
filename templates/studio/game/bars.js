// What stands above a game's pages: a tab for each document, the banners, and the line that says how things stand.
import { counted, h, icon } from "../shell/dom.js";
import { addressOf } from "../shell/router.js";
import { button, disable, say } from "../shell/widgets.js";

export const DOCUMENTS = {
  packet: "Packet",
  sheet: "Sheets",
  screen: "GM screen",
  cast: "Cast cards",
  compact: "Two-page packet",
  cards: "Item cards",
  blank: "Blank sheet",
};
// For each half that a game may lack: a document that needs it, and the button that adds it.
const HALVES = { mission: ["packet", "Roll an adventure for them"], characters: ["sheet", "Roll a party for it"] };

export const documentIn = (view) => view.document ?? "packet";

export function tabs(view, look) {
  return Object.entries(DOCUMENTS).map(([document, name]) => {
    const isCurrent = document === documentIn(view);
    const whyNot = isCurrent ? "" : look.documents[document];
    const onclick = (event) => {
      if (!whyNot) return;
      event.preventDefault();
      say(whyNot);
    };
    const href = addressOf("/game", { ...view, document: document === "packet" ? null : document });
    const link = h("a", { href, onclick, "aria-current": isCurrent ? "page" : null, "data-focus": name }, name);
    return disable(link, whyNot);
  });
}

export function trialBanner(view, onKeep) {
  const why = view.file ? "The file does not have these options yet." : "Nothing is saved until you keep it.";
  const keep = button("Keep this game", onKeep, { look: "primary" });
  return h("div.banner", h("span", h("b", "This is a trial. "), why), keep);
}

// Nothing, unless the game lacks its characters, its adventure, or what this document shows.
export function lackBanner(view, look, onAdd) {
  const [document, offer] = HALVES[look.lacks[0]] ?? [];
  const why = look.documents[documentIn(view)] || look.documents[document];
  const add = offer && look.is_saved && button(offer, onAdd, { symbol: "roll" });
  return why && h("div.banner", h("span", why), add);
}

export function statusLine({ look, isBroken, isSaving, isBusy, pages }) {
  if (isBroken) return look ? "These are the last pages that worked" : "It could not be opened";
  if (isSaving) return "Saving…";
  const progress = isBusy ? "Setting the pages…" : counted(pages, "page");
  return look?.is_saved ? [icon("tick"), `Saved · ${progress}`] : progress;
}
