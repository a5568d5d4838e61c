// The panel for one thing on a page: type over it, roll it again, or pick from its table.
import { capital, fill, h, icon, refill } from "../shell/dom.js";
import { Refused } from "../shell/server.js";
import { button, disable, problemList, say, wordsOf } from "../shell/widgets.js";

const MOST_WITHOUT_A_SEARCH = 12;
const LONGEST_CHIP = 16; // letters
const MILLISECONDS_OF_PAUSE = 200;
const ON_TRIAL = "This game is only a trial. Keep it, and then you can change it.";

export function partLinks(parts, onOpen) {
  const one = ({ path, label, reads, is_edited }) => {
    const words = h("span", h("b", capital(label)), is_edited && editedBadge(), reads && h("small", reads));
    return h(
      "li",
      h("button", { type: "button", onclick: () => onOpen(path), "data-focus": path }, words, icon("next")),
    );
  };
  return h("ul.links", parts.map(one));
}

const editedBadge = () => h("span.badge", icon("pencil"), "Edited");

export class ThingPanel {
  element = h("div.thing");
  thing = null;
  #box = null;
  #notice = h("div", { role: "alert" });
  #opening = 0;
  #last = Promise.resolve();

  // `game` has `describe(path)`, `change(change)`, `prepareFor(change)`, `isSaved()`, `turnTo(path)` and `close()`.
  constructor(game) {
    this.game = game;
    this.element.addEventListener("keydown", (event) => event.key === "Escape" && game.close());
  }

