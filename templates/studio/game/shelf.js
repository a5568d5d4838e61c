// The first screen: the games in this folder, a form for a new one, and the ways in for organisers and designers.
import { fill, h, icon, sentence } from "../shell/dom.js";
import { addressOf } from "../shell/router.js";
import { Refused, keepWatching, post } from "../shell/server.js";
import { heading, problemList } from "../shell/widgets.js";
import { startAHack } from "../zine/new_hack.js";
import { coverPicture } from "./cover.js";
import { newGameForm } from "./new_game.js";

const FIRST_SHOWN = 12;
const DAY = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short", year: "numeric" });

export function openShelf(stage, signal) {
  const title = heading("Breathless Press");
  document.title = "Breathless Press";
  const folder = h("p.folder");
  const [games, form, others] = [h("section"), h("div", h("p.note", "Opening the folder…")), h("div.other-users")];
  const pitches = h("section.pitches-place", { tabindex: -1, "aria-label": "Pitches" });
  const newGame = h("section", h("div.section-head", h("h2", "A new game")), form);
  const masthead = h("header.masthead", h("div.column", title, folder));
  stage.append(h("div.shelf", masthead, h("main.column", games, newGame, pitches, others)));

  async function show() {
    try {
      const shelf = await post("/api/shelf", {}, signal);
      fill(folder, "The studio, open on ", h("b", shelf.folder));
      fill(games, shelf.games.length > 0 && gamesIn(shelf.games, signal));
      fill(form, newGameForm(shelf, pitches, signal));
      fill(others, forOrganisers(shelf), forDesigners(shelf));
    } catch (error) {
      if (error instanceof Refused) fill(form, problemList(error.problems));
    }
  }
  show();
  keepWatching(() => null, show, signal);
}

function gamesIn(entries, signal) {
  // Opening a game takes a moment, so each waits until its place is in sight, and for the one before it.
  let queue = Promise.resolve();
  const watcher = new IntersectionObserver((changes) => {
    for (const { target } of changes.filter((change) => change.isIntersecting)) {
      watcher.unobserve(target);
      queue = queue.then(target.load).catch(() => {});
    }
  });
  const cards = entries.map((entry, n) => Object.assign(gameCard(entry, signal), { hidden: n >= FIRST_SHOWN }));
  cards.forEach((card) => watcher.observe(card));
  const showAll = () => {
    cards.forEach((card) => (card.hidden = false));
    cards[FIRST_SHOWN].firstChild.focus();
    all.remove();
  };
  const all = h("button.button", { type: "button", onclick: showAll }, `Show all ${cards.length}`);
  return [h("div.section-head", h("h2", "Your games"), cards.length > FIRST_SHOWN && all), h("ul.games", cards)];
}

function gameCard({ file, changed }, signal) {
  const where = h(
    "small",
    { title: file },
    `${DAY.format(changed * 1000)} · ${file.replace(/^output\/|\/oneshot\.yaml$/g, "")}`,
  );
  const link = h("a", { href: addressOf("/game", { file }) }, h("div.cover.waiting"), h("h3", "Opening…"), where);
  const card = h("li.game-card", link);
  card.load = async () => {
    const { cover, part } = await post("/api/cover", { view: { file } }, signal);
    const facts = cover.problem ? h("p.trouble", sentence(cover.problem)) : h("p", cover.facts.join(" · "));
    fill(link, coverPicture(part), h("h3", cover.title || file.split("/").at(-1)), facts, where);
    if (cover.document !== "packet") link.setAttribute("href", addressOf("/game", { file, document: cover.document }));
  };
  return card;
}

function linkList(links, last = null) {
  const one = ([address, name, detail]) =>
    h("li", h("a", { href: address }, h("span", name, detail && h("small", detail)), icon("next")));
  return h("ul.links", links.map(one), last);
}

function forOrganisers({ events }) {
  const saved = events.map(({ file, changed }) => [
    addressOf("/event", { file }),
    file.replace(/\/event\.yaml$/, ""),
    DAY.format(changed * 1000),
  ]);
  return h(
    "section",
    h("div.section-head", h("h2", "Conventions")),
    h(
      "p.note",
      "Drop in a sign-up sheet, and get every table’s pregens, adventure and name tents, sorted for printing.",
    ),
    linkList([...saved, ["/event", "Start an event"]]),
  );
}

function forDesigners({ hacks, manuscripts, defaults }) {
  const own = hacks.filter((hack) => hack.is_own || hack.key === defaults.hack);
  return h(
    "section",
    h("div.section-head", h("h2", "Zines")),
    h("p.note", "See your hack or your manuscript as a book while you write it, and check it for a print shop."),
    linkList(
      [
        ...own.map(({ key, name, is_own }) => [addressOf("/zine", { hack: key }), name, is_own ? key : "built in"]),
        ...manuscripts.map(({ file }) => [addressOf("/zine", { file }), file, "manuscript"]),
      ],
      startAHack(hacks),
    ),
  );
}
