// A document's pages, with zoom and one or two across. It is told the parts, and then each as it is laid out.
import { h } from "../shell/dom.js";
import { button, disable } from "../shell/widgets.js";
import { Page } from "./page.js";

const ZOOMS = [0.5, 0.75, 1, 1.25, 1.5, 2, 3]; // 1 fits the width
const LARGEST_FIT = 1.45; // pixels a point; any wider is hard to read
const MILLISECONDS_TO_SETTLE = 150;

export class Viewer {
  #list = h("div.pages");
  element = h("div.viewer", { tabindex: 0, role: "region", "aria-label": "Pages" }, this.#list);
  address = ""; // that these pages belong to. While it is the tab's, the place in them is remembered
  onScroll = () => {};
  onLost = () => {}; // the server no longer has a page that is wanted
  #parts = new Map(); // each part's pages, by its key
  #zoom = ZOOMS.indexOf(1);
  #across;
  #updateControls;
  #edited = [];
  #chosen = "";
  #isFetchingWords = false;

  // With `onPick`, things on the pages can be clicked. A book opens with its cover alone on the right.
  constructor({ onPick = null, isBook = false, signal }) {
    this.onPick = onPick;
    this.controls = this.#makeControls();
    this.isBook = isBook;
    const watcher = new ResizeObserver(() => this.#fit());
    watcher.observe(this.element);
    signal.addEventListener("abort", () => watcher.disconnect());
    this.element.addEventListener("scroll", () => this.#settleSoon());
  }

  set isBook(isBook) {
    const preference = isBook ? "pages across in a book" : "pages across";
    if (preference === this.preference) return;
    this.preference = preference;
    this.#across = Number(localStorage.getItem(preference)) || (isBook && innerWidth > 1000 ? 2 : 1);
    this.#list.classList.toggle("book", isBook);
    this.#updateControls();
  }

  get pages() {
    return [...this.#parts.values()].flat();
  }

  clear() {
    this.#parts.clear();
    this.#list.replaceChildren();
    this.element.scrollTo(0, 0);
  }

  // `parts` have a `key` and a number of `pages`. One that is on screen stays, until it is shown anew.
  plan(parts, paper) {
    const blanks = (count) => Array.from({ length: count }, () => new Page(paper, this.onPick));
    this.#parts = new Map(parts.map(({ key, pages }) => [key, this.#parts.get(key) ?? blanks(pages)]));
    this.#arrange();
  }

  // Resolves when those of its pages that are in sight have been drawn.
  async show({ key, mark, sizes }) {
    const old = this.#parts.get(key);
    if (!old) return;
    const pages = sizes.map((size, index) => {
      const page = old[index] ?? new Page(size, this.onPick);
      page.resize(size);
      page.address = `/pages/${mark}/${index}`;
      page.forgetFailures();
      return page;
    });
    this.#parts.set(key, pages);
    this.#arrange();
    await this.#draw(pages, 0);
    this.#settleSoon();
    this.#fetchWords();
  }

  // After a reload, or the Back button.
  returnToPlace() {
    this.element.scrollTop = (history.state?.place ?? 0) * this.element.scrollHeight;
  }

  mark(edited, chosen) {
    [this.#edited, this.#chosen] = [edited, chosen];
    for (const page of this.pages) page.spots?.mark(edited, chosen);
  }

  // Each part's key and how far it is from the middle of the view, nearest first. 0 is in sight.
  byDistance() {
    const nearest = (pages) => Math.min(...pages.map((page) => this.#distance(page)));
    return [...this.#parts].map(([key, pages]) => [key, nearest(pages)]).sort((a, b) => a[1] - b[1]);
  }

  // The key of the nearest part that shows the path, and the button for it there.
  find(path) {
    const showing = [...this.#parts].flatMap(([key, pages]) =>
      pages.map((page) => ({ key, page, button: page.spots?.buttonFor(path) })),
    );
    const away = ({ button }) => this.#distance({ element: button });
    return showing.filter((each) => each.button).sort((a, b) => away(a) - away(b))[0];
  }

  #distance(page) {
    const [view, box] = [this.element.getBoundingClientRect(), page.element.getBoundingClientRect()];
    return Math.max(0, box.top - view.bottom, view.top - box.bottom);
  }

  #arrange() {
    const elements = this.pages.map((page) => page.element);
    // Moving an element would take the keyboard's focus from it, so only what must move does.
    const wanted = new Set(elements);
    for (const element of [...this.#list.children]) if (!wanted.has(element)) element.remove();
    elements.forEach((element, n) => {
      if (this.#list.children[n] !== element) this.#list.insertBefore(element, this.#list.children[n] ?? null);
      element.dataset.number = n + 1;
      element.setAttribute("aria-label", `Page ${n + 1}`);
    });
    this.#fit();
  }

  #fit() {
    const pages = this.pages;
    if (!pages.length || !this.element.clientWidth) return;
    const across = Math.min(this.#across, pages.length);
    const share = this.element.scrollTop / this.element.scrollHeight;
    this.#list.dataset.across = across; // first, since the gap between a book's pages depends on it
    const style = getComputedStyle(this.#list);
    const gaps = 2 * parseFloat(style.paddingLeft) + (across - 1) * (parseFloat(style.columnGap) || 0);
    const widest = Math.max(...pages.map((page) => page.size[0]));
    const scale = Math.min(LARGEST_FIT, (this.element.clientWidth - gaps) / across / widest) * ZOOMS[this.#zoom];
    if (scale === this.scale && across === this.shownAcross) return;

    [this.scale, this.shownAcross] = [scale, across];
    this.#list.style.setProperty("--scale", scale);
    this.element.scrollTop = share * this.element.scrollHeight;
    this.#settleSoon();
  }

  #settleSoon() {
    clearTimeout(this.settling);
    this.settling = setTimeout(() => {
      this.#draw(this.pages, this.element.clientHeight * 1.5);
      this.onScroll();
      if (this.address !== location.href || !this.pages.length) return;
      history.replaceState({ place: this.element.scrollTop / this.element.scrollHeight }, "");
    }, MILLISECONDS_TO_SETTLE);
  }

  async #draw(pages, reach) {
    const near = pages.filter((page) => this.#distance(page) <= reach);
    near.sort((a, b) => this.#distance(a) - this.#distance(b));
    if ((await Promise.all(near.map((page) => page.draw()))).includes(false)) this.onLost();
  }

  // Every page gets its words, so that the browser's own search finds them. The nearest go first.
  async #fetchWords() {
    if (this.#isFetchingWords) return;
    this.#isFetchingWords = true;
    for (;;) {
      const lacking = this.pages.filter((page) => page.lacksWords);
      const [next] = lacking.map((page) => [page, this.#distance(page)]).sort((a, b) => a[1] - b[1])[0] ?? [];
      if (!next) break;
      await next.fetchWords();
      next.spots?.mark(this.#edited, this.#chosen);
    }
    this.#isFetchingWords = false;
  }

  #makeControls() {
    const bare = (symbol) => ({ symbol, bare: true, look: "quiet", local: true });
    const zoomTo = (index) => {
      this.#zoom = index;
      update();
    };
    const spread = (across) => () => {
      this.#across = across;
      localStorage.setItem(this.preference, across);
      update();
    };
    const out = button("Zoom out", () => zoomTo(this.#zoom - 1), bare("less"));
    const level = button("Fit", () => zoomTo(ZOOMS.indexOf(1)), { look: "quiet level", local: true });
    const into = button("Zoom in", () => zoomTo(this.#zoom + 1), bare("more"));
    const spreads = [
      button("One page across", spread(1), bare("one")),
      button("Two pages across", spread(2), bare("two")),
    ];
    const update = () => {
      disable(out, this.#zoom === 0 && "The pages are as small as they go.");
      disable(into, this.#zoom === ZOOMS.length - 1 && "The pages are as large as they go.");
      level.firstChild.textContent = ZOOMS[this.#zoom] === 1 ? "Fit" : `${ZOOMS[this.#zoom] * 100}%`;
      level.title = "Fit the pages to the window";
      spreads.forEach((each, n) => each.setAttribute("aria-pressed", this.#across === n + 1));
      this.#fit();
    };
    this.#updateControls = update;
    return h("div.row.view-controls", { role: "group", "aria-label": "View" }, out, level, into, spreads);
  }
}
