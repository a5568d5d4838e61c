import { h } from "../shell/dom.js";

const WIDTH = 340; // the most that a cover is shown at

// A part's first page, as a small picture.
export function coverPicture(part) {
  const source = part && `/pages/${part.mark}/0/${Math.round(WIDTH * Math.max(1.5, devicePixelRatio))}.jpg`;
  return h("div.cover", source && h("img", { alt: "", src: source }));
}
