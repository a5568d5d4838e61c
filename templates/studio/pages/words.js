// Lays a page's words, unseen, over its picture, so that they can be selected, searched and read aloud.
//
// A paragraph's runs stay in one line of text and are only shifted to their places. Placed one by one, they would be
// paragraphs of their own, and a search would miss any phrase that spans two.
import { h } from "../shell/dom.js";

export const PIXELS_A_POINT = 4; // as `.words` in pages.css, which scales it down: browsers refuse very small type
const SIZE_TO_HEIGHT = 0.82;
const MEASURING_SIZE = 100;
const ruler = document.createElement("canvas").getContext("2d");

function runElement({ text, rect: [, , width, height], path }) {
  const size = height * SIZE_TO_HEIGHT;
  const shown = text.trimEnd() || text;
  const natural = (ruler.measureText(shown).width * size) / MEASURING_SIZE;
  const span = h("span", { "data-path": path || null }, text);
  span.style.fontSize = `${size * PIXELS_A_POINT}px`;
  span.style.letterSpacing = `${((width - natural) / shown.length) * PIXELS_A_POINT}px`;
  return span;
}

function pictureElement({ text, rect }) {
  const element = h("div", { role: "img", "aria-label": text });
  const [left, top, width, height] = rect.map((points) => `${points * PIXELS_A_POINT}px`);
  Object.assign(element.style, { left, top, width, height });
  return element;
}

// `holder` must be on the page, since this measures where the browser put each run.
export async function layWords(holder, blocks) {
  const font = `${MEASURING_SIZE}px "Press Condensed"`;
  await document.fonts.load(font);
  ruler.font = font;
  const placed = [];
  const elements = blocks.map(({ role, runs }) => {
    if (role === "img") return pictureElement(runs[0]);
    const spans = runs.map(runElement);
    placed.push(...spans.map((span, n) => [span, runs[n].rect]));
    // The screen's own heading is the h1.
    return h(role === "p" ? "p" : `h${Math.min(6, Number(role[1]) + 1)}`, spans);
  });
  holder.replaceChildren(...elements);

  // All are measured before any is moved, so that the browser lays them out only once.
  const found = placed.map(([span]) => [span.offsetLeft, span.offsetTop]);
  placed.forEach(([span, [x, y]], n) => {
    span.style.left = `${x * PIXELS_A_POINT - found[n][0]}px`;
    span.style.top = `${y * PIXELS_A_POINT - found[n][1]}px`;
  });
}
