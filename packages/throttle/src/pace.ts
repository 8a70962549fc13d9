// The time between requests. It grows when they are refused, and shrinks while they pass.

/** Ten requests a second: a usual limit, from which a higher one is soon found. */
const FIRST_INTERVAL_MS = 100;
const LONGEST_INTERVAL_MS = 15_000;
/** The most is a bound because a long wait may only mean that a minute's allowance was spent. */
const SLOWING = { least: 1.2, most: 4 };
/** A refused write costs seconds, since only a listing shows that it was not stored. */
const SLOWING_FOR_WRITE = { factor: 2, longestIntervalMs: 1200 };
/** Each pass in a row gains this much more than the last, so the pace lingers near the limit that it last met. */
const GAIN_PER_PASS = 0.001;
const MOST_GAIN = 0.1;
const RECOVERY = 1.33;
/** At a slower pace, a limit that had just refused a request would not let it pass a moment later. */
const BRISK_INTERVAL_MS = 200;

export class Pace {
  readonly shortestIntervalMs: number;
  intervalMs: number;
  #passes = 0;

  constructor(maxRate = Number.POSITIVE_INFINITY) {
    this.shortestIntervalMs = 1000 / maxRate;
    this.intervalMs = this.shortestIntervalMs;
  }

  speedUp(): void {
    const gain = Math.min(++this.#passes * GAIN_PER_PASS, MOST_GAIN);
    this.intervalMs = Math.max(this.intervalMs * (1 - gain), this.shortestIntervalMs);
  }

  get isBrisk(): boolean {
    return this.intervalMs < BRISK_INTERVAL_MS;
  }

  /** Takes back a slowing, when refusals turn out to come at any pace. */
  recover(): void {
    this.intervalMs = Math.max(this.intervalMs / RECOVERY, this.shortestIntervalMs);
  }

  /** `vainWaitMs` is how long a request had waited when it was last refused. */
  slowDown(vainWaitMs: number): void {
    const mostMs = Math.max(this.intervalMs, FIRST_INTERVAL_MS) * SLOWING.most;
    const wantedMs = Math.max(this.intervalMs * SLOWING.least, this.intervalMs + vainWaitMs);
    this.#slowTo(Math.min(wantedMs, mostMs, LONGEST_INTERVAL_MS));
  }

  slowDownForWrite(): void {
    const { factor, longestIntervalMs } = SLOWING_FOR_WRITE;
    this.#slowTo(Math.min(this.intervalMs * factor, longestIntervalMs));
  }

  #slowTo(intervalMs: number): void {
    const isUnpaced = this.intervalMs < 1;
    this.intervalMs = Math.max(intervalMs, isUnpaced ? FIRST_INTERVAL_MS : this.intervalMs);
    this.#passes = 0;
  }
}
