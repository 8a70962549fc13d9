// Keeps all of a command's requests within a rate limit. A gateway such as nginx refuses with 503, as a broken route
// does. So a refused read is sent again alone, after ever longer pauses: only a rate limit then lets it pass.
import type { Middleware } from "@threat-intel/client";
import { retryAfterMs } from "@threat-intel/model";
import { Pace } from "./pace.ts";
import { Turns } from "./turns.ts";

export interface ThrottleOptions {
  concurrency: number;
  /** In requests a second. */
  maxRate?: number | undefined;
  /** With this, every 429 is waited out, for as long as it agrees to each wait. */
  mayWait?: ((ms: number) => boolean) | undefined;
  warn(message: string): void;
}

const BACKOFF_MS = { first: 100, longest: 60_000 };
/** How long a read is refused before it fails. An error in JSON, or at the start of a run, is seldom a limit's. */
const PATIENCE_MS = { gateway: 15_000, other: 2000, least: 200 };
const PATIENCE_IN_INTERVALS = 4;

/** The refusals since a request last passed. */
interface Refusals {
  status: number;
  waitedMs: number;
  lastWaitMs: number;
  /** They came close together, and named no wait. A lone one may be any passing fault. */
  showPace: boolean;
}

const namedWaitMs = ({ headers }: Response): number | undefined =>
  retryAfterMs(headers.get("retry-after")) || undefined;

/** A 503 that names a wait is planned downtime, which the client's own retries handle. */
const isRefusal = (response: Response): boolean =>
  response.status === 429 || (response.status === 503 && !response.headers.has("retry-after"));

export class Throttle {
  readonly #options: ThrottleOptions;
  readonly #pace: Pace;
  readonly #turns: Turns;
  #refusals: Refusals | undefined;
  #passesInARow = Number.POSITIVE_INFINITY;
  #hasPassed = false;
  #hasWarned = false;
  /** The status of each route that was left to fail, until it passes. */
  readonly #failingRoutes = new Map<string, number>();
  #failedReads = 0;

  constructor(options: ThrottleOptions) {
    this.#options = options;
    this.#pace = new Pace(options.maxRate);
    this.#turns = new Turns(this.#pace, options.concurrency);
  }

  /** A refused read is sent again from here, so it uses up none of the client's retries. */
  readonly middleware: Middleware = {
    onRequest: ({ request }) => this.#turns.take(request.signal),
    onError: () => this.#turns.end(),
    onResponse: async ({ request, response, schemaPath, options }) => {
      const route = `${request.method} ${schemaPath}`;
      const isRead = request.method === "GET";
      let latest = response;
      while (isRead && isRefusal(latest) && this.#pauseFor(latest, route)) {
        await this.#turns.takeAgain(request.signal);
        latest = await options.fetch(request).catch((error) => {
          this.#turns.end();
          throw error;
        });
      }
      if (!isRefusal(latest)) this.#notePass(route, isRead, latest !== response);
      // Only its sender can find out whether a write was stored, and so whether to repeat it.
      else if (!isRead && !namedWaitMs(latest)) this.#failingRoutes.set(route, latest.status);
      this.#turns.end();
      return latest;
    },
  };

  /** Forgets the requests that wait, so that no timer outlives the run. */
  close(): void {
    this.#turns.close();
  }

  /** Returns false if the refusal stands. */
  #pauseFor(response: Response, route: string): boolean {
    const mayWait = response.status === 429 ? this.#options.mayWait : undefined;
    if (!mayWait && this.#failingRoutes.has(route)) return false;
    const namedMs = namedWaitMs(response);
    const showPace = !namedMs && this.#passesInARow <= 1;
    this.#passesInARow = 0;
    if (this.#turns.isPaused) {
      if (this.#refusals) this.#refusals.showPace = showPace;
      return true;
    }

    const waitMs = namedMs ?? this.#backoffMs(response);
    const waitedMs = (this.#refusals?.waitedMs ?? 0) + waitMs;
    if (mayWait ? !mayWait(waitMs) : waitedMs > this.#patienceMs(response)) {
      this.#failingRoutes.set(route, response.status);
      this.#failedReads++;
      this.#refusals = undefined;
      return false;
    }
    this.#refusals = { status: response.status, waitedMs, lastWaitMs: waitMs, showPace };
    this.#turns.pause(waitMs);
    return true;
  }

  #backoffMs({ status }: Response): number {
    // A passing fault clears at once, and a rate limit does not.
    if (!this.#refusals && status === 503) return 0;
    const doubled = 2 * (this.#refusals?.lastWaitMs ?? 0);
    return Math.min(doubled || Math.max(BACKOFF_MS.first, this.#pace.intervalMs / 2), BACKOFF_MS.longest);
  }

  /** It halves with each read that fails, so that many broken routes cannot hold up a run. */
  #patienceMs({ headers }: Response): number {
    const isFromGateway = this.#hasPassed && !headers.get("content-type")?.includes("json");
    const fullMs = isFromGateway ? PATIENCE_MS.gateway : PATIENCE_MS.other;
    const leastMs = Math.max(PATIENCE_MS.least, PATIENCE_IN_INTERVALS * this.#pace.intervalMs);
    return Math.max(fullMs / 2 ** this.#failedReads, leastMs);
  }

  #notePass(route: string, isRead: boolean, wasRefused: boolean): void {
    const earlierStatus = this.#failingRoutes.get(route);
    this.#failingRoutes.delete(route);
    this.#hasPassed = true;
    if (this.#turns.isPaused) return;
    const refusals = this.#refusals;
    this.#refusals = undefined;
    this.#passesInARow++;
    if (refusals?.waitedMs === 0 && !this.#pace.isBrisk) {
      this.#pace.recover();
    } else if (wasRefused && refusals?.showPace) {
      this.#pace.slowDown(refusals.waitedMs - refusals.lastWaitMs);
      this.#warnOnce(refusals.status);
    } else if (!isRead && earlierStatus) {
      this.#pace.slowDownForWrite();
      this.#warnOnce(earlierStatus);
    } else {
      this.#pace.speedUp();
    }
  }

  #warnOnce(status: number): void {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    const remedy = this.#options.maxRate ? "Lower --max-rate." : "If you know the limit, pass --max-rate.";
    this.#options.warn(
      `The service seems to limit the rate of requests (${status}), so this run slowed down. ${remedy}`,
    );
  }
}
