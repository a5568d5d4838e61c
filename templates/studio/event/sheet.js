// What the studio makes of a sign-up sheet: its columns, which can be corrected, and the tables that they give.
import { h, refill, sentence } from "../shell/dom.js";
import { Refused, post } from "../shell/server.js";
import { button, menu, problemList } from "../shell/widgets.js";
import { slotsOf, summaryOf } from "./board.js";

const MOST_PROBLEMS = 12;
const ENCODINGS = [
  ["utf-8", "Choose…"],
  ["windows-1252", "Western European (Windows)"],
  ["macintosh", "Western European (older Macs)"],
  ["windows-1250", "Central European"],
  ["windows-1251", "Cyrillic"],
  ["windows-1253", "Greek"],
  ["windows-1254", "Turkish"],
  ["shift_jis", "Japanese"],
  ["gbk", "Chinese (simplified)"],
  ["big5", "Chinese (traditional)"],
  ["euc-kr", "Korean"],
];

export class SheetReview {
  element = h("div.review");
  sheet = null;
  #reading = null;
  #choices = new Map(); // a role, by the column's name
  #encoding = null;
  #asking = null;

  // `purpose()` gives the event that the sheet is for. `controls` stand beside the sheet's name.
  constructor({ purpose, controls, onChange, signal }) {
    Object.assign(this, { purpose, controls, onChange, signal });
  }

