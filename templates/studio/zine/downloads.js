// What can be downloaded of a zine.
import { downloadMenu } from "../shell/download_menu.js";
import { post } from "../shell/server.js";
import { showJob } from "../shell/widgets.js";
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
export function zineDownloads(zine, progressPlace) {
  const choices = () => [
    ...printouts(zine.view()).map(([wish, name, about]) => ({ wish, name, about, whyNot: zine.whyNotPrintable() })),
    { wish: "web", name: "The web edition", about: "One page of HTML, which suits screen readers." },
  ];
  const start = async (wish) => showJob(progressPlace, await post("/api/zine/download", { view: zine.view(), wish }));
  return downloadMenu(choices, start, progressPlace);
}
