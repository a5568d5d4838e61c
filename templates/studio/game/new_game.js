// The form for a new game, and the pitches that it rolls.
import { fill, h, sentence } from "../shell/dom.js";
import { addressOf, go } from "../shell/router.js";
import { Refused, post } from "../shell/server.js";
import { button, disable, menu, problemList, sayWhy } from "../shell/widgets.js";
import { coverPicture } from "./cover.js";
import * as options from "./options.js";

const PITCHES = 3;
const NAMES = ["hack", "players", "hours", "danger", "start", "avoid", "paper", "theme"];
let last = null; // the form's values and its pitches, for someone who comes back to try another

export function newGameForm(shelf, pitchesPlace, signal) {
  last ??= {
    values: Object.fromEntries(NAMES.map((name) => [name, shelf.defaults[name] ?? ""])),
    pitches: [],
    seen: [],
  };
  const { values } = last;
  const [subjectsPlace, problemsPlace] = [h("div.wide"), h("div.wide", { role: "alert" })];
  let rolling = null;

  // Pitches that were rolled for other wishes would ignore this one.
  function set(name, value) {
    values[name] = value;
    if (name === "hack") showSubjects();
    if (last.pitches.length || rolling) roll(false);
  }

  async function showSubjects() {
    try {
      const subjects = await post("/api/subjects", { view: { hack: values.hack } }, signal);
      fill(subjectsPlace, options.avoid(values, set, subjects));
      fill(problemsPlace);
    } catch (error) {
      showProblem(error);
    }
  }

  function showProblem(error) {
    if (error instanceof Refused) fill(problemsPlace, problemList(error.problems));
  }

  function showPitches(isRolling) {
    const waiting = Array.from({ length: isRolling ? PITCHES - last.pitches.length : 0 }, waitingCard);
    const list = h(
      "ul.pitches",
      { "aria-busy": isRolling },
      last.pitches.map((each) => (each.card ??= pitchCard(each))),
      waiting,
    );
    const more = button("Three more", () => roll(true), { symbol: "roll" });
    const title = h(
      "div.section-head",
      h("h2", "Choose tonight’s story"),
      disable(more, isRolling && "These are still being rolled."),
    );
    fill(pitchesPlace, (isRolling || last.pitches.length > 0) && [title, list]);
  }

  async function roll(isAsked) {
    rolling?.abort();
    const own = (rolling = new AbortController());
    const view = { ...values, avoid: [...values.avoid] };
    last.pitches = [];
    fill(problemsPlace);
    showPitches(true);
    if (isAsked) pitchesPlace.scrollIntoView({ block: "start" });
    if (isAsked) pitchesPlace.focus({ preventScroll: true });
    try {
      while (last.pitches.length < PITCHES) {
        const asked = { view, unlike: last.seen.slice(-PITCHES * 3) };
        const { cover, part } = await post("/api/pitch", asked, AbortSignal.any([own.signal, signal]));
        if (cover.problem) throw new Refused({ problems: [{ level: "error", cause: cover.problem }] });
        last.seen.push(cover.story);
        last.pitches.push({ cover, part, view: { ...view, seed: cover.seed } });
        showPitches(true);
      }
    } catch (error) {
      if (own.signal.aborted) return;
      showProblem(error);
      problemsPlace.scrollIntoView({ block: "nearest" });
    }
    rolling = null;
    showPitches(false);
  }

  function onsubmit(event) {
    event.preventDefault();
    roll(true);
  }

  showSubjects();
  showPitches(false);
  const games = shelf.hacks.map(({ key, name, is_own }) => [key, is_own ? `${name} (yours)` : name]);
  return h(
    "form.new-game",
    { onsubmit },
    menu("Game", games, values.hack, (value) => set("hack", value)),
    options.players(values, set),
    options.hours(values, set),
    options.danger(values, set),
    h("div.pair", options.start(values, set), options.paper(values, set)),
    options.theme(values, set, shelf.themes),
    subjectsPlace,
    problemsPlace,
    h(
      "div.wide",
      button("Roll three pitches", () => roll(true), { look: "primary large", symbol: "roll" }),
    ),
  );
}

function waitingCard() {
  return h("li.pitch.waiting", h("div.cover"), h("div.pitch-words", h("h3", "Rolling…")));
}

function pitchCard({ cover, part, view }) {
  const keep = async () => {
    disable(play, "It is being saved.");
    await post("/api/game/keep", { view }).then((file) => go(addressOf("/game", { file })), sayWhy);
    disable(play, "");
  };
  const play = button("Run this one", keep, { look: "primary" });
  play.setAttribute("aria-label", `Run this one: ${cover.title}`);
  const picture = coverPicture(part);
  picture.addEventListener("click", () => play.click());
  const warnings =
    cover.warnings.length > 0 && h("p.touches", h("b", "Touches on: "), sentence(cover.warnings.join(", ")));
  return h("li.pitch", picture, h("div.pitch-words", h("h3", cover.title), h("p", cover.pitch), warnings, play));
}
