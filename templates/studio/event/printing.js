// The choices about how an event prints, which a new event and a saved one share.
import { paper, theme } from "../game/options.js";
import { h } from "../shell/dom.js";
import { field, segments } from "../shell/widgets.js";

export function nameField(values, set) {
  const onchange = (event) => set("name", event.target.value.trim());
  const attributes = { type: "text", placeholder: "such as GrimCon", maxlength: 200, "data-focus": "name" };
  return field("The event’s name", h("input", { ...attributes, value: values.name, onchange }));
}

export function printingFields(values, set, themes) {
  const sides = segments(
    "Sides a leaf",
    [
      [2, "Both"],
      [1, "One"],
    ],
    values.sides,
    (value) => set("sides", value),
  );
  return [h("div.pair", paper(values, set), sides), theme(values, set, themes)];
}
