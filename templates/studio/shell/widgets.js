// The controls that every screen shares.
import { capital, fill, h, icon, sentence } from "./dom.js";
import { Refused, cancelJob, connection, followJob } from "./server.js";

const MILLISECONDS_TO_READ = 6000;
let saying = 0;

// A passing message, which a screen reader reads out too.
export function say(text) {
  const line = document.getElementById("said");
  line.textContent = text;
  clearTimeout(saying);
  saying = setTimeout(() => (line.textContent = ""), MILLISECONDS_TO_READ + text.length * 30);
}

export const wordsOf = (problem) => `${sentence(problem.cause)} ${sentence(problem.fix ?? "")}`.trim();

// For the end of a promise: `.catch(sayWhy)`.
export function sayWhy(error) {
  if (error instanceof Refused) say(wordsOf(error.problems[0]));
  else if (error.name !== "AbortError") throw error;
}

// `look` is "primary", "quiet" or "". With `bare`, only the icon shows. With `local`, it needs no server.
export function button(label, onPress, { look = "", symbol = "", bare = false, local = false, focus = label } = {}) {
  const press = (event) => {
    const why = element.dataset.why || (connection.isStopped && !local ? WHILE_STOPPED : "");
    return why ? say(why) : onPress(event);
  };
  const words = h(bare ? "span.unseen" : "span", label);
  const element = h("button", { type: "button", onclick: press, "data-focus": focus }, symbol && icon(symbol), words);
  element.className = `button ${look} ${bare ? "bare" : ""} ${local ? "" : "needs-server"}`;
  element.dataset.hint = bare ? label : "";
  return disable(element, "");
}

const WHILE_STOPPED = "The studio has stopped. Start it again first.";

// With no reason, it is enabled. It stays in reach of the keyboard, so that the reason can be heard.
export function disable(element, why) {
  const reason = why || (connection.isStopped && element.matches(".needs-server") ? WHILE_STOPPED : "");
  element.dataset.why = why || "";
  element.setAttribute("aria-disabled", Boolean(reason));
  element.title = reason || element.dataset.hint || "";
  return element;
}

for (const change of ["stopped", "restarted"]) {
  connection.addEventListener(change, () => {
    for (const element of document.querySelectorAll(".needs-server")) disable(element, element.dataset.why);
  });
}

// Resolves to whether the user chose `yes`.
export function ask(question, detail, yes, no = "Cancel") {
  return new Promise((resolve) => {
    const answer = (value) => () => dialog.close(value);
    const buttons = [button(no, answer(""), { local: true }), button(yes, answer("yes"), { look: "primary" })];
    const dialog = h(
      "dialog",
      { "aria-label": question },
      h("h2", question),
      h("p", detail),
      h("div.row.end", buttons),
    );
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
    document.body.append(dialog);
    dialog.showModal();
  });
}

// Messages set names in `backticks`.
export const withCode = (text) => text.split("`").map((piece, n) => (n % 2 ? h("code", piece) : piece));

export function problemList(problems) {
  const item = ({ level, cause, fix, place, excerpt }) =>
    h(
      `li.problem.${level}`,
      h("p.kicker", capital(level), place && h("span.place", place)),
      h("p", withCode(sentence(cause))),
      excerpt && h("pre", { tabindex: 0 }, excerpt.replace(/^ {4}/gm, "")),
      fix && h("p.fix", withCode(sentence(fix))),
    );
  const distinct = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
  return distinct.size > 0 && h("ul.problems", [...distinct.values()].map(item));
}

export const field = (label, control, hint) =>
  h("label.field", h("span.label", label), control, hint && h("small", hint));

let groups = 0;

// A row of radio buttons. `choices` are pairs of a value and its words.
export function segments(label, choices, value, onChange) {
  const name = `group-${groups++}`;
  const one = ([own, words]) => {
    const attributes = { type: "radio", name, checked: own === value, "data-focus": `${label} ${own}` };
    return h("label", h("input", { ...attributes, onchange: () => onChange(own) }), h("span", words));
  };
  return h("fieldset.field", h("legend.label", label), h("div.segments", choices.map(one)));
}

export function menu(label, choices, value, onChange) {
  const options = choices.map(([own, words]) => h("option", { value: own }, words));
  const onchange = (event) => onChange(event.target.value);
  return field(label, h("select", { value, onchange, "data-focus": label }, options));
}

export function tick(label, checked, onChange, look = "tick") {
  const onchange = (event) => onChange(event.target.checked);
  return h(`label.${look}`, h("input", { type: "checkbox", checked, onchange, "data-focus": label }), h("span", label));
}

// The black band at the top of a screen, with the way back to the first one.
export function topBar(title, ...controls) {
  const home = h("a.home", { href: "/", title: "All games" }, icon("back"), h("span.unseen", "All games"));
  return h("header.top", home, title, h("div.row.actions", controls));
}

export function heading(text) {
  const element = h("h1", { tabindex: -1 });
  element.rename = (title) => {
    element.textContent = element.title = title;
    document.title = `${title} · Breathless Press`;
  };
  element.rename(text);
  return element;
}

// Undo and Redo, with their keys. Give `show` the server's `steps`. `onStep` is given "undo" or "redo", and the id.
export function undoButtons(onStep, signal) {
  let steps = {};
  const make = (kind) => button(capital(kind), () => onStep(kind, steps[kind][0]), { symbol: kind, bare: true });
  const buttons = { undo: make("undo"), redo: make("redo") };
  const onKey = (event) => {
    // A box that is being typed in has its own undo.
    const isTyping =
      event.target.matches("textarea, input[type=text], input[type=search]") && !event.target.isUntouched?.();
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isTyping) return;
    event.preventDefault();
    buttons[key === "y" || event.shiftKey ? "redo" : "undo"].click();
  };
  addEventListener("keydown", onKey, { signal });
  const show = (now, whyNot = "") => {
    steps = now;
    for (const [kind, each] of Object.entries(buttons)) {
      each.dataset.hint = steps[kind] ? `${capital(kind)} ${steps[kind][1]}` : "";
      disable(each, whyNot || (steps[kind] ? "" : `There is nothing to ${kind}.`));
    }
  };
  show({});
  return { buttons: Object.values(buttons), show };
}

// Shows a job's progress in `place`, with Cancel, until it ends. A result that is a file is saved by the browser.
export async function showJob(place, state, signal = undefined) {
  const [bar, doing] = [h("progress", { "aria-label": "Progress" }), h("span")];
  fill(
    place,
    h(
      "div.job",
      doing,
      bar,
      button("Cancel", () => cancelJob(state).catch(sayWhy)),
    ),
  );
  const onProgress = ({ done, total, doing: words }) => {
    doing.textContent = `${words}…`;
    if (done > 0) Object.assign(bar, { max: total, value: done });
  };
  try {
    const last = await followJob(state, onProgress, signal);
    if (last.result?.name) h("a", { href: `/downloads/${last.id}`, download: last.result.name }).click();
    if (last.result?.said) say(last.result.said);
    if (last.status === "cancelled") say("Cancelled.");
    return last;
  } finally {
    fill(place);
  }
}
