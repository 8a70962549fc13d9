// Reads an operation with one input after another, until there is enough to learn from.
import {
  type ApiRequest,
  describeResponse,
  type Exchange,
  isBillingRefusal,
  isSuccess,
} from "../http/exchange.ts";
import { skip } from "../http/outcome.ts";
import { fieldOf } from "../json.ts";
import type { Send } from "./probe.ts";

const BATCH_SIZE = 5;

/** Some operations answer 200 with an error body. */
export const hasContent = (exchange: Exchange): boolean =>
  isSuccess(exchange) &&
  exchange.body === "json" &&
  !(typeof fieldOf(exchange.json, "error") === "string" && fieldOf(exchange.json, "error"));

/** The responses that have content. Skips if there is none. */
export async function firstResponses(
  requests: ApiRequest[],
  send: Send,
  isEnough: (responses: Exchange[]) => boolean,
): Promise<Exchange[]> {
  const all: Exchange[] = [];
  while (all.length < requests.length && !isEnough(all.filter(hasContent))) {
    all.push(...(await Promise.all(requests.slice(all.length, all.length + BATCH_SIZE).map(send))));
  }
  const [first] = all;
  if (!first || all.some(hasContent)) return all.filter(hasContent);
  if (isBillingRefusal(first)) skip("billing denies access");
  return skip(isSuccess(first) && first.body === "json" ? "the body is an error" : describeResponse(first));
}
