import type { Operation } from "@threat-intel/model";
import { retryAfterMs } from "@threat-intel/model";
import { type ApiRequest, hasBadKey, keyOf } from "./exchange.ts";
import type { Pace } from "./pace.ts";
import { MAX_WAIT_MS } from "./retry.ts";
import type { HttpResponse } from "./transport.ts";

const MAX_RETRIES = 6;
/** When this many operations in a row stay limited, the limit is taken to cover all of them. */
const MAX_LIMITED_IN_A_ROW = 3;

type Bucket = Operation | "bad keys" | "other key";

/** A lockout of bad keys, or the other workspace's limit, says nothing about requests with the right key. */
function bucketOf(request: ApiRequest): Bucket {
  if (hasBadKey(request)) return "bad keys";
  return keyOf(request) === "other" ? "other key" : request.operation;
}

/** What the 429s of a run have shown. One pauses every request, and a limit that does not lift is left alone. */
export class RateLimit {
  /** The number of 429s that were waited out. */
  waitedOut = 0;
  /** The number of responses that were not a 429. */
  served = 0;
  readonly #lasting = new Map<Bucket, HttpResponse>();
  readonly #limitedInARow = new Set<Bucket>();
  #onEverything: HttpResponse | undefined;
  readonly #pace: Pace;

  constructor(pace: Pace) {
    this.#pace = pace;
  }

  get locksOutBadKeys(): boolean {
    return this.#lasting.has("bad keys");
  }

  /** The 429 that stands for this request, if sending it is of no use. */
  lastingRefusal(request: ApiRequest): HttpResponse | undefined {
    if (request.purpose === "cleanup") return undefined;
    return this.#onEverything ?? this.#lasting.get(bucketOf(request));
  }

  noteServed(request: ApiRequest): void {
    this.served++;
    if (keyOf(request) === "valid") this.#limitedInARow.clear();
  }

  /** Pauses all requests and returns true, or gives up. `stalls` counts its 429s while nothing else was served. */
  pauseForRetry(request: ApiRequest, response: HttpResponse, stalls: number): boolean {
    const waitMs =
      retryAfterMs(response.headers["retry-after"]) ?? 125 * 2 ** stalls * (1 + Math.random() / 2);
    if (stalls <= MAX_RETRIES && waitMs <= MAX_WAIT_MS) {
      this.#pace.pause(waitMs);
      this.waitedOut++;
      return true;
    }
    this.#lasting.set(bucketOf(request), response);
    if (keyOf(request) === "valid") this.#limitedInARow.add(request.operation);
    if (this.#limitedInARow.size >= MAX_LIMITED_IN_A_ROW) this.#onEverything = response;
    return false;
  }
}