  get hasUnsavedText() {
    return Boolean(this.#box) && this.#box.value.trim() !== this.thing.reads.trim();
  }

  async open(path, takesFocus) {
    const turn = ++this.#opening;
    this.element.inert = true; // or a quick hand would change the last thing, and not this one
    const thing = await this.game.describe(path);
    if (turn !== this.#opening) return;
    this.element.inert = false;
    fill(this.#notice);
    this.#show(thing, thing.reads);
    this.element.parentElement.scrollTop = 0;
    if (takesFocus) (this.#box ?? this.element.querySelector("h2")).focus({ preventScroll: true });
  }

  forget() {
    this.#opening++;
    this.thing = this.#box = null;
    fill(this.element);
  }

  // After a change here or elsewhere. What is being typed stays, with the fingerprint of what it was typed over.
  async refresh() {
    if (!this.thing || this.hasUnsavedText) return;
    const turn = this.#opening;
    const thing = await this.game.describe(this.thing.path);
    const isSame = JSON.stringify(thing) === JSON.stringify(this.thing);
    if (turn === this.#opening && !this.hasUnsavedText && !isSame) this.#show(thing, thing.reads);
  }

  // Typing is saved on the way to anything else. Resolves to false if it could not be.
  saveText() {
    if (!this.hasUnsavedText) return true;
    // More may have been typed while the last words were being saved.
    if (this.saving) return this.saving.then((isSaved) => isSaved && this.saveText());
    this.saving = this.#change("retype", this.#box.value).finally(() => (this.saving = null));
    return this.saving;
  }

  #asChange(kind, value = "") {
    return { kind, path: this.thing.path, was: this.thing.fingerprint, value };
  }

  // A second press waits for the first, or it would seem to clash with it.
  #change(kind, value = "") {
    const turn = this.#opening;
    const change = this.#asChange(kind, value);
    const make = () => this.#make(turn === this.#opening ? this.#asChange(kind, value) : change, turn);
    this.#last = this.#last.then(make, make);
    return this.#last;
  }

  #prepareSoon() {
    clearTimeout(this.preparing);
    this.preparing = setTimeout(() => {
      if (!this.thing || !this.game.isSaved()) return;
      if (this.hasUnsavedText) this.game.prepareFor(this.#asChange("retype", this.#box.value));
      else if (!this.thing.why_no_reroll) this.game.prepareFor(this.#asChange("roll"));
    }, MILLISECONDS_OF_PAUSE);
  }

  async #make(change, turn) {
    const { kind, path, value } = change;
    fill(this.#notice);
    try {
      if (!(await this.game.change(change))) return false;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (turn === this.#opening) await this.#explain(error, kind);
      else say(wordsOf(error.problems[0]));
      return false;
    }
    const thing = kind !== "remove" && (await this.game.describe(path).catch(() => null));
    if (turn !== this.#opening) return true;
    if (!thing) {
      this.forget();
      this.game.close();
      return true;
    }
    const hasTypedOn = kind === "retype" && this.#box.value !== value;
    this.#show(thing, hasTypedOn ? this.#box.value : thing.reads);
    return true;
  }

  async #explain(error, kind) {
    const now = error.isClash && (await this.game.describe(this.thing.path).catch(() => null));
    if (!now) return fill(this.#notice, problemList(error.problems));
    this.#show(now, kind === "retype" ? this.#box.value : now.reads);
    if (kind !== "retype") return say(wordsOf(error.problems[0]));
    const cause = `This was changed elsewhere while you typed. It now reads: “${now.reads}”`;
    fill(this.#notice, problemList([{ level: "warning", cause, fix: "Save again to use your words in its place." }]));
  }

  #show(thing, text) {
    const scroll = this.element.parentElement?.scrollTop;
    const caret = this.#box === document.activeElement ? this.#box.selectionStart : text.length;
    const search = thing.path === this.thing?.path ? this.element.querySelector("input[type=search]")?.value : "";
    this.thing = thing;
    const trial = this.game.isSaved() ? "" : ON_TRIAL;
    const whyNoRoll = trial || thing.why_no_reroll;
    const roll = button("Roll again", async () => (await this.saveText()) && this.#change("roll"), { symbol: "roll" });
    const isACharacter = /^characters\.\d+$/.test(thing.path);
    const remove = button("Remove from the game", () => this.#change("remove"));
    const save = button("Save", () => this.saveText(), { look: "primary" });
    this.#box = thing.kind === "text" && !thing.why_no_edit && !trial ? this.#textBox(text, save) : null;
    const reasons = new Set([!this.#box && thing.kind === "text" && (trial || thing.why_no_edit), whyNoRoll]);

    refill(
      this.element,
      this.#head(thing),
      this.#box ?? (thing.reads && (thing.kind !== "choice" || trial) && h("p.reads", thing.reads)),
      this.#box &&
        thing.live.length > 0 &&
        h("p.note", `Names stay linked, and follow any change: ${thing.live.join(", ")}.`),
      h("div.row", this.#box && save, disable(roll, whyNoRoll), isACharacter && disable(remove, trial)),
      [...reasons].map((reason) => reason && h("p.note", reason)),
      this.#notice,
      !trial && this.#options(thing, search),
      thing.parts.length > 0 && [h("h3", "In it"), partLinks(thing.parts, (path) => this.game.turnTo(path))],
    );
    this.#box?.setSelectionRange(caret, caret);
    this.#box?.dispatchEvent(new Event("input"));
    this.#prepareSoon();
    if (scroll) this.element.parentElement.scrollTop = scroll;
  }

  #head(thing) {
    const crumb = ({ path, label }) =>
      h("button", { type: "button", onclick: () => this.game.turnTo(path) }, capital(label));
    const close = button("Close", () => this.game.close(), { symbol: "close", bare: true, look: "quiet", local: true });
    return h(
      "header.panel-head",
      h(
        "div",
        h("nav.crumbs", { "aria-label": "It is part of" }, thing.within.filter((link) => link.path).map(crumb)),
        h("h2", { tabindex: -1 }, thing.label, thing.is_edited && editedBadge()),
      ),
      close,
    );
  }

  #textBox(text, save) {
    const box = h("textarea", { value: text, rows: 1, "aria-label": capital(this.thing.label), "data-focus": "text" });
    box.isUntouched = () => !this.hasUnsavedText;
    box.addEventListener("input", () => {
      box.style.height = "0";
      box.style.height = `${box.scrollHeight + 4}px`;
      disable(save, this.hasUnsavedText ? "" : "Type a change first.");
      this.#prepareSoon();
    });
    box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      this.saveText();
    });
    return box;
  }

  #options({ options, table, kind, why_no_pick }, searched) {
    if (!options.length) return kind === "choice" && why_no_pick && h("p.note", why_no_pick);
    const pick = (key) => async () => (await this.saveText()) && this.#change("pick", key);
    const one = ({ key, reads, is_current }) =>
      h(
        "li",
        h(
          "button",
          { type: "button", "aria-pressed": is_current, onclick: pick(key), "data-focus": `option ${key}` },
          reads,
        ),
      );
    const isBrief = options.every(({ reads }) => reads.length <= LONGEST_CHIP);
    const list = h(isBrief ? "ul.picks.brief" : "ul.picks", options.map(one));
    const narrow = () => {
      const words = search.value.toLowerCase();
      for (const item of list.children) item.hidden = !item.textContent.toLowerCase().includes(words);
    };
    const attributes = {
      type: "search",
      placeholder: `Search ${options.length} choices`,
      "aria-label": "Search the choices",
    };
    const search = h("input", { ...attributes, value: searched ?? "", oninput: narrow, "data-focus": "search" });
    narrow();
    return [
      h("h3", "Pick another", table && h("small", table)),
      options.length > MOST_WITHOUT_A_SEARCH && search,
      list,
    ];
  }
}
