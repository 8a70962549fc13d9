// Whether the server accepts a valid write, and stores nothing of one that it refuses.
import type { Model } from "@threat-intel/model";
import { stringsIn } from "@threat-intel/model";
import {
  describeResponse,
  type Exchange,
  isClientError,
  isServerFailure,
  isSuccess,
  mentions,
  quotaCodeOf,
} from "../../http/exchange.ts";
import { skipIfBlocked } from "../../http/expect.ts";
import { fail, skip, warn } from "../../http/outcome.ts";
import type { Collection, Write } from "../../writes/collection.ts";
import { holds } from "../../writes/reserved.ts";

const MISSING_FIELD = /required|missing|at least|empty/i;
const LIMIT_ON_VALUE = /too (long|many)|length|characters|limit|maximum/i;
const UNKNOWN_GROUP =
  /(unknown|no such|not a known|unrecogni[sz]ed|invalid) (ransom\w* )?group|group (is )?(not found|unknown|does not exist)/i;

/** A stated body's fields must be accepted. Which values they may have, and how many groups, is not shown. */
const objectsToValue = (exchange: Exchange): boolean =>
  exchange.request.operation.watchlist?.action !== "delete" &&
  !mentions(exchange, MISSING_FIELD) &&
  (mentions(exchange, LIMIT_ON_VALUE) || mentions(exchange, UNKNOWN_GROUP));

function isRouteMissing(exchange: Exchange): boolean {
  const { status, request } = exchange;
  // A server that has another name for the group in its body may say that it finds no group.
  const missesGroup =
    request.operation.watchlist?.action === "create" && mentions(exchange, /\b(watchlist|group) ?(id)?\b/i);
  return status === 405 || status === 410 || (status === 404 && !missesGroup);
}

export function judgeAccepted(model: Model, exchange: Exchange): void {
  const { status, request } = exchange;
  if (isSuccess(exchange)) return;
  if (quotaCodeOf(model, exchange)) skip("the account is at its quota");
  skipIfBlocked(exchange);
  // Every 5xx is judged later, when it is known whether a retry cleared it.
  if (isServerFailure(exchange) || status === 403 || status === 409) {
    skip(`the write was not accepted: ${describeResponse(exchange)}`);
  }
  if (isClientError(exchange) && status !== 401 && !isRouteMissing(exchange)) {
    if (!request.operation.stated.requestBody) skip(`the assumed request body was refused with ${status}`);
    if (objectsToValue(exchange)) {
      warn(`the suite's value was refused with ${status}, by a rule that is not shown`, exchange);
    }
  }
  fail(`a valid request must get a 2xx; ${describeResponse(exchange)}`, exchange);
}

export async function judgeNothingStored(collection: Collection, writes: Write[]): Promise<void> {
  const refused = writes.filter(({ exchange }) => isClientError(exchange) && !exchange.isRetry);
  if (refused.length === 0) skip("no write was refused");
  const texts = stringsIn((await collection.list()).own);
  const stored = refused.find(({ value }) => holds(texts, value))?.exchange;
  if (stored) fail(`the write was refused with ${stored.status}, yet the list shows it`, stored);
}
