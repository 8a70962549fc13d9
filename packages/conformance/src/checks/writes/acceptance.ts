// Whether the server accepts a valid write, and stores nothing of one that it refuses.

import type { Model } from "@threat-intel/model";
import { stringsIn } from "@threat-intel/model";
import { demandsIn } from "@threat-intel/profiling";
import {
  describeRefusal,
  describeResponse,
  type Exchange,
  isClientError,
  isServerFailure,
  isSuccess,
  mentions,
  quotaCodeOf,
} from "../../http/exchange.ts";
import { skipIfBlocked } from "../../http/expect.ts";
import { fail, skip } from "../../http/outcome.ts";
import { fieldOf } from "../../json.ts";
import type { Collection, Write } from "../../writes/collection.ts";
import { holds } from "../../writes/reserved.ts";

/** The server wants a field that the stated body lacks. Any other complaint may be about the test value. */
function demandsAnotherField(exchange: Exchange): boolean {
  const isSent = (field: string): boolean => fieldOf(exchange.request.body, field) !== undefined;
  const isDemand = mentions(exchange, /required|missing/i) && !mentions(exchange, /\b(valid|known)\b/i);
  return isDemand && demandsIn(exchange.json).some(({ field }) => !isSent(field));
}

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
    skip(`the write was not accepted: ${describeRefusal(exchange)}`);
  }
  if (isClientError(exchange) && status !== 401 && !isRouteMissing(exchange)) {
    const { stated, watchlist } = request.operation;
    if (!stated.requestBody) skip(`the assumed request body was refused: ${describeRefusal(exchange)}`);
    if (watchlist?.action !== "delete" && !demandsAnotherField(exchange))
      skip(`every test value was refused: ${describeRefusal(exchange)}`);
  }
  fail(`a valid request must get a 2xx; ${describeResponse(exchange)}`, exchange);
}

export async function judgeNothingStored(collection: Collection, writes: Write[]): Promise<void> {
  const isRefused = ({ exchange }: Write): boolean => isClientError(exchange) && !exchange.isRetry;
  // Where the server takes few values, one may have been sent twice.
  const refused = writes.filter((write) =>
    writes.every((same) => same.value !== write.value || isRefused(same)),
  );
  if (refused.length === 0) skip("no write was refused");
  const texts = stringsIn((await collection.list()).own);
  const stored = refused.find(({ value }) => holds(texts, value))?.exchange;
  if (stored) fail(`the write was refused with ${stored.status}, yet the list shows it`, stored);
}
