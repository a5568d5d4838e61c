const $ = (selector) => document.querySelector(selector);
const form = $("#choices");
let version = 0;

const choose = (choices) => fetch(`/choose?${new URLSearchParams(choices)}`, { method: "POST" });
form.addEventListener("change", ({ target }) => choose({ [target.name]: target.value }));
form.addEventListener("submit", (event) => event.preventDefault());
$("#roll").addEventListener("click", () => choose({ seed: "" }));

// The pictures are reused, and keep their size while they load, so the scroll position holds.
function showPages(state) {
  const pages = $("#pages");
  while (pages.children.length > state.pages.length) pages.lastChild.remove();
  state.pages.forEach(([width, height], n) => {
    const image = pages.children[n] ?? pages.appendChild(new Image());
    Object.assign(image, { loading: "lazy", width, height, alt: `Page ${n + 1}`, src: `/pages/${n}.png?v=${state.version}` });
  });
  const wide = state.pages[0][0] > state.pages[0][1];
  pages.classList.toggle("wide", wide);
  pages.classList.toggle("book", !wide && ["zine", "packet"].includes(state.shown.document));
  $("#download").hidden = false;
}

function show(state) {
  for (const [name, values] of Object.entries(state.menus)) {
    const menu = form.elements[name];
    if (!menu.length) menu.append(...values.map((value) => new Option(value || "the hack’s own", value)));
    menu.value = state.choices[name];
  }
  if (document.activeElement !== form.elements.seed) form.elements.seed.value = state.choices.seed;
  $("#layout").hidden = state.choices.document !== "zine";
  $("#errors").hidden = !state.errors.length;
  $("#errors").textContent = state.errors.join("\n");
  $("#warnings").hidden = !state.warnings.length;
  $("#warnings summary").textContent = `Warnings: ${state.warnings.length}`;
  $("#warnings pre").textContent = state.warnings.join("\n");
  $("#pages").classList.toggle("busy", state.busy);
  const stale = state.errors.length && state.version ? "These are the last good pages" : `Pages: ${state.pages.length}`;
  $("#status").textContent = state.busy ? "Building…" : stale;
  if (state.version !== version && state.pages.length) showPages(state);
  version = state.version;
}

(async function follow() {
  for (let tick = ""; ; ) {
    try {
      const state = await (await fetch(`/state?after=${tick}`)).json();
      tick = state.tick;
      show(state);
    } catch {
      $("#status").textContent = "The preview has stopped";
      [tick, version] = ["", 0];
      await new Promise((resume) => setTimeout(resume, 1500));
    }
  }
})();
