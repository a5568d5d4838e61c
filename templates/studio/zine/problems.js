// The errors and warnings beside the pages. Warnings can be folded away, since a designer may live with some.
import { counted, h, refill } from "../shell/dom.js";
import { problemList } from "../shell/widgets.js";

const WIDE = 860; // pixels, as in frame.css

export class Problems {
  element = h("div.beside", { role: "log", "aria-label": "Problems" });
  #isUnfolded = innerWidth >= WIDE;

  show(problems) {
    const distinct = [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()];
    const state = JSON.stringify(distinct);
    if (state === this.state) return;
    this.state = state;
    const [errors, warnings] = ["error", "warning"].map((level) => distinct.filter((each) => each.level === level));
    const head = h("summary", { "data-focus": "warnings" }, counted(warnings.length, "warning"));
    const ontoggle = (event) => (this.#isUnfolded = event.target.open);
    const fold = h("details.warnings", { open: this.#isUnfolded ? "" : null, ontoggle }, head, problemList(warnings));
    refill(this.element, problemList(errors), warnings.length > 0 && fold);
    this.element.scrollTo(0, 0);
  }
}
