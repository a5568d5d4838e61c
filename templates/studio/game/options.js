// The controls for a game's options, which the form for a new game and the game's own panel share.
import { capital, h } from "../shell/dom.js";
import { field, menu, segments, tick } from "../shell/widgets.js";

const upTo = (most) => Array.from({ length: most }, (_, n) => [n + 1, String(n + 1)]);
const named = (...values) => values.map((value) => [value, capital(value)]);
const themeName = ({ name, is_own }) => (is_own ? name : capital(name.replaceAll("-", " ")));

// Each gives a control. `set(name, value)` is called with each change.
export const players = (values, set) => segments("Players", upTo(8), values.players, (value) => set("players", value));
export const hours = (values, set) => segments("Hours", upTo(6), values.hours, (value) => set("hours", value));

export function danger(values, set) {
  return segments("Danger", named("gentle", "standard", "deadly"), values.danger, (value) => set("danger", value));
}

export function paper(values, set) {
  return segments("Paper", named("letter", "a4"), values.paper, (value) => set("paper", value));
}

export function start(values, set) {
  const onchange = (event) => set("start", event.target.value.trim());
  const attributes = { type: "text", placeholder: "such as 7pm", maxlength: 20, "data-focus": "start" };
  return field("Start time", h("input", { ...attributes, value: values.start ?? "", onchange }));
}

export function theme(values, set, themes, usual = "The game’s own") {
  const choices = new Map([["", usual], ...themes.map((each) => [each.key, themeName(each)])]);
  if (!choices.has(values.theme)) choices.set(values.theme, values.theme);
  return menu("Theme", [...choices], values.theme, (value) => set("theme", value));
}

// `subjects` has the words for each tag.
export function avoid(values, set, subjects) {
  const avoided = new Set(values.avoid);
  const chip = ([tag, words]) => {
    const toggle = (isOn) => {
      if (isOn) avoided.add(tag);
      else avoided.delete(tag);
      set("avoid", [...avoided]);
    };
    return tick(capital(words), avoided.has(tag), toggle, "chip");
  };
  const every = { ...subjects };
  for (const tag of values.avoid) every[tag] ??= tag;
  return h("fieldset.field", h("legend.label", "Subjects to avoid"), h("div.chips", Object.entries(every).map(chip)));
}

export function screenShape(values, set) {
  return [
    segments("Screen panels", upTo(4).slice(2), values.panels, (value) => set("panels", value)),
    segments(
      "Panel shape",
      [
        ["portrait", "Tall"],
        ["landscape", "Wide"],
      ],
      values.orientation,
      (value) => set("orientation", value),
    ),
  ];
}
