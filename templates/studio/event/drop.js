// The ways in for a sign-up sheet: dropping it anywhere on the screen, or choosing it.
import { h } from "../shell/dom.js";
import { button, say } from "../shell/widgets.js";

const MOST_BYTES = 5_000_001; // one past the limit, so that the studio can refuse it without being sent it all

// A copy, since the sheet is sent again with each correction, and may meanwhile be changed on disk.
async function give(file, onSheet) {
  const bytes = await file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .catch(() => null);
  if (bytes) onSheet({ name: file.name, data: new Blob([bytes]) });
  else say(`${file.name} cannot be read. Choose a CSV or xlsx file.`);
}

// Gives a button, and the hidden input that it presses.
export function sheetButton(label, onSheet, look = "") {
  const onchange = async () => {
    await give(input.files[0], onSheet);
    input.value = ""; // so that the same file can be chosen again, once it is mended
  };
  const input = h("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx,.xlsm", hidden: true, onchange });
  return [button(label, () => input.click(), { look, symbol: "upload" }), input];
}

export function takeDrops(element, onSheet) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  element.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    element.classList.add("has-a-file-over");
  });
  element.addEventListener("dragleave", (event) => {
    if (!element.contains(event.relatedTarget)) element.classList.remove("has-a-file-over");
  });
  element.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    element.classList.remove("has-a-file-over");
    const { files } = event.dataTransfer;
    if (files.length === 1) give(files[0], onSheet);
    else say("Drop one sheet at a time.");
  });
}
