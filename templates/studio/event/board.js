// The slots, their tables, and who is at each. With no `seating`, they are only to be looked at.
import { capital, counted, h, icon } from "../shell/dom.js";

export const titleOf = (table) => (/^\d/.test(table.number) || table.number.length < 3 ? "Table " : "") + table.number;
export const labelOf = (table) => titleOf(table) + (table.slot ? ` (${table.slot})` : "");
export const tablesOf = (board) =>
  board.slots.flatMap(({ name, tables }) => tables.map((each) => ({ ...each, slot: name })));

// What a person's control is called, so that the keyboard's focus can follow them.
export const focusName = (tableId, name) => `${tableId} ${name}`;

export function summaryOf(board) {
  const slots = board.slots.length > 1 && counted(board.slots.length, "slot");
  const players = board.players > 0 && counted(board.players, "player");
  return [counted(tablesOf(board).length, "table"), slots, players].filter(Boolean).join(" · ");
}

export function slotsOf(board, seating = null) {
  const tables = tablesOf(board);
  const dragging = {};
  const section = ({ name }) => {
    const own = tables.filter((table) => table.slot === name);
    const head = h("div.slot-head", h("h3", name || "Tables"), h("small", counted(own.length, "table")));
    const cards = own.map((table) => card(table, { clashes: board.clashes, tables, seating, dragging }));
    return h("section.slot", (name || board.slots.length > 1) && head, h("ul.tables", cards));
  };
  return board.slots.map(section);
}

function card(table, context) {
  const { seating } = context;
  const facts = [table.game, table.hours && counted(table.hours, "hour")].filter(Boolean).join(" · ");
  const head = h(
    "header",
    h("h4", titleOf(table)),
    facts && h("small", facts),
    table.adventure && h("p", table.adventure),
  );
  const seats = table.seats.map((seat, n) => h("li", seatRow(table, seat, n, context)));
  const avoid = table.avoid.length > 0 && h("p.avoids", h("b", "Avoids "), table.avoid.join(", "));
  const element = h(
    "li.table-card",
    { "aria-label": labelOf(table) },
    head,
    gmRow(table, context),
    h("ul", seats),
    avoid,
  );
  if (!seating) return element;
  if (table.has_room && table.seats.every((seat) => seat.player)) element.append(addButton(table, seating));
  takeSeats(element, table, context);
  return element;
}

function addButton(table, seating) {
  const attributes = { type: "button", onclick: () => seating.addPlayer(table), "data-focus": `${table.id} add` };
  return h(
    "button.add",
    { ...attributes, "aria-label": `Add a player to ${labelOf(table)}` },
    icon("more"),
    "Add a player",
  );
}

// A few words for each clash that this person has at this table.
function clashesOf(table, name, { clashes, tables }) {
  const isHere = (place) => place.table === table.id && place.names.includes(name);
  return clashes
    .filter(({ places }) => places.some(isHere))
    .map(({ kind, places }) => {
      const others = places
        .filter((place) => place.table !== table.id)
        .map((place) => tables.find((each) => each.id === place.table));
      const where = others.map((each) => (each.slot === table.slot ? titleOf(each) : labelOf(each))).join(" and ");
      if (kind === "repeat") return `Same adventure as at ${where}`;
      return others.length > 0 ? `At the same time at ${where}` : "Twice at this table";
    });
}

function personRow(table, name, words, onclick, context) {
  const clashes = [...new Set(clashesOf(table, name, context))];
  const marks = clashes.map((each) => h("span.clash", each));
  const row = context.seating
    ? h("button.person", { type: "button", onclick }, words, marks)
    : h("div.person", words, marks);
  row.classList.toggle("clashes", clashes.length > 0);
  row.classList.toggle("nobody", !name);
  return row;
}

function gmRow(table, context) {
  const words = h("span.who", h("span.kicker", "GM "), h("b", table.gm || "Nobody yet"));
  const row = personRow(table, table.gm, words, () => context.seating.openGm(table), context);
  row.classList.add("gm");
  row.dataset.focus = focusName(table.id, "as GM");
  return row;
}

function seatRow(table, seat, n, context) {
  const { seating, dragging } = context;
  const plays = seat.is_moving ? "Moving…" : [seat.character, capital(seat.occupation)].filter(Boolean).join(" · ");
  const who = h("span.who", h("b", seat.player || "Open seat"), seat.large_print && h("span.badge", " Large print"));
  const row = personRow(
    table,
    seat.player,
    [who, plays && h("span.plays", plays)],
    () => seating.openSeat(table, seat),
    context,
  );
  row.dataset.focus = focusName(table.id, seat.player || `seat ${n}`);
  row.classList.toggle("is-moving", Boolean(seat.is_moving));
  if (!seating || !seat.player || seat.is_moving) return row;
  row.setAttribute("draggable", "true");
  row.addEventListener("dragstart", (event) => {
    Object.assign(dragging, { table, seat });
    event.dataTransfer.effectAllowed = "move";
    event.dataTransfer.setData("text/plain", seat.player);
  });
  row.addEventListener("dragend", () => (dragging.seat = null));
  return row;
}

function takeSeats(element, table, { seating, dragging }) {
  const isWelcome = () => dragging.seat && dragging.table.id !== table.id;
  element.addEventListener("dragover", (event) => {
    if (!isWelcome()) return;
    event.preventDefault();
    element.classList.add("is-target");
  });
  element.addEventListener("dragleave", () => element.classList.remove("is-target"));
  element.addEventListener("drop", (event) => {
    element.classList.remove("is-target");
    if (!isWelcome()) return;
    event.preventDefault();
    seating.move(dragging.table, dragging.seat, table);
  });
}

// The board as it will be, for the moment that a move takes to save.
export function withMoves(board, moves) {
  const moved = structuredClone(board);
  const tables = moved.slots.flatMap((slot) => slot.tables);
  for (const { from, seat, to } of moves) {
    const [source, destination] = [from, to].map((id) => tables.find((table) => table.id === id));
    if (!source || !destination) continue;
    source.seats = source.seats.filter((each) => each.id !== seat.id);
    const open = destination.seats.findIndex((each) => !each.player);
    destination.seats.splice(open < 0 ? destination.seats.length : open, 1, { ...seat, id: "", is_moving: true });
  }
  return moved;
}
