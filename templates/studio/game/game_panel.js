// The panel for the whole game: its options, new rolls, and a way in to everything that it holds.
import { h, refill } from "../shell/dom.js";
import { button, disable, field, say, tick } from "../shell/widgets.js";
import * as options from "./options.js";
import { partLinks } from "./thing_panel.js";

const MILLISECONDS_TO_SETTLE = 350; // the arrow keys pass through every choice on the way

export class GamePanel {
  element = h("div.whole-game");
  themes = [];
  outline = [];
  #pending = {};
  #isOpen = { play: true };

  // `game` has `setOptions(options)`, `rollNew(seed)`, `turnTo(path)` and `close()`.
  constructor(game) {
    this.game = game;
  }

  #set = (name, value) => {
    this.#pending[name] = value;
    clearTimeout(this.settling);
    this.settling = setTimeout(() => this.sendOptions(), MILLISECONDS_TO_SETTLE);
  };

  sendOptions() {
    const wishes = this.#pending;
    this.#pending = {};
    return Object.keys(wishes).length > 0 && this.game.setOptions(wishes);
  }

  #fold(name, title, summary, ...content) {
    const ontoggle = (event) => (this.#isOpen[name] = event.target.open);
    const head = h("summary", { "data-focus": title }, h("h3", title), summary && h("small", summary));
    return h("details", { open: this.#isOpen[name] ? "" : null, ontoggle }, head, h("div.fields", content));
  }

  // `isForced` puts back the controls of a change that was refused.
  show(look, isForced = false) {
    const state = JSON.stringify([look.options, look.is_saved, look.lacks, this.outline, this.themes]);
    if (state === this.state && !isForced) return;
    this.state = state;
    const [values, set] = [{ ...look.options, ...this.#pending }, this.#set];
    const hasAdventure = "hours" in values;
    const close = button("Close", () => this.game.close(), {
      symbol: "close",
      bare: true,
      look: "quiet when-narrow",
      local: true,
    });
    const avoided = values.avoid.map((tag) => look.subjects[tag] ?? tag).join(", ");
    refill(
      this.element,
      h("header.panel-head", h("div", h("p.kicker", look.game), h("h2", { tabindex: -1 }, "This game")), close),
      look.is_saved && h("p.note", "Click anything on a page to edit it, roll it again or pick another."),
      this.#fold("play", "The table", "", [
        values.players <= 8 && options.players(values, set),
        hasAdventure && [options.hours(values, set), options.danger(values, set), options.start(values, set)],
      ]),
      this.#fold("avoid", "Subjects to avoid", avoided || "None", options.avoid(values, set, look.subjects)),
      this.#fold("print", "Paper and looks", values.paper === "a4" ? "A4" : "Letter", [
        options.paper(values, set),
        options.theme(values, set, this.themes),
        tick("Large print", values.large_print, (isOn) => set("large_print", isOn)),
        tick("Faces", values.faces, (isOn) => set("faces", isOn)),
        h("div.pair", options.screenShape(values, set)),
      ]),
      this.#fold("seed", "Seed", values.seed, this.#seedBox(values.seed)),
      this.outline.length > 0 && [h("h3", "In this game"), partLinks(this.outline, (path) => this.game.turnTo(path))],
    );
  }

  #seedBox(seed) {
    const box = h("input", { type: "text", value: seed, maxlength: 200, spellcheck: false, "data-focus": "seed" });
    const use = button("Roll that game", () => this.game.rollNew(box.value.trim()), { symbol: "roll" });
    const update = () => disable(use, [seed, ""].includes(box.value.trim()) && "Type another seed first.");
    box.addEventListener("input", update);
    box.addEventListener("keydown", (event) => event.key === "Enter" && use.click());
    box.addEventListener("blur", () => {
      if (box.value.trim()) return;
      box.value = seed;
      say("A game always has a seed, so that one is back.");
    });
    update();
    return [field("Seed", box, "The same seed and options roll the same game, on any computer."), h("div.row", use)];
  }
}
