// Reads an operation with one input after another, until there is enough to learn from.
import { demandsIn } from "@threat-intel/profiling";
import {
  type ApiRequest,
  describeResponse,
  type Exchange,
  isBillingRefusal,
  isSuccess,
} from "../http/exchange.ts";
import { Outcome, skip } from "../http/outcome.ts";
import { fieldOf } from "../json.ts";
import type { Send } from "./probe.ts";

const BATCH_SIZE = 5;

/** Some operations answer 200 with an error body. */
export const hasContent = (exchange: Exchange): boolean =>
  isSuccess(exchange) &&
  exchange.body === "json" &&
  !(typeof fieldOf(exchange.json, "error") === "string" && fieldOf(exchange.json, "error"));

/** A skip that names the parameters which the server asked for. */
export class MissingParameters extends Outcome {
  readonly names: string[];

  constructor(refusal: Exchange, names: string[]) {
    super("skipped", describeResponse(refusal));
    this.names = names;
  }
}

function parametersDemandedBy({ status, json, request: { operation, params = {} } }: Exchange): string[] {
  if (![400, 422].includes(status) || operation.envelope !== "page") return [];
  const names = demandsIn(json).map(({ field }) => field.replace(/^query\./, ""));
  return [...new Set(names)].filter((name) => !(name in params));
}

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
  const demanded = parametersDemandedBy(first);
  if (demanded.length > 0) throw new MissingParameters(first, demanded);
  if (isBillingRefusal(first)) skip("billing denies access");
  return skip(isSuccess(first) && first.body === "json" ? "the body is an error" : describeResponse(first));
}
