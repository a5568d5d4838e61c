// A hack or a manuscript as a zine, which follows each save.
import { Viewer } from "../pages/viewer.js";
import { counted, fill, h, icon, refill } from "../shell/dom.js";
import { addressOf, go, viewInAddress } from "../shell/router.js";
import { Refused, Stopped, post } from "../shell/server.js";
import { button, disable, heading, say, sayWhy, segments, topBar } from "../shell/widgets.js";
import { BookPanel } from "./book_panel.js";
import { Builder } from "./builder.js";
import { downloadMenu } from "./downloads.js";
import { InheritedPanel, inheritedCount } from "./inherited.js";
import { layoutOf } from "./layouts.js";
import { Panel } from "./panel.js";
import { PreflightPanel } from "./preflight.js";
import { Problems } from "./problems.js";

const OTHER_DOCUMENTS = { packet: "Packet", sheet: "Sheets", screen: "GM screen", cards: "Item cards" };

const isError = (problem) => problem.level === "error";

export function openZine(stage, signal) {
  let screen, subject, leaving;
  // Back or Forward may lead straight to another zine, which starts afresh.
  function turn() {
    const view = viewInAddress();
    if (screen && subject === (view.file ?? view.hack)) return screen.turn(view);
    leaving?.abort();
    [subject, leaving] = [view.file ?? view.hack, new AbortController()];
    screen = new ZineScreen(stage, view, AbortSignal.any([signal, leaving.signal]));
  }
  turn();
  return { turn };
}

class ZineScreen {
  #view;
  #look = null; // each of these three is the last that had no errors
  #built = null;
  #checked = null;
  #errors = []; // that stopped the last build
  #checkProblems = [];
  #checks = { isDue: false, isRunning: false };
  #file = "pages"; // or "cover", where that is a file of its own
  #themes = [];

