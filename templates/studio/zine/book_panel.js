// How the zine is printed, and the seed of its samples.
import { paper, theme } from "../game/options.js";
import { fill, h, refill } from "../shell/dom.js";
import { button, disable, say, withCode } from "../shell/widgets.js";
import { layoutOf } from "./layouts.js";
import * as options from "./options.js";

export class BookPanel {
  #choices = h("div.fields");
  #size = h("div");
  #source = h("p.note");
  #how = h("div");
  #seedNote = h("small", { id: "seed-note" });
  #seed = "";

  // `zine` has `set(changes)` and `rollAgain()`.
  constructor(zine) {
    this.zine = zine;
    const attributes = { type: "text", id: "seed", maxlength: 200, spellcheck: false, "aria-describedby": "seed-note" };
    this.seedBox = h("input", { ...attributes, onchange: () => this.#useTypedSeed() });
    this.roll = button("Roll again", () => zine.rollAgain(), { symbol: "roll" });
    const label = h("label.label", { for: "seed" }, "Seed");
    const seed = h("div.field.seed", label, h("div.row", this.seedBox, this.roll), this.#seedNote);
    this.element = h("div.fields", this.#source, this.#choices, seed, this.#how);
  }

  // `look` and `built` are the last that had no errors, and either may be null.
  show(view, look, built, themes) {
    this.#source.textContent = whereToWrite(view, look);
    this.#showChoices(view, look, themes);
    if (view !== this.shownView) options.showWhatIsTyped(this.#choices, view);
    this.shownView = view;
    const size = JSON.stringify([options.choicesIn(view), built?.size]);
    if (size !== this.shownSize) refill(this.#size, options.size(view, this.zine.set, built?.size));
    this.shownSize = size;
    this.#showSeed(view, look, built);
    const hasAdvice = built?.view === view && layoutOf(view) !== layoutOf({});
    fill(this.#how, hasAdvice && h("div.advice", h("p.kicker", "To print it"), h("p", built.how)));
  }

  #showChoices(view, look, themes) {
    const values = { paper: view.paper ?? look?.paper ?? "letter", theme: view.theme ?? look?.theme ?? "" };
    const state = JSON.stringify([options.choicesIn(view), values, themes]);
    if (state === this.shownChoices) return;
    this.shownChoices = state;
    const set = this.zine.set;
    const setOne = (name, value) => set({ [name]: value });
    refill(
      this.#choices,
      options.layout(view, set),
      h("div.pair.paper", paper(values, setOne), this.#size),
      layoutOf(view).options.map((name) => name !== "size" && options[name](view, set)),
      theme(values, setOne, themes, view.file ? "The manuscript’s own" : "The hack’s own"),
      options.greyscale(view, set),
    );
  }

  #showSeed(view, look, built) {
    const whyNot = whyNoSeed(view, built);
    const seed = whyNot ? "" : view.seed || built.seed;
    if (seed !== this.#seed) this.seedBox.value = this.#seed = seed;
    this.seedBox.disabled = Boolean(whyNot);
    disable(this.roll, whyNot);
    const isOwn = seed === look?.own_seed;
    const keeping = look?.is_own && withCode(` To keep these, write \`seed: ${seed}\` under \`zine:\` in hack.yaml.`);
    const about = isOwn ? "This is the hack’s own seed for its samples." : ["It rolls the zine’s samples.", keeping];
    const note = JSON.stringify([whyNot, seed, isOwn]);
    if (note !== this.shownNote) fill(this.#seedNote, whyNot || about);
    this.shownNote = note;
  }

  #useTypedSeed() {
    const typed = this.seedBox.value.trim();
    if (typed) return this.zine.set({ seed: typed });
    this.seedBox.value = this.#seed;
    say("The samples always have a seed, so that one is back.");
  }
}

function whereToWrite(view, look) {
  if (view.file) return `Write in ${view.file}. The pages follow each save.`;
  if (look?.is_own === false) return "This game is built in. To change it, start a hack from the first screen.";
  const folder = `${look?.hack ?? view.hack ?? "."}/`.replace(/^\.\//, "");
  return `Write in ${folder}hack.yaml, and put chapters in ${folder}zine. The pages follow each save.`;
}

function whyNoSeed(view, built) {
  if (view.file) return "A manuscript has nothing rolled in it, so it has no seed.";
  if (!built) return "There are no pages yet.";
  return built.seed ? "" : "Nothing in these pages is rolled from the seed.";
}
