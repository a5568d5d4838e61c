// An event's kit: building it, and downloading its files.
import { counted, h, icon, refill } from "../shell/dom.js";
import { Refused, Stopped, post } from "../shell/server.js";
import { button, disable, problemList, say, sayWhy, showJob } from "../shell/widgets.js";
import { tablesOf } from "./board.js";

const sizeOf = (bytes) => (bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`);

export class KitPanel {
  element = h("section.kit");
  progress = h("div");
  isBuilding = false;
  #problems = []; // of the last build
  #open = new Set(); // the folded lists that have been unfolded

  constructor(file, signal, { onChange, lookAgain }) {
    Object.assign(this, { file, signal, onChange, lookAgain });
    // A build goes on while the page is away.
    post("/api/event/building", { file }, signal).then(
      (job) => job && this.#follow(job),
      () => {},
    );
  }

  build() {
    this.#follow(post("/api/event/build", { file: this.file }));
  }

  async #follow(starting) {
    [this.isBuilding, this.#problems] = [true, []];
    this.onChange();
    try {
      const following = showJob(this.progress, await starting, this.signal);
      this.progress.querySelector("button")?.focus();
      const last = await following;
      this.#problems = last.result?.warnings ?? [];
      say(last.status === "done" ? "The kit is built." : "Cancelled. The tables that were finished are kept.");
    } catch (error) {
      if (error instanceof Refused && !(error instanceof Stopped)) this.#problems = error.problems;
      sayWhy(error);
    }
    if (this.signal.aborted) return;
    await this.lookAgain();
    this.isBuilding = false;
    this.onChange();
    if (document.activeElement === document.body) this.element.querySelector("h2")?.focus();
  }

  // With no name, all of them.
  async download(name) {
    const job = await post("/api/event/download", { file: this.file, name }).catch(sayWhy);
    if (job) h("a", { href: `/downloads/${job.id}`, download: job.result.name }).click();
  }

  // `whyNot` says why the kit cannot be built, and why its files cannot be had.
  show({ kit, board, printing }, whyNot) {
    const { isBuilding } = this;
    const title = h("h2", { tabindex: -1, "data-focus": "kit" }, "The kit");
    const isReady = kit.files.length > 0 && !isBuilding;
    const all = disable(
      button("Download it all", () => this.download(""), { symbol: "download", look: isReady ? "primary" : "" }),
      whyNot.download,
    );
    const build =
      !isReady &&
      disable(
        button(buildLabel(kit), () => this.build(), { look: "primary", focus: "build" }),
        whyNot.build,
      );
    const words = isBuilding
      ? "It is being built. You can cancel, and go on later."
      : stateOf(kit, tablesOf(board).length, printing);
    const clashes =
      board.clashes.length > 0 &&
      h("p.clash", `${board.clashes.length > 1 ? "There are clashes" : "There is a clash"} at the tables.`);
    const files = isReady && this.#files(kit.files, whyNot.download);
    refill(
      this.element,
      title,
      h("p", words),
      clashes,
      problemList([...kit.errors, ...this.#problems]),
      h("div.buttons", build, all),
      files,
    );
  }

  #files(files, whyNot) {
    const row = ({ name, title, size, remark }) => {
      const words = h("span", h("b", title), h("small", [sizeOf(size), remark].filter(Boolean).join(" · ")));
      const onclick = () => whyNot || this.download(name);
      return h(
        "li",
        disable(
          h("button.needs-server", { type: "button", onclick, "data-focus": name }, words, icon("download")),
          whyNot,
        ),
      );
    };
    const list = (own) => h("ul.links", own.map(row));
    const inGroup = (group) => files.filter((file) => file.group === group);
    const folded = (group, title) => {
      const own = inGroup(group);
      const changed = own.filter((file) => file.remark).length;
      const summary = h(
        "summary",
        { "data-focus": group },
        h("h3", title),
        h("small", changed ? `${changed} changed` : counted(own.length, "PDF")),
      );
      const ontoggle = (event) => this.#open[event.target.open ? "add" : "delete"](group);
      return own.length > 0 && h("details", { open: this.#open.has(group) ? "" : null, ontoggle }, summary, list(own));
    };
    const isReprint = (file) => file.name === "reprint.pdf";
    const reprint =
      files.some(isReprint) &&
      h(
        "div.reprint",
        h("h3", "If it is on paper already"),
        list(files.filter(isReprint)),
        h("small", "Print this before you update the kit again, which replaces it."),
      );
    return [
      reprint,
      h("div", h("h3", "To print"), list([...inGroup("by-stock"), ...inGroup("").filter((file) => !isReprint(file))])),
      h("div", folded("by-gm", "For each GM"), folded("by-table", "For each table")),
    ];
  }
}

export function buildLabel(kit) {
  if (kit?.files.length === 0 && kit.was_built) return "Update the kit";
  return kit?.files.length === 0 && kit.tables_made > 0 ? "Go on building" : "Build the kit";
}

function stateOf({ files, pages, leaves, tables_made, was_built }, tables, { sides }) {
  if (files.length > 0) {
    const how = sides === 2 ? "double-sided, flipped on the long edge" : "on one side";
    return `It is ready: ${counted(pages, "page")} on ${leaves.toLocaleString("en")} leaves. Print it ${how}.`;
  }
  const left = tables - tables_made;
  const toDo =
    left > 0
      ? `${left} of ${counted(tables, "table")} ${left === 1 ? "is" : "are"} still to be laid out.`
      : "Every table is laid out.";
  if (was_built) return `The event has changed since it was built. ${toDo}`;
  if (tables_made > 0) return `It is partly built. ${toDo}`;
  return "Every table’s packet, screen, sheets and name tents, sorted by paper for printing, with a PDF for each GM.";
}
