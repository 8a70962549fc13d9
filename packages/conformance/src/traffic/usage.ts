// How one operation has answered its callers' valid requests.
import type { Check } from "../checks/check.ts";
import { judgeServerFailure } from "../checks/route.ts";
import { type Exchange, hasBadKey, isServerFailure, isSuccess } from "../http/exchange.ts";
import { outcomeNow } from "../http/outcome.ts";
import type { CheckResult } from "../reports/report.ts";
import { curlWithoutValues, resultFor } from "./evidence.ts";
import type { SeenExchange } from "./seen.ts";

/** As many attempts as a live run makes before it fails a route. */
const OUTAGE_ATTEMPTS = 3;

export class Usage {
  /** For the first request that was served. */
  servedCurl: string | undefined;
  /** One 5xx may clear on a retry, and only warns. This takes that result's place while there is nothing else. */
  outage: CheckResult | undefined;
  readonly #routeCheck: Check | undefined;
  #wasAnswered = false;
  #serverFailures = 0;

  constructor(routeCheck: Check | undefined) {
    this.#routeCheck = routeCheck;
  }

  add(exchange: Exchange, seen: SeenExchange): void {
    const { request, headers } = exchange;
    if (request.purpose || hasBadKey(request)) return;
    if (isSuccess(exchange)) this.servedCurl ??= curlWithoutValues(request, seen);
    this.#wasAnswered ||= !isServerFailure(exchange);
    if (this.#wasAnswered) this.outage = undefined;
    // A server that says when to come back is busy, or in maintenance.
    else if (!headers["retry-after"] && ++this.#serverFailures === OUTAGE_ATTEMPTS && this.#routeCheck) {
      const outcome = outcomeNow(() => judgeServerFailure(exchange));
      this.outage = resultFor(this.#routeCheck, outcome, seen, true);
    }
  }
}
