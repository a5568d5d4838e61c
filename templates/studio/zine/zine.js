// A hack or a manuscript as a zine, which follows each save.
import { Viewer } from "../pages/viewer.js";
import { fill, h, refill } from "../shell/dom.js";
import { addressOf, go, viewInAddress } from "../shell/router.js";
import { post } from "../shell/server.js";
import { button, disable, heading, sayWhy, segments, topBar } from "../shell/widgets.js";
import { Tabs, statusLine } from "./bars.js";
import { BookPanel } from "./book_panel.js";
import { Builder } from "./builder.js";
import { Checker } from "./checker.js";
import { zineDownloads } from "./downloads.js";
import { InheritedPanel, inheritedCount } from "./inherited.js";
import { layoutOf } from "./layouts.js";
import { Panel } from "./panel.js";
import { PreflightPanel } from "./preflight.js";
import { Problems } from "./problems.js";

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
  #look = null; // each of these two is the last that had no errors
  #built = null;
  #errors = []; // that stopped the last build
  #file = "pages"; // or "cover", where that is a file of its own
  #themes = [];

  constructor(stage, view, signal) {
    this.#view = view;
    this.signal = signal;
    this.viewer = new Viewer({ isBook: Boolean(layoutOf(view).isBook), signal });
    this.viewer.onLost = () => this.builder.rebuildLostPages();
    this.builder = new Builder(this, signal);
    this.checker = new Checker(this, signal);
    this.book = new BookPanel(this);
    this.inherited = new InheritedPanel(this);
    this.preflight = new PreflightPanel(this, signal);
    this.problems = new Problems();
    this.#lay(stage);
    this.builder.build();
    this.#fetchThemes().catch(sayWhy);
  }

  async #fetchThemes() {
    this.#themes = (await post("/api/shelf", {}, this.signal)).themes;
    this.showState();
  }

  #lay(stage) {
    this.title = heading(this.#view.file ?? "Opening…");
    this.status = h("p.status");
    this.tabs = new Tabs();
    this.files = h("div.files");
    const progress = h("div");
    this.download = zineDownloads(this, progress);
    const opener = button("Options", () => this.panel.open(), {
      symbol: "options",
      look: "quiet when-narrow",
      local: true,
    });
    const sections = { Book: this.book.element, Inherited: this.inherited.element, Preflight: this.preflight.element };
    this.panel = new Panel(sections, () => opener.focus());
    const skip = button("Skip to the panel", () => this.panel.open(), { look: "skip", local: true });
    const screen = h(
      "div.screen.zine",
      topBar(h("div.titles", this.title, this.status), this.download.elements),
      h("div.toolbar", this.tabs.element, h("div.row.tools", opener, this.viewer.controls)),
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
    return isCurrent && this.#built.problems.some(isError) ? "The errors beside the pages must be mended first." : "";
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
    if (!this.#built) this.#check(); // the first pages are the slowest, and there is something to read meanwhile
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
    const isFirst = !this.#built;
    [this.#built, this.#errors] = [{ ...built, view: this.#view }, []];
    this.title.rename(built.title);
    const file = built.parts[this.#file] ? this.#file : "pages";
    await this.#showFile(file, isNewLayout || file !== this.#file);
    if (!isFirst) this.#check();
  }

  async #showFile(file, isFromTheTop) {
    const { parts, view } = this.#built;
    const isFirst = this.viewer.pages.length === 0;
    this.#file = file;
    if (isFromTheTop) this.viewer.clear();
    this.viewer.isBook = Boolean(layoutOf(view).isBook) && file === "pages";
    this.viewer.plan([{ key: file, pages: 0 }]);
    const drawing = this.viewer.show(parts[file]);
    if (isFirst) this.viewer.returnToPlace();
    const choices = [
      ["pages", "Interior"],
      ["cover", "Cover"],
    ];
    refill(this.files, parts.cover && segments("Showing", choices, file, (other) => this.#showFile(other, true)));
    if (!document.hidden) await drawing; // a browser may put off drawing until the tab is seen
  }

  #check() {
    if (this.#look?.is_own) this.checker.check();
  }

  // Showing it

  showState() {
    const [view, look, built] = [this.#view, this.#look, this.#built];
    const isBroken = this.#errors.length > 0;
    const { checked, problems: fromCheck } = this.checker;
    this.problems.show([...(isBroken ? this.#errors : (built?.problems ?? [])), ...fromCheck]);
    fill(this.status, statusLine(built, this.builder.isBusy, isBroken));
    this.viewer.element.setAttribute("aria-busy", this.builder.isBusy);
    const untilBuilt = isBroken ? "No pages yet" : "Setting the pages…";
    this.viewer.element.dataset.empty = built ? "" : untilBuilt;

    const whyNot = isBroken && !this.builder.isBusy ? "The error beside the pages must be mended first." : "";
    disable(this.download.opener, whyNot);
    this.book.show(view, look, built, this.#themes);
    this.preflight.show(view, whyNot);
    this.inherited.show(checked, fromCheck.some(isError) || (isBroken && !look));
    this.panel.describe("Inherited", checked && inheritedCount(checked), this.#whyNothingInherited());
    this.tabs.show(view, look?.hack);
  }

  #whyNothingInherited() {
    if (this.#view.file) return "A manuscript is all your own, so it inherits nothing.";
    return this.#look?.is_own === false ? "This game is built in. Start a hack of it from the first screen." : "";
  }
}
