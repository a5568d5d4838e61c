// The controls for a zine's options. `set(changes)` puts them in the address, where null is no choice.
import { h, outlined } from "../shell/dom.js";
import { field, menu, segments, tick } from "../shell/widgets.js";
import { LAYOUTS, isOn, layoutOf } from "./layouts.js";

const SIZES = { "half-letter": "Half Letter", a5: "A5", letter: "Letter", a4: "A4" };
const FLIPS = { short: "Short edge", long: "Long edge", manual: "By hand" };
const BINDINGS = { "": "By length", stapled: "Stapled", glued: "Glued" };
const PRINTERS = { "": "Any other shop", drivethru: "DriveThruRPG", lulu: "Lulu", mixam: "Mixam" };

export const printerName = (view) => (view.printer ? PRINTERS[view.printer] : "any shop");

// For a box or a menu, whose label is read with the reason.
function unless(whyNot, control) {
  if (!whyNot) return control;
  control.querySelector("input, select").disabled = true;
  control.append(h("small", whyNot));
  return control;
}

// What the controls must be made again for. Typing is left out: a box reports its text as the user moves on to
// another control, which must still be there.
export const choicesIn = ({ seed, spine, creep, ...chosen }) => JSON.stringify(chosen);

export function showWhatIsTyped(place, view) {
  for (const box of place.querySelectorAll("[data-focus=spine], [data-focus=creep]")) {
    box.value = view[box.dataset.focus] ?? "";
  }
}

export function layout(view, set) {
  const card = ([key, each]) => {
    const onchange = () => set({ layout: key });
    const attributes = { type: "radio", name: "layout", checked: each === layoutOf(view), "data-focus": key, onchange };
    return h("label", h("input", attributes), h("span", outlined(each.outline), each.name));
  };
  const cards = h("div.segments.layouts", Object.entries(LAYOUTS).map(card));
  return h("fieldset.field", h("legend.label", "Layout"), cards, h("small", layoutOf(view).about));
}

// `built` is the size that the pages came out at.
export function size(view, set, built) {
  const hasSize = layoutOf(view).options.includes("size");
  const usual = built && !view.size ? `Usual (${SIZES[built]})` : "Usual";
  const choices = hasSize ? [["", usual], ...Object.entries(SIZES)] : [["", "One panel"]];
  const control = menu("Page size", choices, (hasSize && view.size) || "", (value) => set({ size: value || null }));
  return unless(!hasSize && "The folds set it.", control);
}

export function duplex(view, set) {
  const onChange = (value) => set({ duplex: value });
  return segments("Your printer flips the sheet", Object.entries(FLIPS), view.duplex ?? "short", onChange);
}

export function creep(view, set) {
  const onchange = ({ target }) => target.reportValidity() && set({ creep: target.value || null });
  const attributes = { type: "number", min: 0, max: 5, step: "any", placeholder: 0, "data-focus": "creep", onchange };
  const box = h("input", { ...attributes, value: view.creep ?? "" });
  return field("Creep, in mm", box, "How far the middle pages move towards the fold.");
}

function flag(label, name, view, set) {
  return tick(label, isOn(view[name]), (isTicked) => set({ [name]: isTicked ? "1" : null }));
}

export const greyscale = (view, set) => flag("Greyscale", "greyscale", view, set);

// The printer, and what may be asked of that one.
export function printer(view, set) {
  const choose = (value) => set({ printer: value || null, binding: null, spine: null });
  const chooser = menu("Printer", Object.entries(PRINTERS), view.printer ?? "", choose);
  if (view.printer) return [chooser, h("div.pair", binding(view, set), spine(view, set))];
  return [
    chooser,
    flag("Crop marks", "marks", view, set),
    flag("Cover in a file of its own", "cover_spread", view, set),
  ];
}

function binding(view, set) {
  const choose = (value) => set(value === "stapled" ? { binding: value, spine: null } : { binding: value || null });
  const onlyGlues = view.printer === "drivethru" && view.binding !== "stapled";
  const control = menu("Binding", Object.entries(BINDINGS), onlyGlues ? "glued" : (view.binding ?? ""), choose);
  return unless(onlyGlues && "It only glues.", control);
}

function spine(view, set) {
  const onchange = (event) => set({ spine: event.target.value.trim() || null });
  const attributes = { type: "text", placeholder: "such as 3.2mm", maxlength: 20, "data-focus": "spine", onchange };
  const control = field("Spine", h("input", { ...attributes, value: view.spine ?? "" }));
  return unless(view.binding === "stapled" && !view.spine && "Stapled books have none.", control);
}
