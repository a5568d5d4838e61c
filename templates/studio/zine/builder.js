// Has the server build the zine, one build at a time, and again whenever its address or its files change.
//
// To abort a build ends its worker, which loses the chapters that it remembers. So an ordinary one is left to finish.
import { Refused, Stopped, keepWatching, post } from "../shell/server.js";

const LEAST_PATIENCE = 15_000; // milliseconds that a build may run while another is due
const MILLISECONDS_BETWEEN_CHECKS = 100;
const MILLISECONDS_BETWEEN_RETRIES = 5000;

// An editor often covers the browser, so the tab that was seen last goes on building. Any others would only slow it.
function lastSeen(signal) {
  const tab = crypto.randomUUID();
  const claim = () => document.hidden || localStorage.setItem("last zine seen", tab);
  claim();
  document.addEventListener("visibilitychange", claim, { signal });
  return () => localStorage.getItem("last zine seen") === tab;
}

export class Builder {
  isBusy = false;
  #isDue = false;
  #watched = null;
  #patience = LEAST_PATIENCE;
  #running = null;

  // `screen` has `view()`, `takeLook(look)`, `takeBuild(built)`, `takeErrors(problems)` and `showState()`.
  constructor(screen, signal) {
    Object.assign(this, { screen, signal });
    signal.addEventListener("abort", () => this.#running?.stopping.abort());
    keepWatching(
      () => this.#watched,
      () => this.build(),
      signal,
      { milliseconds: MILLISECONDS_BETWEEN_CHECKS, isWantedUnseen: lastSeen(signal) },
    );
  }

  async build() {
    [this.#isDue, this.#watched] = [true, null];
    if (this.isBusy) return this.#giveUpIfStuck(this.#running);
    this.isBusy = true;
    while (this.#isDue && !this.signal.aborted) {
      this.#isDue = false;
      this.screen.showState();
      await this.#tryOnce();
    }
    this.isBusy = false;
    this.screen.showState();
  }

  // For when the server no longer has a page. Not at once again, in case it is that page which cannot be drawn.
  rebuildLostPages() {
    if (this.isBusy || Date.now() - (this.lostAt ?? 0) < MILLISECONDS_BETWEEN_RETRIES) return;
    this.lostAt = Date.now();
    this.build();
  }

  #giveUpIfStuck(running) {
    if (!running || running.timer) return;
    const giveUp = () => {
      this.#patience *= 2; // so that a long book is finished in the end, however often it is saved
      running.stopping.abort();
    };
    running.timer = setTimeout(giveUp, running.start + this.#patience - Date.now());
  }

  async #tryOnce() {
    const view = this.screen.view();
    const running = (this.#running = { start: Date.now(), stopping: new AbortController() });
    const isWanted = () => view === this.screen.view() && !this.signal.aborted;
    try {
      const look = await post("/api/zine/look", { view }, running.stopping.signal);
      if (this.#isDue || !isWanted()) return;
      this.#watched = look.watched;
      this.screen.takeLook(look);
      if (look.problems.length > 0 || !isWanted()) return;
      const built = await post("/api/zine/build", { view }, running.stopping.signal);
      this.#patience = Math.max(LEAST_PATIENCE, 3 * (Date.now() - running.start));
      if (isWanted()) await this.screen.takeBuild(built);
    } catch (error) {
      if (error instanceof Stopped || running.stopping.signal.aborted) return;
      if (!(error instanceof Refused)) throw error;
      if (isWanted()) this.screen.takeErrors(error.problems);
      // With nothing to watch, no save would be noticed.
      if (!this.#watched) setTimeout(() => this.#watched || this.build(), MILLISECONDS_BETWEEN_RETRIES);
    } finally {
      clearTimeout(running.timer);
    }
  }
}
