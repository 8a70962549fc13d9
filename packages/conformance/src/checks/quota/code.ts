// Whether a quota's refusal has the stated status and code.

import type { Model } from "@threat-intel/model";
import {
  describeRefusal,
  describeResponse,
  type Exchange,
  isClientError,
  isSuccess,
  isUnread,
  mentions,
  quotaCodeOf,
} from "../../http/exchange.ts";
import { skipIfBlocked } from "../../http/expect.ts";
import { fail, judgeWithDoubt, skip, warn } from "../../http/outcome.ts";
import type { ExchangeRule } from "../check.ts";

const namesQuota = (exchange: Exchange): boolean =>
  mentions(exchange, /quota|limit|maximum|reached|exceed|too many|full/i);

/** A server may have other conflicts than a quota. A bare "Conflict" names none. */
const namesOtherConflict = (exchange: Exchange): boolean =>
  mentions(exchange, /duplicate|exists|taken|in use|belongs|owned|reserved|already (\w+ed|on|in)\b/i) &&
  !namesQuota(exchange);

/** Judges any response to a create. `code` is undefined for a kind that has no quota. */
export function judgeCode(model: Model, exchange: Exchange, code: string | undefined): void {
  const given = quotaCodeOf(model, exchange);
  if (given && exchange.status !== 409)
    fail(`${given} must come with 409; ${describeResponse(exchange)}`, exchange);
  if (given && given !== code) fail(`${given} is the code of another kind's quota`, exchange);
  // Such a 409 is a refusal of the key, or of the value.
  const { key, hadRefusedValue } = exchange.request;
  if (given || !code || exchange.status !== 409 || key || hadRefusedValue) return;
  if (namesOtherConflict(exchange)) warn("a create got 409 for another cause than the quota", exchange);
  fail(`the error of a 409 must be ${code}; it is not`, exchange);
}

/** Without trying another value, only the server's words show that a 409 is for the quota. */
export const codeRule = (model: Model, code: string | undefined): ExchangeRule => ({
  isPartial: true,
  appliesTo: (exchange) =>
    (exchange.status === 409 && !isUnread(exchange)) || quotaCodeOf(model, exchange) !== undefined,
  judge: (exchange) =>
    judgeWithDoubt(
      () => judgeCode(model, exchange, code),
      () => !namesQuota(exchange) && "but the conflict may be another than the quota",
    ),
});

export const onlyCreatesRule = (model: Model, code: string): ExchangeRule => ({
  isPartial: true,
  isWide: true,
  appliesTo: (exchange) =>
    exchange.request.operation.watchlist?.action !== "create" && quotaCodeOf(model, exchange) === code,
  judge: (exchange) => fail(`${exchange.request.operation.id} was refused with ${code}`, exchange),
});

/** `retry` is the create that followed the delete of one entry, if the suite had one to delete. */
export function judgeRefusal(model: Model, refusal: Exchange, code: string, retry?: Exchange): void {
  judgeCode(model, refusal, code);
  if (refusal.status === 409) return;
  // Whatever it calls itself, a refusal that lifts when an entry is deleted is a quota.
  const liftsWithRoom = retry !== undefined && isSuccess(retry) && refusal.status !== 429;
  if (isClientError(refusal) && liftsWithRoom) {
    fail(`at the quota, the status must be 409; ${describeResponse(refusal)}`, refusal);
  }
  skipIfBlocked(refusal);
  skip(`a create was not accepted, for no cause that is known to be the quota: ${describeRefusal(refusal)}`);
}
