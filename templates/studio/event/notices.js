// What stands above an event's tables: its clashes, other things worth knowing, and what a newer sheet has changed.
import { h } from "../shell/dom.js";
import { button, problemList } from "../shell/widgets.js";
import { labelOf, tablesOf } from "./board.js";

const MOST_CLASHES = 8; // that are listed; all are marked at their tables

export function clashList(board, seating) {
  const item = ({ kind, cause, places }) => {
    const last = places.at(-1);
    const label = labelOf(tablesOf(board).find((table) => table.id === last.table));
    const show = button("Show", () => seating.turnTo(last.table, last.names[0]), { local: true, focus: cause });
    show.setAttribute("aria-label", `Show ${last.names[0]} at ${label}`);
    const another =
      kind === "repeat" && button(`Another adventure for ${label}`, () => seating.renewAdventure(last.table));
    return h("li", h("p", `${cause}.`), h("div.answers", another, show));
  };
  const { clashes } = board;
  const title = h("p.kicker", clashes.length === 1 ? "1 clash" : `${clashes.length} clashes`);
  const more = clashes.length > MOST_CLASHES && h("p.fix", "The others are marked at their tables.");
  return (
    clashes.length > 0 && h("div.problem.clash-list", title, h("ul", clashes.slice(0, MOST_CLASHES).map(item)), more)
  );
}

export function noteList(notes) {
  const warnings = notes.filter((each) => each.level !== "note");
  const others = notes.filter((each) => each.level === "note").map((each) => h("li", each.cause));
  const folded =
    others.length > 0 &&
    h("details.notes", h("summary", "Some GMs have more than one adventure to prepare"), h("ul", others));
  return [problemList(warnings), folded];
}

export function newsBox(name, news, onClose) {
  const title = h("div", h("p.kicker", name), h("h2", { tabindex: -1 }, "What the sheet changed"));
  const close = button("Close", onClose, { symbol: "close", bare: true, local: true });
  return h(
    "section.news",
    h("div.panel-head", title, close),
    h(
      "ul",
      news.map((each) => h("li", each)),
    ),
  );
}
