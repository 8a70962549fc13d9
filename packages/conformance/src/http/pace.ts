// When the next request may start: at once, unless --max-rate or the server's refusals say otherwise.
import pLimit from "p-limit";

/** Together these keep the rate at about four fifths of a limit, at the price of one refusal in a dozen. */
const [SLOW_DOWN, SPEED_UP] = [0.7, 1.03];
/** In requests a second. A limit with no burst lets too few through to be measured, so this is tried first. */
const FIRST_GUESS = 10;
const [SLOWEST, FASTEST] = [0.1, 1000];

type Wait = (ms: number) => Promise<void>;

export class Pace {
  readonly #maxRate: number;
  readonly #inOrder = pLimit(1);
  /** The rate that the refusals have led to. */
  #rate: number | undefined;
  #nextAt = 0;
  #slowedAt = 0;
  #servedInLastSecond: number[] = [];

  constructor(maxRate = Number.POSITIVE_INFINITY) {
    this.#maxRate = maxRate;
  }

  /** Requests are kept apart, so none can arrive together. */
  get isLimited(): boolean {
    return this.#gapMs > 0;
  }

  /** Runs `job` when a request may start. No other starts until it has ended. */
  inTurn<Result>(wait: Wait, job: () => Result): Promise<Awaited<Result>> {
    return this.#inOrder(async (): Promise<Awaited<Result>> => {
      while (this.#nextAt > Date.now()) await wait(this.#nextAt - Date.now());
      const result = await job();
      this.pause(this.#gapMs);
      return result;
    });
  }

  pause(ms: number): void {
    this.#nextAt = Math.max(this.#nextAt, Date.now() + ms);
  }

  noteServed(): void {
    const now = Date.now();
    this.#servedInLastSecond = [...this.#servedInLastSecond.filter((time) => time > now - 1000), now];
    if (this.#rate) this.#rate = this.#rate < FASTEST ? this.#rate * SPEED_UP : undefined;
  }

  /** A request that was already under way when the pace last slowed says nothing about the new one. */
  slowDown(sentAt: number): void {
    if (sentAt < this.#slowedAt) return;
    const rate = this.#rate ?? Math.max(FIRST_GUESS, this.#servedInLastSecond.length);
    this.#rate = Math.max(SLOWEST, Math.min(rate, this.#maxRate) * SLOW_DOWN);
    this.#slowedAt = Date.now();
    this.pause(this.#gapMs);
  }

  get #gapMs(): number {
    return 1000 / Math.min(this.#rate ?? this.#maxRate, this.#maxRate);
  }
}
