// One page on the screen: its picture, its words and its spots. A new picture replaces the old only when it is ready.
import { h } from "../shell/dom.js";
import { Spots } from "./spots.js";
import { layWords } from "./words.js";

export class Page {
  element = h("section.page.waiting");
  address = ""; // of the page that it should show, as in /pages/MARK/0
  #words = h("div.words");
  #picture = h("img", { alt: "" });
  #pictureWanted = "";
  #wordsOf = "";
  #layer = ""; // as JSON

  constructor(size, onPick) {
    this.element.append(this.#picture, this.#words);
    this.spots = onPick ? new Spots(this.element, size[0], onPick) : null;
    this.resize(size);
  }

  resize([width, height]) {
    this.size = [width, height];
    if (this.spots) this.spots.width = width;
    this.element.style.setProperty("--width", width);
    this.element.style.setProperty("--height", height);
  }

  get lacksWords() {
    return this.#wordsOf !== this.address;
  }

  // Resolves to false if the server no longer has it.
  async draw() {
    const pixels = Math.round(this.element.getBoundingClientRect().width * devicePixelRatio);
    const wanted = `${this.address}/${pixels}.jpg`;
    if (!this.address || wanted === this.#pictureWanted) return this.drawing ?? true;
    this.#pictureWanted = wanted;
    return (this.drawing = this.#load(wanted));
  }

  async #load(source) {
    const picture = h("img", { alt: "", src: source, draggable: false });
    const isLoaded = await picture.decode().then(
      () => true,
      () => false,
    );
    if (source !== this.#pictureWanted) return true;
    if (!isLoaded) {
      this.#pictureWanted = "";
      return false;
    }
    this.#picture.replaceWith(picture);
    this.#picture = picture;
    this.element.classList.remove("waiting");
    return true;
  }

  async fetchWords() {
    const address = (this.#wordsOf = this.address);
    const response = await fetch(`${address}/words.json`).catch(() => null);
    if (!response?.ok || address !== this.address) return;
    const json = await response.text();
    if (json === this.#layer) return; // most of a zine's pages outlast a save, and so may a selection in them
    const layer = JSON.parse((this.#layer = json));
    this.spots?.take(layer);
    await layWords(this.#words, layer.blocks);
  }

  // For when the server has been restarted, and may be asked again.
  forgetFailures() {
    if (!this.#words.firstChild) this.#wordsOf = "";
  }
}
