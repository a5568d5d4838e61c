// Talks to the studio's server, and says so when it has stopped.

const MILLISECONDS_BETWEEN_CHECKS = 300;
let token = document.querySelector("meta[name=token]").content;

// The server would not do it. Each problem has a `cause`, and perhaps a `fix`, a `place` and an `excerpt`.
export class Refused extends Error {
  constructor({ problems, anyway = false, is_clash = false }) {
    super(problems[0].cause);
    Object.assign(this, { problems, anyway, isClash: is_clash });
  }
}

export class Stopped extends Refused {
  constructor() {
    super({
      problems: [{ level: "error", cause: "the studio has stopped", fix: "start it again, and try once more" }],
    });
  }
}

// Fires `stopped`, and `restarted`, after which nothing that the server was keeping is there.
export const connection = Object.assign(new EventTarget(), { isStopped: false });

function setStopped(isStopped) {
  if (connection.isStopped === isStopped) return;
  connection.isStopped = isStopped;
  document.getElementById("stopped").hidden = !isStopped;
  connection.dispatchEvent(new Event(isStopped ? "stopped" : "restarted"));
}

async function send(path, body, signal) {
  try {
    return await fetch(path, { method: "POST", body, signal, headers: { "X-Studio-Token": token } });
  } catch (error) {
    if (signal?.aborted) throw error;
    setStopped(true);
    throw new Stopped();
  }
}

// A studio that has been started again has a new token.
async function renewToken() {
  const page = new DOMParser().parseFromString(await (await fetch("/")).text(), "text/html");
  const fresh = page.querySelector("meta[name=token]").content;
  if (fresh !== token) connection.isStopped = true;
  token = fresh;
}

// `message` is sent as JSON, unless it is a file.
export async function post(path, message = {}, signal = undefined) {
  const body = message instanceof Blob ? message : JSON.stringify(message);
  let response = await send(path, body, signal);
  if (response.status === 403) {
    await renewToken();
    response = await send(path, body, signal);
  }
  setStopped(false);
  if (response.ok) return response.json();
  const unexpected = { problems: [{ level: "error", cause: `the studio answered ${response.status}` }] };
  throw new Refused(response.status === 422 ? await response.json() : unexpected);
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// Calls `onChange` when any file in `watched()` has changed, or the studio has been restarted.
// `watched` gives the stamps that the server last sent, or null while there is nothing to compare with.
// A tab that is out of sight rests, unless `isWantedUnseen()`.
export async function keepWatching(watched, onChange, signal, options = {}) {
  const { milliseconds = MILLISECONDS_BETWEEN_CHECKS, isWantedUnseen = () => false } = options;
  connection.addEventListener("restarted", onChange, { signal });
  while (!signal.aborted) {
    await pause(milliseconds);
    const stamps = watched();
    if ((document.hidden && !isWantedUnseen()) || signal.aborted) continue;
    const hasChanged = await post("/api/changed", { watched: stamps ?? {} }).catch(() => false);
    if (hasChanged && stamps === watched() && !signal.aborted) onChange();
  }
}

// Follows a job until it is no longer running, and gives its last state.
export async function followJob(state, onProgress, signal = undefined) {
  while (state.status === "running") {
    onProgress(state.progress);
    await pause(MILLISECONDS_BETWEEN_CHECKS);
    state = await post("/api/job", { id: state.id }, signal);
  }
  if (state.status === "failed") throw new Refused(state);
  return state;
}

export const cancelJob = (state) => post("/api/job/cancel", { id: state.id });
