// Lays a page's words, unseen, over its picture, so that they can be selected, searched and read aloud.
//
// A paragraph stays one paragraph, which wraps after each of its lines, and its runs are only nudged into place.
// Placed one by one, they would be paragraphs of their own, and a search would miss any phrase that spans two.
import { h } from "../shell/dom.js";

const PIXELS_A_POINT = 4; // as `.words` in pages.css, which scales it down: browsers refuse very small type
const SIZE_TO_HEIGHT = 0.82;
const MEASURING_SIZE = 100;
const ruler = document.createElement("canvas").getContext("2d");

const pixels = (points) => `${points * PIXELS_A_POINT}px`;

function runElement({ text, rect: [, , width, height], path }) {
  const size = height * SIZE_TO_HEIGHT;
  const shown = text.trimEnd() || text;
  const naturalWidth = (ruler.measureText(shown).width * size) / MEASURING_SIZE;
  const span = h("span", { "data-path": path || null }, text);
  span.style.fontSize = pixels(size);
  span.style.letterSpacing = pixels((width - naturalWidth) / shown.length);
  return span;
}

function linesOf(runs) {
  const lines = [];
  for (const run of runs) {
    const [, top, , height] = lines.at(-1)?.at(-1).rect ?? [];
    const middle = run.rect[1] + run.rect[3] / 2;
    if (middle > top && middle < top + height) lines.at(-1).push(run);
    else lines.push([run]);
  }
  return lines;
}

// Each span is added to `placed`, with where it belongs.
function paragraphElement({ role, runs, turn }, placed) {
  const lineElement = (line) => {
    const spans = line.map(runElement);
    placed.push(...spans.map((span, n) => ({ span, rect: line[n].rect })));
    return [h("span.line", spans), h("wbr")];
  };
  const lines = linesOf(runs);
  // The screen's own heading is the h1.
  const element = h(role === "p" ? "p" : `h${Math.min(6, Number(role[1]) + 1)}`, lines.map(lineElement));
  const [, top, , height] = runs[0].rect;
  const pitch = lines.length > 1 ? Math.abs(runs.at(-1).rect[1] - top) / (lines.length - 1) : height;
  element.style.top = pixels(top);
  element.style.fontSize = pixels(height * SIZE_TO_HEIGHT);
  element.style.lineHeight = pixels(pitch);
  if (turn) Object.assign(element.style, { rotate: `${turn}deg`, transformOrigin: `0 ${pixels(-top)}` });
  return element;
}

function pictureElement({ text, rect }) {
  const element = h("div", { role: "img", "aria-label": text });
  const [left, top, width, height] = rect.map(pixels);
  Object.assign(element.style, { left, top, width, height });
  return element;
}

// `holder` must be on the page, since this measures where the browser put each run.
export async function layWords(holder, blocks) {
  const font = `${MEASURING_SIZE}px "Press Condensed"`;
  await document.fonts.load(font).catch(() => {});
  ruler.font = font;
  const placed = [];
  const elementFor = (block) =>
    block.role === "img" ? pictureElement(block.runs[0]) : paragraphElement(block, placed);
  holder.replaceChildren(...blocks.map(elementFor));

  // All are measured before any is moved, so that the browser lays them out only once.
  const found = placed.map(({ span }) => [span.offsetLeft, span.offsetTop + (span.offsetParent?.offsetTop ?? 0)]);
  placed.forEach(({ span, rect: [x, y] }, n) => {
    span.style.left = `${x * PIXELS_A_POINT - found[n][0]}px`;
    span.style.top = `${y * PIXELS_A_POINT - found[n][1]}px`;
  });
}
