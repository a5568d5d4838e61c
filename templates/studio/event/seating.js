// What happens when someone at a table is chosen or dragged.
import { say } from "../shell/widgets.js";
import { focusName, labelOf, tablesOf } from "./board.js";
import * as dialogs from "./dialogs.js";

// The studio checks this against the file, in case the seat has meanwhile been changed somewhere else.
const asSeen = (table, seat) => ({ table: table.id, id: seat.id, player: seat.player });

export class Seating {
  // `edit(route, message, moves)` saves a change, and `whyNot()` says why none can be made.
  constructor(element, { board, edit, whyNot }) {
    Object.assign(this, { element, board, edit, whyNot });
  }

  #isFree(seat = null) {
    const why = this.whyNot() || (seat?.is_moving ? "That move is still being saved." : "");
    if (why) say(why);
    return !why;
  }

  openSeat(table, seat) {
    if (!this.#isFree(seat)) return;
    dialogs.openSeat(table, seat, tablesOf(this.board()), {
      move: (destination, partner) => this.move(table, seat, destination, partner),
      rename: (name) => this.#name("player", table, { seat: asSeen(table, seat), name }),
    });
  }

  openGm(table) {
    const rename = (name) => this.#name("gm", table, { table: table.id, was: table.gm, name });
    if (this.#isFree()) dialogs.openGm(table, rename);
  }

  addPlayer(table) {
    const add = (name) => this.#name("newcomer", table, { table: table.id, name });
    if (this.#isFree()) dialogs.addPlayer(table, add);
  }

  renewAdventure(tableId) {
    this.edit("adventure", { table: tableId });
  }

  move(table, seat, destination, partner = null) {
    const why = partner ? "" : dialogs.whyNotTo(destination, seat);
    if (why) return say(`Not to ${labelOf(destination)}: ${why}.`);
    if (!this.#isFree(seat)) return;
    const moves = [{ from: table.id, seat, to: destination.id }];
    if (partner) moves.push({ from: destination.id, seat: partner, to: table.id });
    const swap_with = partner && asSeen(destination, partner);
    this.edit("move", { seat: asSeen(table, seat), table: destination.id, swap_with }, moves);
    this.turnTo(destination.id, seat.player);
  }

  // The control that had the focus goes with its old name, and the focus then falls back to the heading.
  async #name(route, table, message) {
    await this.edit(route, message);
    if (document.activeElement === this.element.querySelector("h2")) this.turnTo(table.id, message.name);
  }

  turnTo(tableId, name) {
    const find = (who) => this.element.querySelector(`[data-focus="${CSS.escape(focusName(tableId, who))}"]`);
    (find(name) ?? find("as GM"))?.focus();
  }
}
