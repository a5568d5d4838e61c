// The Download button and its menu.
import { fill, h } from "./dom.js";
import { button, disable, sayWhy } from "./widgets.js";

// `choices()` gives each thing's `wish`, `name`, `about` and perhaps `whyNot`. `start(wish)` prints it.
export function downloadMenu(choices, start, progressPlace) {
  const list = h("div.menu", { popover: "auto", role: "group", "aria-label": "Download" });
  const opener = button("Download", open, { look: "primary", symbol: "download" });
  opener.setAttribute("aria-haspopup", true);

  function item({ wish, name, about, whyNot }) {
    const choose = () => {
      list.hidePopover();
      opener.focus();
      start(wish).catch(sayWhy);
    };
    const reason = progressPlace.firstChild ? "Another download is being printed." : whyNot;
    const element = disable(button(name, choose, { look: "item" }), reason);
    element.append(h("small", reason || about));
    return element;
  }

  function open() {
    fill(list, choices().map(item));
    list.showPopover();
    list.firstChild.focus();
  }

  return { elements: [opener, list], opener };
}
