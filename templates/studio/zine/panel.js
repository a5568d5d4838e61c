// The panel beside a zine's pages, which shows one of its sections at a time.
import { fill, h } from "../shell/dom.js";
import { button, disable } from "../shell/widgets.js";

export class Panel {
  #tabs = {};

  // `sections` has the element for each name. `onClose` is for a narrow window, where the panel can be put away.
  constructor(sections, onClose) {
    this.sections = sections;
    for (const name of Object.keys(sections)) {
      this.#tabs[name] = button(name, () => this.turnTo(name), { look: "tab", local: true });
      this.#tabs[name].append(h("span.count"));
    }
    const close = () => {
      this.element.dataset.showing = "";
      onClose();
    };
    const closer = button("Close", close, { symbol: "close", bare: true, look: "quiet when-narrow", local: true });
    const head = h("header.sections", Object.values(this.#tabs), closer);
    this.element = h(
      "aside.panel.zine-panel",
      { "aria-label": "This zine", "data-showing": "" },
      head,
      Object.values(sections),
    );
    this.turnTo(Object.keys(sections)[0]);
  }

  open() {
    this.element.dataset.showing = "zine";
    this.element.querySelector("[aria-pressed=true]").focus();
  }

  turnTo(wanted) {
    for (const [name, section] of Object.entries(this.sections)) {
      section.hidden = name !== wanted;
      this.#tabs[name].setAttribute("aria-pressed", name === wanted);
    }
    this.element.scrollTo(0, 0);
  }

  describe(name, count, whyNot) {
    fill(disable(this.#tabs[name], whyNot).lastChild, count > 0 && count.toLocaleString("en"));
  }
}
