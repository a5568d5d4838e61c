// Shows the screen that the address names.
//
// A screen is `open(stage, signal)`. The signal is aborted when the user leaves it. It may return `{turn, leave}`:
// `turn()` is called in place of opening it again when only the query changes, and `leave()` may refuse with false.

let screens = {};
let current = null;

export function startRouter(byPath) {
  screens = byPath;
  addEventListener("popstate", show);
  document.addEventListener("click", followLink);
  show();
}

export async function go(address, { replace = false } = {}) {
  const isLeaving = new URL(address, location.href).pathname !== location.pathname;
  if (isLeaving && (await current.screen?.leave?.()) === false) return;
  history[replace ? "replaceState" : "pushState"](null, "", address);
  show();
}

function followLink(event) {
  const link = event.target.closest("a[href^='/']:not([download])");
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!link || !isPlain || event.defaultPrevented || !screens[link.pathname]) return;
  event.preventDefault();
  go(link.getAttribute("href"));
}

function show() {
  if (current?.path === location.pathname && current.screen?.turn) return current.screen.turn();
  const isFirst = current === null;
  current?.leaving.abort();
  const stage = document.getElementById("stage");
  stage.replaceChildren();
  current = { path: location.pathname, leaving: new AbortController() };
  current.screen = screens[current.path](stage, current.leaving.signal);
  // So that a screen reader says where the user now is.
  if (!isFirst) stage.querySelector("h1")?.focus();
}

const LISTS = ["avoid", "set"];

// The address's query, as the server's `View` takes it.
export function viewInAddress() {
  const query = new URLSearchParams(location.search);
  const valueOf = (name) => (LISTS.includes(name) ? query.getAll(name).filter(Boolean) : query.get(name));
  return Object.fromEntries([...query.keys()].map((name) => [name, valueOf(name)]));
}

export function addressOf(path, view) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(view)) {
    // An empty list is a choice too.
    const values = Array.isArray(value) && value.length === 0 ? [""] : [value].flat();
    for (const each of values) if (each !== undefined && each !== null) query.append(name, each);
  }
  return `${path}?${query}`.replaceAll("%2F", "/").replace(/\?$/, "");
}
