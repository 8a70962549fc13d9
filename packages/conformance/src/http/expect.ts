// What a check needs from a response before it can judge it. Each function throws an Outcome if that is missing.
import {
  type ApiRequest,
  describeResponse,
  type Exchange,
  isBillingRefusal,
  isSuccess,
  isUnread,
} from "./exchange.ts";
import { fail, outcomeOf, skip } from "./outcome.ts";
import { RATE_LIMITED, type Session } from "./session.ts";

export const EMPTY_LIST = "records not checked: the list is empty";
const SECOND_READ_DELAY_MS = 300;

/** Skips when a rate limit or billing answered in the operation's place. */
export function skipIfBlocked(exchange: Exchange): void {
  if (exchange.status === 429) skip(RATE_LIMITED);
  if (isBillingRefusal(exchange)) skip("billing denies access");
}

/** For a check of requests that arrive together. */
export function skipUnlessTogether({ settings, pace }: Session): void {
  if (settings.concurrency < 2) skip("needs a --concurrency of 2 or more");
  if (pace.isLimited) skip("under a rate limit, requests cannot be sent together");
}

export function requireStatus(exchange: Exchange, status: number, when: string): void {
  if (exchange.status === status) return;
  skipIfBlocked(exchange);
  fail(`${when}, the status must be ${status}; ${describeResponse(exchange)}`, exchange);
}

/** The body that a check builds on. If there is none it skips, since another check reports that. */
export function bodyOf(exchange: Exchange): unknown {
  skipIfBlocked(exchange);
  if (!isSuccess(exchange) || isUnread(exchange)) {
    skip(`${exchange.request.operation.id} gave no usable response: ${describeResponse(exchange)}`);
  }
  return exchange.json;
}

export function listOf(exchange: Exchange): unknown[] {
  const body = bodyOf(exchange);
  return Array.isArray(body) ? body : skip(`${exchange.request.operation.id} gave no array`);
}

/** A live account changes while it is read, so a comparison across requests must fail twice to count. */
export async function confirmed(
  session: Session,
  compare: (isSecondRead: boolean) => unknown,
): Promise<void> {
  const outcome = await outcomeOf(() => compare(false));
  if (!outcome) return;
  if (outcome.status !== "failed") throw outcome;
  await session.wait(SECOND_READ_DELAY_MS);
  await compare(true);
}

/** These say nothing about the request. Taken for an answer, one would end a list or hide a parameter. */
const NO_ANSWER = [0, 401, 408, 429, 502, 503, 504];

/** Sends a request that only the caller judges. Skips if the server gives no real answer. */
export async function sendAside(session: Session, request: ApiRequest): Promise<Exchange> {
  const exchange = await session.send({ ...request, purpose: "aside" });
  return NO_ANSWER.includes(exchange.status) ? skip(describeResponse(exchange)) : exchange;
}
