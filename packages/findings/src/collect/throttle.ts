// Paces all the requests of a run: so many at once, and none while the service is limiting the rate.

import type { Middleware } from "@threat-intel/client";
import { retryAfterMs } from "@threat-intel/model";
import { FindingsError } from "../errors.ts";
import type { Stop } from "./stop.ts";

const FIRST_BACKOFF_MS = 500;
const LONGEST_BACKOFF_MS = 60_000;
/** A shorter wait is not worth a line in the log. */
const NOTABLE_WAIT_MS = 30_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface ThrottleOptions {
  concurrency: number;
  maxWaitSeconds: number;
  warn(message: string): void;
}

const seconds = (ms: number): string => `${Math.ceil(ms / 1000).toLocaleString("en")} s`;

export class Throttle {
  readonly #options: ThrottleOptions;
  readonly #stop: Stop;
  readonly #queue: { signal: AbortSignal; start(): void; cancel(reason: unknown): void }[] = [];
  #active = 0;
  /** It drops to 1 at a 429, and grows by one with each other response. */
  #limit: number;
  #backoffMs = FIRST_BACKOFF_MS;
  #pause: { until: number; timer: NodeJS.Timeout } | undefined;
  #waitedMs = 0;

  constructor(options: ThrottleOptions, stop: Stop) {
    this.#options = options;
    this.#stop = stop;
    this.#limit = options.concurrency;
  }

  /** A request that gets 429 is sent again from here, so it uses up none of the client's retries. */
  readonly middleware: Middleware = {
    onRequest: ({ request }) => this.#takeTurn(request.signal),
    onError: () => this.#endTurn(),
    onResponse: async ({ request, response, options }) => {
      let latest = response;
      while (latest.status === 429) {
        this.#holdBack(latest);
        this.#endTurn();
        await this.#takeTurn(request.signal);
        latest = await options.fetch(request).catch((error) => {
          this.#endTurn();
          throw error;
        });
      }
      this.#speedUp();
      this.#endTurn();
      return latest;
    },
  };

  close(): void {
    clearTimeout(this.#pause?.timer);
  }

  #takeTurn(signal: AbortSignal): Promise<void> {
    return new Promise((start, cancel) => {
      this.#queue.push({ signal, start, cancel });
      this.#startTurns();
    });
  }

  #endTurn(): void {
    this.#active--;
    this.#startTurns();
  }

  #startTurns(): void {
    while (!this.#pause && !this.#stop.cause && this.#active < this.#limit) {
      const turn = this.#queue.shift();
      if (!turn) return;
      if (turn.signal.aborted) {
        turn.cancel(turn.signal.reason);
      } else {
        this.#active++;
        turn.start();
      }
    }
  }

  #speedUp(): void {
    // A response that comes during a pause was sent before it, and says nothing of what is allowed now.
    if (this.#pause) return;
    this.#limit = Math.min(this.#limit + 1, this.#options.concurrency);
    this.#backoffMs = FIRST_BACKOFF_MS;
  }

  #nextBackoffMs(): number {
    const wait = this.#backoffMs;
    this.#backoffMs = Math.min(wait * 2, LONGEST_BACKOFF_MS);
    return wait;
  }

  #holdBack(response: Response): void {
    const now = performance.now();
    const waitMs =
      retryAfterMs(response.headers.get("retry-after")) || (this.#pause ? 0 : this.#nextBackoffMs());
    const addedMs = now + waitMs - Math.max(now, this.#pause?.until ?? 0);
    if (addedMs <= 0 || this.#stop.cause) return;
    this.#waitedMs += addedMs;
    if (this.#waitedMs > this.#options.maxWaitSeconds * 1000) {
      const message = `The service is limiting the rate of requests (429), and another ${seconds(waitMs)} would pass --max-wait ${this.#options.maxWaitSeconds}. The next run starts with what is stalest.`;
      this.#stop.now("rate-limited", new FindingsError(message));
      return;
    }
    if (addedMs >= NOTABLE_WAIT_MS) {
      this.#options.warn(`The service is limiting the rate of requests (429). Waiting ${seconds(waitMs)}.`);
    }
    this.#limit = 1;
    this.close();
    this.#pause = {
      until: now + waitMs,
      timer: setTimeout(() => this.#resume(), Math.min(waitMs, LONGEST_TIMER_MS)),
    };
  }

  #resume(): void {
    this.#pause = undefined;
    this.#startTurns();
  }
}
