// Tells a gateway that throttles with 503, as nginx does, from a route that fails at any pace.
import { type ApiRequest, type Exchange, isSuccess, keyOf } from "./exchange.ts";
import type { Pace } from "./pace.ts";
import { MAX_WAIT_MS } from "./retry.ts";
import type { HttpResponse } from "./transport.ts";

/** Fewer 503s that cleared may have been a restart. */
const MIN_CLEARED = 3;
const FIRST_PAUSE_MS = 200;
const FIRST_QUIET_MS = 1400;
/** Each comes after twice the silence of the last, so a limit that lets other requests pass has lifted by then. */
const MAX_QUIET_REFUSALS = 4;

/** Sends at once, and waits, while no other request may start. */
export interface QuietLine {
  send(request: ApiRequest): Promise<HttpResponse>;
  wait(ms: number): Promise<void>;
}

export class Throttle {
  /** The number of 503s that a retry got past. */
  cleared = 0;
  /** Even requests that had worked got 503, for longer than the suite waits. */
  hasGivenUp = false;
  readonly #pace: Pace;
  /** These three are by operation id. */
  readonly #failing = new Set<string>();
  readonly #quietRefusals = new Map<string, number>();
  readonly #servedReads = new Map<string, ApiRequest>();
  #quietMs = FIRST_QUIET_MS;

  constructor(pace: Pace) {
    this.#pace = pace;
  }

  get isProven(): boolean {
    return this.cleared >= MIN_CLEARED;
  }

  /** The response is the gateway's own page, so the server never saw the request. */
  explains({ status, body }: HttpResponse): boolean {
    return this.isProven && status === 503 && body !== "json";
  }

  /** Whether a 503 for this request may still be a matter of pace. */
  suspects({ operation }: ApiRequest): boolean {
    return !this.hasGivenUp && !this.#failing.has(operation.id);
  }

  note({ request, ...response }: Omit<Exchange, "isRetry">, sentAt: number): void {
    const { operation } = request;
    if (response.status !== 503) this.#pace.noteServed();
    else if (this.suspects(request) && this.isProven) this.#pace.slowDown(sentAt);
    else if (this.suspects(request)) this.#pace.pause(FIRST_PAUSE_MS);
    if (isSuccess(response) && operation.isRead && keyOf(request) === "valid")
      this.#servedReads.set(operation.id, request);
  }

  /**
   * Sends a request after a silence. If it is refused, and one that is known to work is served straight afterwards,
   * there was room for it, and its route is failing. Otherwise this waits until the known one is served again.
   * A limit may cover only some routes, so a known request of the same route is better than `knownGood`.
   */
  async sendInQuiet(
    request: ApiRequest,
    knownGood: ApiRequest | undefined,
    line: QuietLine,
  ): Promise<HttpResponse> {
    if (!this.suspects(request)) return line.send(request);
    await line.wait(this.#quietMs);
    const response = await line.send(request);
    const { id, isRead } = request.operation;
    const refusals = response.status === 503 ? (this.#quietRefusals.get(id) ?? 0) + 1 : 0;
    this.#quietRefusals.set(id, refusals);
    if (refusals === 0) return response;
    const control = this.#servedReads.get(id) ?? knownGood;
    const isControlRefused = async (): Promise<boolean> =>
      control !== undefined && (await line.send(control)).status === 503;
    // The known request is a read, which says nothing of a gateway's limit on writes alone.
    const mayLimitWrites = !isRead && response.body !== "json";
    // Where a limit has no burst, the failing request itself takes the room of the known one.
    if (refusals >= MAX_QUIET_REFUSALS || !(mayLimitWrites || (await isControlRefused()))) {
      this.#failing.add(id);
      this.#quietMs = FIRST_QUIET_MS;
      return response;
    }
    do {
      this.#quietMs *= 2;
      this.hasGivenUp = this.#quietMs > MAX_WAIT_MS / 2;
      if (!this.hasGivenUp) await line.wait(this.#quietMs);
    } while (!this.hasGivenUp && (await isControlRefused()));
    return response;
  }
}
