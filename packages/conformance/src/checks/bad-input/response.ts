import type { Model } from "@threat-intel/model";
import { describeResponse, type Exchange } from "../../http/exchange.ts";
import { skipIfBlocked } from "../../http/expect.ts";
import { asOutcome, fail, Outcome, warn } from "../../http/outcome.ts";
import { judgeErrorBody } from "../error-body.ts";

function judgeError(model: Model, exchange: Exchange): void {
  const { status, isRetry } = exchange;
  const seen = describeResponse(exchange);
  // One lost response may be the network's fault.
  if (status === 0) (isRetry ? fail : warn)(`there must be a response; ${seen}`, exchange);
  if (status < 400) return;
  skipIfBlocked(exchange);
  judgeErrorBody(model, exchange);
  if (status >= 500) warn(`the client's mistake should get a 4xx; ${seen}`, exchange);
}

/** The specification does not say what bad input gets. But if it is an error, that must have the error body. */
export function judgeBadInputResponse(model: Model, label: string, exchange: Exchange): void {
  try {
    judgeError(model, exchange);
  } catch (error) {
    const { status, message, evidence } = asOutcome(error);
    throw status === "skipped" ? error : new Outcome(status, `for ${label}, ${message}`, evidence);
  }
}
