// Builds elements. Text only ever becomes a text node, so nothing that a user typed is read as HTML.

const PROPERTIES = ["value", "checked", "selected", "hidden"];

// h("button.primary", {onclick: save}, "Save"). The attributes may be left out; children that are false are skipped.
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  const hasAttributes = rest[0]?.constructor === Object;
  fill(element, rest.slice(hasAttributes ? 1 : 0));
  for (const [name, value] of Object.entries(hasAttributes ? rest[0] : {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (PROPERTIES.includes(name)) element[name] = value;
    else if (value !== undefined && value !== null) element.setAttribute(name, value);
  }
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

// As `fill`. If that takes the keyboard's focus away, it goes to the new control with the same `data-focus`.
export function refill(element, ...children) {
  const hadFocus = element.contains(document.activeElement);
  const name = document.activeElement?.dataset.focus;
  fill(element, ...children);
  if (!hadFocus || element.contains(document.activeElement)) return;
  const same = name && element.querySelector(`[data-focus="${CSS.escape(name)}"]`);
  (same || element.querySelector("[tabindex='-1']"))?.focus({ preventScroll: true });
}

// Outlines on a square of 20.
const ICONS = {
  back: "M12 4 6 10l6 6",
  next: "m8 4 6 6-6 6",
  close: "m5 5 10 10M15 5 5 15",
  undo: "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H9",
  redo: "m13 4 4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h3",
  roll: "M5 3h10a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2Zm1.8 3.8h.2v.2h-.2Zm3.1 3.1h.2v.2h-.2Zm3.1 3.1h.2v.2h-.2Z",
  download: "M10 3v10M6 9l4 4 4-4M4 17h12",
  upload: "M10 13V3M6 7l4-4 4 4M4 17h12",
  less: "M5 10h10",
  more: "M5 10h10M10 5v10",
  one: "M6 3h8v14H6Z",
  two: "M2 4h16v12H2Zm8 0v12",
  options: "M3 6h14M3 14h14M7 3.5v5m6 3v5",
  pencil: "m3 17 1-4L14 3l3 3L7 16Z",
  tick: "m4 10 4 4 8-8",
};

export const icon = (name) => outlined(ICONS[name]);

export function outlined(path) {
  const make = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const [picture, outline] = [make("svg"), make("path")];
  outline.setAttribute("d", path);
  picture.setAttribute("viewBox", "0 0 20 20");
  picture.setAttribute("aria-hidden", "true");
  picture.classList.add("icon");
  picture.append(outline);
  return picture;
}

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const sentence = (text) => (text ? capital(text) + (/[\p{L}\p{N}`”)]$/u.test(text) ? "." : "") : "");
export const counted = (number, what) => `${number.toLocaleString("en")} ${what}${number === 1 ? "" : "s"}`;
