// The small forms for one person. With them, the keyboard and a touch screen can do all that dragging does.
import { capital, fill, h } from "../shell/dom.js";
import { button, disable, field } from "../shell/widgets.js";
import { labelOf, titleOf } from "./board.js";

// `content(close)` gives what goes under the title. `close(then)` shuts it, gives the focus back, and calls `then`.
function showDialog(kicker, title, content) {
  const dialog = h("dialog.person-dialog", { "aria-label": title });
  const close = (then) => {
    dialog.close();
    then?.();
  };
  const shut = button("Close", () => close(), { symbol: "close", bare: true, local: true });
  fill(dialog, h("div.panel-head", h("div", h("p.kicker", kicker), h("h2", title)), shut), content(close));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector("select, input").focus();
}

function nameForm(label, was, verb, onName, mayBeEmpty = false) {
  const typed = () => input.value.trim();
  const check = () =>
    disable(
      save,
      !typed() && !(mayBeEmpty && was) ? "Type a name first." : typed() === was && "That is the name already.",
    );
  const input = h("input", { type: "text", value: was, maxlength: 200, autocomplete: "off", oninput: check });
  const save = button(verb, () => onName(typed()), { look: was && !mayBeEmpty ? "" : "primary" });
  check();
  return h(
    "form.one-line",
    {
      onsubmit: (event) => {
        event.preventDefault();
        save.click();
      },
    },
    field(label, input),
    save,
  );
}

export function whyNotTo(destination, seat) {
  const isSame = (name) => name.toLowerCase() === seat.player.toLowerCase();
  if (destination.seats.some((each) => isSame(each.player))) return `${seat.player} has a seat there already`;
  return destination.has_room ? "" : "it is full, so swap with someone";
}

function moveForm(table, seat, tables, onMove) {
  const others = tables.filter((each) => each.id !== table.id);
  const option = (each) => {
    const taken = each.seats.filter((other) => other.player).length;
    return h(
      "option",
      { value: each.id },
      [titleOf(each), each.gm, `${taken} playing`, each.game].filter(Boolean).join(" · "),
    );
  };
  const group = (slot) => {
    const options = others.filter((each) => each.slot === slot).map(option);
    return slot ? h("optgroup", { label: slot }, options) : options;
  };
  const slots = [...new Set([table.slot, ...others.map((each) => each.slot)])].filter((slot) =>
    others.some((each) => each.slot === slot),
  );
  const destination = () => others.find((each) => each.id === where.value);
  const partner = () => destination().seats.find((each) => each.id === swap.value && each.player);
  const check = () => {
    const why = partner() ? "" : whyNotTo(destination(), seat);
    const isSameGame = destination().game === table.game;
    const keeps = isSameGame
      ? `${seat.character} goes too.`
      : `That is another game, so ${seat.player} gets another character.`;
    hint.textContent = why ? `${capital(why)}.` : keeps;
    disable(move, why && hint.textContent);
  };
  const showPartners = () => {
    const players = destination().seats.filter((each) => each.player && each.id);
    fill(
      swap,
      h("option", { value: "" }, "Nobody"),
      players.map((each) => h("option", { value: each.id }, each.player)),
    );
    check();
  };
  const where = h("select", { onchange: showPartners }, slots.map(group));
  const isOpen = (each) => each.slot === table.slot && !whyNotTo(each, seat);
  where.value = others.find(isOpen)?.id ?? where.value;
  const swap = h("select", { onchange: check });
  const hint = h("small", { role: "status" });
  const move = button("Move", () => onMove(destination(), partner()), { look: "primary" });
  showPartners();
  return h("div.fields", field("Move to", where), h("div.one-line", field("Swap with", swap), move), hint);
}

export function openSeat(table, seat, tables, { move, rename }) {
  if (!seat.player) {
    const form = (close) => nameForm("Who takes it", "", "Seat them", (name) => close(() => rename(name)));
    return showDialog(labelOf(table), "An open seat", (close) => [
      h("p", `${seat.character} · ${seat.occupation}`),
      form(close),
    ]);
  }
  showDialog(labelOf(table), seat.player, (close) => [
    tables.length > 1 &&
      moveForm(table, seat, tables, (destination, partner) => close(() => move(destination, partner))),
    nameForm("Name", seat.player, "Rename", (name) => close(() => rename(name))),
    h(
      "div.one-line",
      h("small", `If they are not coming, ${seat.character} waits for another player.`),
      button("Free the seat", () => close(() => rename(""))),
    ),
  ]);
}

export function openGm(table, onName) {
  showDialog(labelOf(table), "Its GM", (close) => [
    nameForm("Name", table.gm, "Save", (name) => close(() => onName(name)), true),
    h("small", "A GM who has prepared an adventure for another table brings it, if it suits."),
  ]);
}

export function addPlayer(table, onName) {
  showDialog(labelOf(table), "Another player", (close) =>
    nameForm("Name", "", "Seat them", (name) => close(() => onName(name))),
  );
}
