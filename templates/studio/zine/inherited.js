// What a hack still prints of the game that it is built on, and how to replace or drop each thing.
import { capital, counted, fill, h, refill, sentence } from "../shell/dom.js";
import { post } from "../shell/server.js";
import { button, field, say, sayWhy, withCode } from "../shell/widgets.js";

export class InheritedPanel {
  element = h("div.inherited");
  #opened = new Set();

  // `zine` has `view()`.
  constructor(zine) {
    this.zine = zine;
  }

  // `checked` is the last check that found no errors, if there has been one.
  show(checked, isBroken) {
    const state = JSON.stringify([checked?.inherited, checked?.templates, isBroken]);
    if (state === this.state) return;
    this.state = state;
    const waiting = isBroken ? "The list comes when the errors are mended." : "Reading the hack…";
    if (!checked) return fill(this.element, h("p.note", waiting));
    const count = inheritedCount(checked);
    const summary = count
      ? `${counted(count, "thing")} from the game that yours is built on will still print. That is no fault.`
      : "Nothing from the game that yours is built on will print.";
    refill(
      this.element,
      isBroken && h("p.stale", "This list is from before the errors."),
      h("p.note", summary, count > 0 && " Changes go in hack.yaml, unless another file is named."),
      Object.entries(checked.inherited).map(([kind, things]) => this.#kind(kind, things)),
      checked.templates.length > 0 &&
        this.#fold("Templates", "", "To change how pages look", () => this.#templates(checked)),
    );
  }

  // A kind may have hundreds of things, so `content` is called only when it is opened.
  #fold(title, count, summary, content) {
    const head = h(
      "summary",
      { "data-focus": title },
      h("h3", title),
      count && h("span.count", count),
      h("small", summary),
    );
    const isOpen = this.#opened.has(title);
    const fold = h("details", { open: isOpen ? "" : null }, head, isOpen && content());
    fold.addEventListener("toggle", () => {
      this.#opened[fold.open ? "add" : "delete"](title);
      if (fold.open && fold.children.length === 1) fold.append(content());
    });
    return fold;
  }

  #kind(kind, things) {
    const untranslated = things.filter((thing) => thing.is_untranslated).length;
    const summary = untranslated
      ? `${untranslated} untranslated`
      : things
          .slice(0, 6)
          .map((thing) => thing.name)
          .join(", ");
    return this.#fold(capital(kind), things.length, summary, () =>
      h(
        "ul.heirlooms",
        things.map((thing) => this.#thing(thing)),
      ),
    );
  }

  #thing({ name, text, replace, drop, is_untranslated, file }) {
    const how = (what, order) => order && [h("dt", what), h("dd", withCode(sentence(order)))];
    const copy = file && button("Copy into my hack", () => this.#copy(file), { focus: file });
    if (copy) copy.setAttribute("aria-label", `Copy into my hack: ${name}`);
    return h(
      "li",
      h("h4", name, is_untranslated && h("span.badge", "Untranslated")),
      text && h("blockquote", text),
      h("dl", how("Replace", replace), how("Drop", drop)),
      copy,
    );
  }

  #templates({ templates }) {
    const list = h(
      "select",
      { "data-focus": "template" },
      templates.map((name) => h("option", name)),
    );
    const copy = button("Copy into my hack", () => this.#copy(list.value));
    return h("div.fields", field("File", list, "Your copy is used in place of the theme’s."), h("div.row", copy));
  }

  async #copy(file) {
    const copy = await post("/api/zine/copy", { view: this.zine.view(), file }).catch(sayWhy);
    if (copy) say(`Copied to ${copy}. Edit it there, and the pages follow.`);
  }
}

export const inheritedCount = (checked) => Object.values(checked.inherited).flat().length;