  constructor(stage, view, signal) {
    this.#view = view;
    this.signal = signal;
    this.viewer = new Viewer({ isBook: Boolean(layoutOf(view).isBook), signal });
    this.viewer.onLost = () => this.builder.rebuildLostPages();
    this.builder = new Builder(this, signal);
    this.book = new BookPanel(this);
    this.inherited = new InheritedPanel(this);
    this.preflight = new PreflightPanel(this, signal);
    this.problems = new Problems();
    this.#lay(stage);
    this.builder.build();
    post("/api/shelf", {}, signal).then((shelf) => ((this.#themes = shelf.themes), this.showState()), () => {});
  }

  #lay(stage) {
    this.title = heading(this.#view.file ?? "Opening…");
    this.status = h("p.status");
    this.tabs = h("nav.tabs", { "aria-label": "Documents" });
    this.files = h("div.files");
    const progress = h("div");
    this.download = downloadMenu(this, progress);
    const opener = button("Options", () => this.panel.open(), { symbol: "options", look: "quiet when-narrow", local: true });
    const sections = { Book: this.book.element, Inherited: this.inherited.element, Preflight: this.preflight.element };
    this.panel = new Panel(sections, () => opener.focus());
    const skip = button("Skip to the panel", () => this.panel.open(), { look: "skip", local: true });
    const screen = h(
      "div.screen.zine",
      topBar(h("div.titles", this.title, this.status), this.download.elements),
      h("div.toolbar", this.tabs, h("div.row.tools", opener, this.viewer.controls)),
      this.files,
      progress,
      h("main.desk", skip, this.problems.element, this.viewer.element, this.panel.element),
    );
    fill(stage, screen);
  }

  // What the panels and the download menu may ask

  view = () => this.#view;
  set = (changes) => go(addressOf("/zine", { ...this.#view, ...changes }));

  async rollAgain() {
    const seed = await post("/api/seed", { view: { hack: this.#view.hack } }).catch(sayWhy);
    if (seed) this.set({ seed });
  }

  whyNotPrintable() {
    const isCurrent = this.#built?.view === this.#view && !this.builder.isBusy;
    return isCurrent && this.#built.problems.some(isError) ? "The printer’s rules must be met first." : "";
  }

  // Following the address and the files

  turn(view) {
    this.#view = view;
    this.builder.build();
    this.showState();
  }

  takeLook(look) {
    if (look.problems.length > 0) return this.takeErrors(look.problems);
    const hasNewSeed = this.#look && this.#look.own_seed !== look.own_seed;
    this.#look = look;
    if (look.title) this.title.rename(look.title);
    // Whoever changes the hack's seed means to see it, and the address's would beat it.
    if (hasNewSeed && this.#view.seed) go(addressOf("/zine", { ...this.#view, seed: null }), { replace: true });
    this.showState();
  }

  // The last good pages stay.
  takeErrors(errors) {
    this.#errors = errors;
    if (!this.#look && !this.#view.file) this.title.rename(this.#view.hack ?? "Zine");
    this.#check();
    this.showState();
  }

  async takeBuild(built) {
    const isNewLayout = this.#built && layoutOf(this.#built.view) !== layoutOf(this.#view);
    [this.#built, this.#errors] = [{ ...built, view: this.#view }, []];
    this.title.rename(built.title);
    const file = built.parts[this.#file] ? this.#file : "pages";
    await this.#showFile(file, isNewLayout || file !== this.#file);
    this.#check();
  }

  async #showFile(file, isFromTheTop) {
    const { parts, view } = this.#built;
    this.#file = file;
    if (isFromTheTop) this.viewer.clear();
    this.viewer.isBook = Boolean(layoutOf(view).isBook) && file === "pages";
    this.viewer.plan([{ key: file, pages: 0 }]);
    const drawing = this.viewer.show(parts[file]);
    const choices = [["pages", "Interior"], ["cover", "Cover"]];
    refill(this.files, parts.cover && segments("Showing", choices, file, (other) => this.#showFile(other, true)));
    await drawing;
  }

  // `breathless check`, which comes after the pages so as not to slow them.
  async #check() {
    const checks = this.#checks;
    checks.isDue = Boolean(this.#look?.is_own);
    if (checks.isRunning) return;
    checks.isRunning = true;
    while (checks.isDue && !this.signal.aborted) {
      checks.isDue = false;
      try {
        const checked = await post("/api/zine/check", { view: this.#view }, this.signal);
        if (checks.isDue) continue;
        this.#checkProblems = checked.problems;
        if (checked.is_sound) this.#checked = checked;
      } catch (error) {
        if (error instanceof Refused && !(error instanceof Stopped)) this.#checkProblems = error.problems;
      }
    }
    checks.isRunning = false;
    this.showState();
  }

  // Showing it

  showState() {
    const [view, look, built] = [this.#view, this.#look, this.#built];
    const isBroken = this.#errors.length > 0;
    // An error that the last check found may just have been mended.
    const fromCheck = this.#checkProblems.filter((each) => !(this.#checks.isRunning && isError(each)));
    this.problems.show([...(isBroken ? this.#errors : (built?.problems ?? [])), ...fromCheck]);
    fill(this.status, this.#statusWords());
    this.viewer.element.setAttribute("aria-busy", this.builder.isBusy);
    this.viewer.element.dataset.empty = built ? "" : isBroken ? "No pages yet" : "Setting the pages…";

    const whyNot = isBroken && !this.builder.isBusy ? "The error beside the pages must be mended first." : "";
    disable(this.download.opener, whyNot);
    this.book.show(view, look, built, this.#themes);
    this.preflight.show(view, whyNot);
    this.inherited.show(this.#checked, fromCheck.some(isError) || (isBroken && !look));
    this.panel.describe("Inherited", this.#checked && inheritedCount(this.#checked), this.#whyNothingInherited());
    this.#showTabs();
  }

  #statusWords() {
    if (this.builder.isBusy) return "Setting the pages…";
    if (this.#errors.length > 0) return this.#built ? "These are the last pages that worked" : "It could not be printed";
    if (!this.#built) return "";
    const pages = counted(this.#built.parts.pages.sizes.length, layoutOf(this.#built.view).isBook ? "page" : "side");
    return [icon("tick"), `Up to date · ${pages}`];
  }

  #whyNothingInherited() {
    if (this.#view.file) return "A manuscript is all your own, so it inherits nothing.";
    return this.#look?.is_own === false ? "This game is built in. Start a hack of it from the first screen." : "";
  }

  #showTabs() {
    const { file, paper, theme, seed, set, avoid } = this.#view;
    const game = { hack: this.#look?.hack || this.#view.hack, paper, theme, seed, set, avoid };
    const state = JSON.stringify([game, this.#view]);
    if (state === this.shownTabs) return;
    this.shownTabs = state;
    const whyNot = file ? "Only a hack has this. A manuscript has no rules to roll from." : "";
    const tab = ([document, name]) => {
      const onclick = (event) => whyNot && (event.preventDefault(), say(whyNot));
      return disable(h("a", { href: addressOf("/game", { ...game, document }), "data-focus": name, onclick }, name), whyNot);
    };
    const own = h("a", { href: addressOf("/zine", this.#view), "aria-current": "page", "data-focus": "Zine" }, "Zine");
    refill(this.tabs, own, Object.entries(OTHER_DOCUMENTS).map(tab));
  }
}
