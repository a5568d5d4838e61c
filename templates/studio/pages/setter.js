// Has the server lay out a document's parts: those in sight first, and then the rest, the nearest first.
import { Refused, Stopped } from "../shell/server.js";

const MOST_AHEAD = 40; // parts; a crowd of pregens is laid out only near where the user is
const MOST_PASSES = 6;

export class Setter {
  #shown = new Map(); // by key: what the server last gave, perhaps for an earlier state of the game
  #round = null;

  // `ask(part, isInSight, signal)` calls the server. `onNews` is called whenever `waiting` or `problems` may change.
  constructor(viewer, ask, onNews) {
    Object.assign(this, { viewer, ask, onNews });
    viewer.onScroll = () => this.#work();
  }

  clear() {
    this.stop();
    this.#shown.clear();
    this.viewer.clear();
  }

  stop() {
    this.#round?.stopping.abort();
    this.#round = null;
  }

  // What to send the server, for a part that is wanted quickly.
  asking(key, isInHaste = true) {
    const marks = Object.fromEntries([...this.#shown].slice(-MOST_AHEAD * 2).map(([each, { mark }]) => [each, mark]));
    return { key, marks, fit: isInHaste ? (this.#shown.get(key)?.fit ?? 0) : 0 };
  }

  // Starts on a new state of the document. `first` is a part that came with it.
  async start(parts, paper, first = null) {
    this.stop();
    const planned = new Map(parts.map((part) => [part.key, part]));
    const sets = { current: new Set(), certain: new Set(), taken: new Set() };
    const round = (this.#round = { planned, ...sets, errors: [], passes: 0, stopping: new AbortController() });
    for (const key of this.#shown.keys()) if (!planned.has(key)) this.#shown.delete(key);
    this.viewer.plan(parts, paper);
    this.onNews();
    if (first) await this.#take(round, first, first.fit === 0);
    this.#work();
  }

  // How many parts nearby are yet to be checked.
  get waiting() {
    return this.#round ? this.#nearby().filter(([key]) => !this.#round.certain.has(key)).length : 0;
  }

  get problems() {
    const current = [...this.#shown.values()].filter(({ key }) => this.#round?.current.has(key));
    return [...(this.#round?.errors ?? []), ...current.flatMap((part) => part.warnings)];
  }

  #nearby() {
    return this.viewer.byDistance().slice(0, MOST_AHEAD);
  }

  // The server has two workers, so two parts may be on their way: one in sight, and any other.
  #work() {
    const round = this.#round;
    if (!round) return;
    const free = this.#nearby().filter(([key]) => !round.taken.has(key));
    const stale = free.filter(([key]) => !round.current.has(key));
    const hasBegun = round.current.size > 0;

    // The quick worker is kept free for the next edit, unless a page in sight would have to wait.
    const isInSight = stale[0]?.[1] === 0;
    const isForQuick = isInSight && !round.isHurrying && (!hasBegun || round.isPlodding);
    const [next] = stale[0] ?? free.find(([key]) => !round.certain.has(key)) ?? [];
    const mayPlod = !round.isPlodding && (hasBegun || !round.isHurrying);
    if (next && (isForQuick || mayPlod)) {
      this.#set(round, next, isForQuick);
      return this.#work();
    }
    // A part that has grown moves the page numbers that others print.
    if (!next && !round.taken.size && round.hasMoved && round.passes++ < MOST_PASSES) {
      round.hasMoved = false;
      round.certain.clear();
      this.#work();
    }
  }

  async #set(round, key, isInSight) {
    const worker = isInSight ? "isHurrying" : "isPlodding";
    round[worker] = true;
    round.taken.add(key);
    try {
      const asked = this.asking(key, isInSight);
      const part = await this.ask(asked, isInSight, round.stopping.signal);
      if (round === this.#round) await this.#take(round, part, asked.fit === 0);
    } catch (error) {
      if (error instanceof Stopped || round !== this.#round) return;
      if (!(error instanceof Refused)) throw error;
      // After a clash the file has changed, and the screen is about to hear of it.
      if (!error.isClash) round.errors.push(...error.problems);
      round.current.add(key);
      round.certain.add(key);
    }
    round[worker] = false;
    round.taken.delete(key);
    this.#work();
    this.onNews();
  }

  async #take(round, part, isCertain) {
    const before = this.#shown.get(part.key);
    const pagesBefore = before?.sizes.length ?? round.planned.get(part.key).pages;
    round.hasMoved ||= part.sizes.length !== pagesBefore || part.ids !== (before?.ids ?? "");
    this.#shown.delete(part.key);
    this.#shown.set(part.key, part);
    round.taken.add(part.key);
    await this.viewer.show(part);
    round.taken.delete(part.key);
    round.current.add(part.key);
    if (isCertain) round.certain.add(part.key);
  }
}
