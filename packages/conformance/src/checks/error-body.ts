import type { Model } from "@threat-intel/model";
import { type Exchange, isFromGateway, isUnread } from "../http/exchange.ts";
import { fail, skip, warn } from "../http/outcome.ts";
import { problemsOf, summarize } from "./validate.ts";

/** A gateway's own error, or one that cleared on a retry, only warns. */
export function judgeErrorBody({ errorSchema }: Model, exchange: Exchange): void {
  if (isUnread(exchange)) skip("the error's body could not be read");
  const problems =
    exchange.body === "json" ? summarize(problemsOf(errorSchema, exchange.json)) : "it is not JSON";
  if (!problems) return;
  const report = isFromGateway(exchange) || exchange.wasCleared ? warn : fail;
  report(`the ${exchange.status} must carry the error body: ${problems}`, exchange);
}
