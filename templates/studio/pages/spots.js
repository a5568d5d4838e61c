// The things on one page that can be changed: it outlines the one under the pointer, and offers each by keyboard.
import { fill, h } from "../shell/dom.js";

const SLACK = 2; // points, around small type
const LONGEST_NAME = 80;
const MOVES = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

const area = ([, , width, height]) => width * height;
const isWithin = (path, outer) => path === outer || path.startsWith(`${outer}.`);

function holds([left, top, width, height], x, y, slack) {
  return x >= left - slack && x <= left + width + slack && y >= top - slack && y <= top + height + slack;
}

// Runs that follow each other on a line are outlined as one.
function addRect(rects, rect) {
  const last = rects.at(-1);
  const isBeside = last && Math.abs(last[1] - rect[1]) < SLACK && Math.abs(last[0] + last[2] - rect[0]) < SLACK * 2;
  if (isBeside) last[2] = rect[0] + rect[2] - last[0];
  else rects.push([...rect]);
}

// Each path on the page, in the order that it is read, with where it is and what it says.
function thingsIn({ blocks, spots }) {
  const things = new Map();
  const thingAt = (path) => things.get(path) ?? things.set(path, { path, lines: [], areas: [], name: "" }).get(path);
  for (const { path, rect, text } of blocks.flatMap((block) => block.runs).filter((run) => run.path)) {
    addRect(thingAt(path).lines, rect);
    thingAt(path).name += text;
  }
  for (const { path, rect, description } of spots) {
    thingAt(path).areas.push(rect);
    thingAt(path).name ||= description;
  }
  return [...things.values()];
}

function placed(element, rect) {
  ["x", "y", "w", "h"].forEach((name, n) => element.style.setProperty(`--${name}`, rect[n]));
  return element;
}

export class Spots {
  #things = [];
  #hovered = null;
  #marks = h("div");
  #hover = h("div");
  #buttons = h("div.things", { role: "toolbar", "aria-label": "Things to change on this page. Use the arrow keys." });

  // `onPick` is given a path, and whether the keyboard chose it.
  constructor(page, width, onPick) {
    Object.assign(this, { page, width, onPick });
    page.append(h("div.marks", { "aria-hidden": true }, this.#marks, this.#hover), this.#buttons);
    page.addEventListener("pointermove", (event) => this.#outline(event.buttons ? null : this.#thingUnder(event)));
    page.addEventListener("pointerleave", () => this.#outline(null));
    page.addEventListener("click", (event) => {
      const thing = this.#thingUnder(event);
      if (thing && event.detail > 0 && getSelection().isCollapsed) onPick(thing.path, false);
    });
    this.#buttons.addEventListener("keydown", (event) => this.#move(event));
  }

  take(layer) {
    const hadFocus = this.#buttons.contains(document.activeElement);
    const stop = this.#buttons.querySelector("[tabindex='0']")?.dataset.thing;
    this.#things = thingsIn(layer);
    this.#outline(null);
    fill(
      this.#buttons,
      this.#things.map((thing) => this.#button(thing)),
    );
    const button = this.buttonFor(stop) ?? this.#buttons.firstChild;
    if (button) button.tabIndex = 0;
    if (hadFocus) button?.focus({ preventScroll: true });
  }

  buttonFor(path) {
    return [...this.#buttons.children].find((button) => button.dataset.thing === path);
  }

  mark(edited, chosen) {
    const boxes = (thing, kind) => [
      ...thing.areas.map((rect) => placed(h(`i.${kind}.area`), rect)),
      ...(thing.areas.length && kind === "chosen" ? [] : thing.lines).map((rect) => placed(h(`i.${kind}`), rect)),
    ];
    // A face is marked for an edit to its hair, but a scene's heading is not for each line in the scene.
    const shown = new Set(this.#things.map((thing) => thing.path));
    const isEdited = ({ path }) =>
      edited.some((each) => each === path || (isWithin(each, path) && /\.face$/.test(path)));
    const nearest = chosen && (shown.has(chosen) ? chosen : chosen.replace(/(\.face)\..*/, "$1"));
    fill(
      this.#marks,
      this.#things.filter(isEdited).map((thing) => boxes(thing, "edited")),
      this.#things.filter((thing) => thing.path === nearest).map((thing) => boxes(thing, "chosen")),
    );
    for (const thing of this.#things) this.buttonFor(thing.path).title = isEdited(thing) ? "Edited" : "";
  }

  #button(thing) {
    const name = thing.name.trim().slice(0, LONGEST_NAME) || thing.path.split(".").slice(-2).join(" ");
    const button = h("button", {
      type: "button",
      tabindex: -1,
      "data-thing": thing.path,
      "aria-label": `Change: ${name}`,
      onclick: () => this.onPick(thing.path, true),
      onfocus: () => {
        for (const other of this.#buttons.children) other.tabIndex = other === button ? 0 : -1;
        this.#outline(thing);
      },
      onblur: () => this.#outline(null),
    });
    return placed(button, thing.areas[0] ?? thing.lines[0]);
  }

  #move(event) {
    const buttons = [...this.#buttons.children];
    const ends = { Home: 0, End: buttons.length - 1 };
    const next = buttons[ends[event.key] ?? buttons.indexOf(event.target) + MOVES[event.key]];
    if (!next) return;
    event.preventDefault();
    next.focus();
  }

  // The smallest that holds the point, or else one that nearly does.
  #thingUnder(event) {
    const frame = this.page.getBoundingClientRect();
    const scale = this.width / frame.width;
    const [x, y] = [(event.clientX - frame.left) * scale, (event.clientY - frame.top) * scale];
    const rects = this.#things.flatMap((thing) => [...thing.lines, ...thing.areas].map((rect) => ({ thing, rect })));
    const smallest = (slack) =>
      rects.filter(({ rect }) => holds(rect, x, y, slack)).sort((a, b) => area(a.rect) - area(b.rect))[0];
    return (smallest(0) ?? smallest(SLACK))?.thing;
  }

  #outline(thing) {
    if (thing === this.#hovered) return;
    this.#hovered = thing;
    this.page.classList.toggle("over-a-thing", Boolean(thing));
    const [kind, rects] = thing?.areas.length ? ["i.hovered.area", thing.areas] : ["i.hovered", thing?.lines ?? []];
    fill(
      this.#hover,
      rects.map((rect) => placed(h(kind), rect)),
    );
  }
}
