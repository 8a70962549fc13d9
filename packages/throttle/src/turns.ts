// The queue of requests: so many at once, so far apart, and none during a pause.
import type { Pace } from "./pace.ts";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

interface Turn {
  signal: AbortSignal;
  start(): void;
  cancel(reason: unknown): void;
}

export class Turns {
  /** True from a pause until the next request starts. A response in that time was sent before the pause. */
  isPaused = false;
  readonly #pace: Pace;
  readonly #concurrency: number;
  readonly #queue: Turn[] = [];
  #active = 0;
  /** It drops to 1 at a pause, and grows by one with each later response. */
  #limit: number;
  #lastStart = Number.NEGATIVE_INFINITY;
  #pauseEnd = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(pace: Pace, concurrency: number) {
    this.#pace = pace;
    this.#concurrency = concurrency;
    this.#limit = concurrency;
  }

  take(signal: AbortSignal): Promise<void> {
    return new Promise((start, cancel) => {
      this.#queue.push({ signal, start, cancel });
      this.#startTurns();
    });
  }

  /** Ends a turn, and takes the next one. */
  takeAgain(signal: AbortSignal): Promise<void> {
    return new Promise((start, cancel) => {
      this.#queue.unshift({ signal, start, cancel });
      this.end();
    });
  }

  end(): void {
    this.#active--;
    if (!this.isPaused) this.#limit = Math.min(this.#limit + 1, this.#concurrency);
    this.#startTurns();
  }

  /** The pause takes the place of the next interval. */
  pause(ms: number): void {
    this.isPaused = true;
    this.#limit = 1;
    this.#pauseEnd = Math.max(performance.now() + ms, this.#lastStart + this.#pace.shortestIntervalMs);
  }

  close(): void {
    this.#queue.length = 0;
    clearTimeout(this.#timer);
  }

  #startTurns(): void {
    clearTimeout(this.#timer);
    while (this.#queue.length > 0 && this.#active < this.#limit) {
      const now = performance.now();
      const waitMs = (this.isPaused ? this.#pauseEnd : this.#lastStart + this.#pace.intervalMs) - now;
      // A timer cannot wait for less than a millisecond.
      if (waitMs >= 1 && !this.#queue[0]?.signal.aborted) {
        this.#timer = setTimeout(() => this.#startTurns(), Math.min(waitMs, LONGEST_TIMER_MS));
        return;
      }
      this.#start(this.#queue.shift() as Turn, now + Math.max(waitMs, 0));
    }
  }

  #start({ signal, start, cancel }: Turn, time: number): void {
    if (signal.aborted) {
      cancel(signal.reason);
      return;
    }
    this.isPaused = false;
    this.#lastStart = time;
    this.#active++;
    start();
  }
}
