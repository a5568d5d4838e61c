// The Download button and its menu.
import { fill, h } from "../shell/dom.js";
import { post } from "../shell/server.js";
import { button, disable, sayWhy, showJob } from "../shell/widgets.js";
import { isOn, layoutOf } from "./layouts.js";

// Each is what to ask the server for, its name, and what it is.
function printouts(view) {
  if (view.layout !== "shop") return [["pages", "The PDF", layoutOf(view).about]];
  const hasCover = view.printer || isOn(view.cover_spread);
  return [
    ["all", "Everything for the shop", "The files below, in a zip."],
    hasCover
      ? ["pages", "The interior", "The pages inside the cover."]
      : ["pages", "The PDF", "Every page, with the covers."],
    hasCover && ["cover", "The cover", "Back and front, as one sheet."],
    ["preflight", "The preflight report", "What was measured, as text."],
  ].filter(Boolean);
}

// `zine` has `view()`, and `whyNotPrintable()`.
export function downloadMenu(zine, progressPlace) {
  const list = h("div.menu", { popover: "auto", role: "group", "aria-label": "Download" });
  const opener = button("Download", open, { look: "primary", symbol: "download" });
  opener.setAttribute("aria-haspopup", true);

  async function start(wish) {
    list.hidePopover();
    opener.focus();
    try {
      await showJob(progressPlace, await post("/api/zine/download", { view: zine.view(), wish }));
    } catch (error) {
      sayWhy(error);
    }
  }

  function choice([wish, label, detail], whyNot) {
    const element = disable(
      button(label, () => start(wish), { look: "item" }),
      whyNot,
    );
    element.append(h("small", whyNot || detail));
    return element;
  }

  function open() {
    const isBusy = progressPlace.firstChild && "Another download is being printed.";
    fill(
      list,
      printouts(zine.view()).map((each) => choice(each, isBusy || zine.whyNotPrintable())),
      choice(["web", "The web edition", "One page of HTML, which suits screen readers."], isBusy),
    );
    list.showPopover();
    list.firstChild.focus();
  }

  return { elements: [opener, list], opener };
}
