// Has the server run `breathless check` on the hack, one check at a time.
import { Refused, Stopped, post } from "../shell/server.js";

export class Checker {
  checked = null; // the last result that had no errors
  #problems = [];
  #isDue = false;
  #isRunning = false;

  // `screen` has `view()` and `showState()`.
  constructor(screen, signal) {
    Object.assign(this, { screen, signal });
  }

  // While a check runs, the errors of the last are left out: they may just have been mended.
  get problems() {
    return this.#problems.filter((problem) => !this.#isRunning || problem.level !== "error");
  }

  async check() {
    this.#isDue = true;
    if (this.#isRunning) return;
    this.#isRunning = true;
    while (this.#isDue && !this.signal.aborted) {
      this.#isDue = false;
      await this.#checkOnce();
    }
    this.#isRunning = false;
    this.screen.showState();
  }

  async #checkOnce() {
    try {
      const result = await post("/api/zine/check", { view: this.screen.view() }, this.signal);
      this.#problems = result.problems;
      if (result.is_sound) this.checked = result;
    } catch (error) {
      if (error instanceof Stopped || this.signal.aborted) return;
      if (!(error instanceof Refused)) throw error;
      this.#problems = error.problems;
    }
  }
}