  // A mended copy of the same sheet keeps the corrections for the columns that it still has.
  async open(sheet) {
    const earlier = sheet.name === this.sheet?.name ? this.#choices : new Map();
    this.#encoding = sheet.name === this.sheet?.name && this.#reading?.asks_for_encoding ? this.#encoding : null;
    [this.sheet, this.#reading, this.#choices] = [sheet, null, new Map()];
    this.#show();
    this.title.focus();
    await this.read();
    if (!this.#reading?.asks_for_encoding && this.#encoding) {
      this.#encoding = null; // it has since been saved as UTF-8
      await this.read();
    }
    this.#choices = new Map([...earlier].filter(([name]) => this.#columns().some((each) => each.name === name)));
    if (this.#choices.size > 0) await this.read();
  }

  close() {
    this.#asking?.abort();
    this.sheet = this.#reading = this.#asking = null;
    this.#show();
  }

  // Empty if the sheet can be taken.
  whyNot() {
    if (this.#asking) return "The sheet is still being read.";
    return this.#reading?.errors.length > 0 ? "The errors in the sheet must be mended first." : "";
  }

  take() {
    return this.#send("take", undefined);
  }

  #send(what, signal) {
    const columns = [...this.#choices].map(([name, role]) => [role, name]);
    const asked = JSON.stringify({ name: this.sheet.name, columns, encoding: this.#encoding, ...this.purpose() });
    return post(`/api/event/sheet/${what}?${new URLSearchParams({ asked })}`, this.sheet.data, signal);
  }

  async read() {
    this.#asking?.abort();
    const asking = (this.#asking = new AbortController());
    this.element.setAttribute("aria-busy", true);
    this.onChange();
    try {
      this.#reading = await this.#send("read", AbortSignal.any([asking.signal, this.signal]));
    } catch (error) {
      if (error.name === "AbortError") return;
      if (!(error instanceof Refused)) throw error;
      this.#reading = {
        layouts: [],
        understood: [],
        ...this.#reading,
        board: null,
        errors: error.problems,
        warnings: [],
      };
    }
    this.#asking = null;
    this.element.setAttribute("aria-busy", false);
    this.#show();
  }

  #columns() {
    return this.#reading?.layouts.flatMap((layout) => layout.columns) ?? [];
  }

  // A role that is given to one column is taken from any other, unless it is one that several can share.
  #choose(name, role, isTheOnlyOne) {
    const isShared = !isTheOnlyOne && this.#reading.roles.find((each) => each.key === role).takes_several;
    if (isShared) {
      const sharers = this.#columns().filter((each) => each.role === role && (each.is_chosen || each.is_numbered));
      for (const each of sharers) this.#choices.set(each.name, this.#choices.get(each.name) ?? role);
    } else {
      this.#choices = new Map([...this.#choices].filter(([, its]) => its !== role));
    }
    this.#choices.set(name, role);
    this.read();
  }

  #show() {
    this.onChange();
    if (!this.sheet) return refill(this.element);
    this.title = h("h2", { tabindex: -1, "data-focus": "sheet" }, "Which column is which");
    const file = h(
      "div.sheet-file",
      h("p", h("span.kicker", "Sign-up sheet"), h("b", this.sheet.name)),
      h("div.row", this.controls),
    );
    const head = h("div.section-head", this.title);
    if (!this.#reading)
      return refill(this.element, file, h("section", head, h("p.note.waiting", "Reading the sheet…")));
    const { layouts, errors, warnings, asks_for_encoding } = this.#reading;
    const isForTheSheet = errors.some((each) => each.excerpt);
    const again = isForTheSheet && h("p.note.again", "When you have mended the sheet, drop it here again.");
    const problems = h("div", { role: "alert" }, this.#problems([...errors, ...warnings]), again);
    const columns = h(
      "section",
      head,
      problems,
      asks_for_encoding && this.#encodingMenu(),
      layouts.map((each) => this.#layout(each)),
    );
    refill(this.element, file, columns, this.#tables());
  }

  #encodingMenu() {
    const choose = (encoding) => {
      this.#encoding = encoding;
      this.read();
    };
    const hint = h("small", "Choose the one that spells the names below rightly.");
    return h(
      "div.encoding",
      menu("The alphabet that it was saved in", ENCODINGS, this.#encoding ?? "utf-8", choose),
      hint,
    );
  }

  #problems(problems) {
    const shown = problems.slice(0, MOST_PROBLEMS).map(({ answers = [], ...problem }) => {
      const item = problemList([problem]).firstChild;
      if (answers.length > 0)
        item.append(
          h(
            "div.answers",
            answers.map((each) => this.#answerButton(each)),
          ),
        );
      return item;
    });
    const more = problems.length > MOST_PROBLEMS && h("li.note", `And ${problems.length - MOST_PROBLEMS} more.`);
    return shown.length > 0 && h("ul.problems", shown, more);
  }

  #answerButton({ role, column }) {
    const { called } = this.#reading.roles.find((each) => each.key === role);
    const words = role === "ignore" ? `Do not use “${column}”` : `“${column}” gives ${called}`;
    return button(words, () => this.#choose(column, role, role === "player"));
  }

  #layout({ sheets, columns }) {
    const roles = this.#reading.roles.map(({ key, label }) => [key, label]);
    const card = ({ name, heading, values, role, remark }) => {
      const control = menu(heading && heading !== name ? `${heading} (${name})` : name, roles, role, (key) =>
        this.#choose(name, key),
      );
      const samples = h(
        "ul",
        { "aria-label": "Its first values" },
        values.length > 0 ? values.map((each) => h("li", each)) : h("li", "Empty"),
      );
      return h(
        role === "ignore" ? "li.sheet-column.unused" : "li.sheet-column",
        control,
        h("div.samples", samples, remark && h("small", sentence(remark))),
      );
    };
    const named = sheets.length > 0 && h("p.kicker", `${sheets.length > 1 ? "Sheets" : "Sheet"}: ${sheets.join(", ")}`);
    return h("div.layout", named, h("ul.sheet-columns", columns.map(card)));
  }

  #tables() {
    const { board, understood } = this.#reading;
    if (!board) return null;
    const clashes = board.clashes.length > 0 && {
      level: "warning",
      cause: "some people are in two places at once, and are marked below",
      fix: "mend the sheet and drop it here again, or go on and move people afterwards",
    };
    // The first sentence says what the heading's own summary does.
    const remarks = understood.slice(1).map((each) => h("p.note", each));
    if (this.purpose().file)
      remarks.unshift(h("p.note", "Only what differs from the last sheet is changed. Your own moves stay."));
    const head = h("div.section-head", h("h2", "The sheet’s tables"), h("p.note", summaryOf(board)));
    return h("section", head, clashes && problemList([clashes]), remarks, slotsOf(board));
  }
}
