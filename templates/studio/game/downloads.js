// The Download button and its menu.
import { fill, h } from "../shell/dom.js";
import { post } from "../shell/server.js";
import { button, disable, sayWhy, showJob } from "../shell/widgets.js";

// `game` has `view()`, `look()`, `documentName()` and `settled()`, which waits for changes that are on their way.
export function downloadMenu(game, progressPlace) {
  const list = h("div.menu", { popover: "auto", role: "group", "aria-label": "Download" });
  const opener = button("Download", open, { look: "primary", symbol: "download" });
  opener.setAttribute("aria-haspopup", true);

  async function start(wish) {
    list.hidePopover();
    opener.focus();
    try {
      if (!(await game.settled())) return;
      const job = await post("/api/game/download", { view: game.view(), wish });
      const { status } = await showJob(progressPlace, job);
      game.look().was_downloaded ||= status === "done" && game.look().is_saved;
    } catch (error) {
      sayWhy(error);
    }
  }

  function choice(wish, label, detail, whyNot) {
    const element = disable(
      button(label, () => start(wish), { look: "item" }),
      whyNot,
    );
    element.append(h("small", whyNot || detail));
    return element;
  }

  function open() {
    const [view, look] = [game.view(), game.look()];
    const isBusy = progressPlace.firstChild && "Another download is being printed.";
    const noChanges = look.is_saved ? "Nothing has been downloaded yet." : "A trial keeps no record of downloads.";
    fill(
      list,
      choice(
        "document",
        game.documentName(),
        "This document, as a PDF.",
        isBusy || look.documents[view.document ?? "packet"],
      ),
      choice("set", "The whole set", "The packet, sheets, screen and cast cards, in a zip.", isBusy),
      choice(
        "changed",
        "Only the changed pages",
        "What to reprint since your last download.",
        isBusy || (!look.was_downloaded && noChanges),
      ),
    );
    list.showPopover();
    list.firstChild.focus();
  }

  return { elements: [opener, list], opener };
}
