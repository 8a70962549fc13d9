// Bad input to operations that only read.

import type { Operation, Parameter } from "@threat-intel/model";
import { firstValidRequest } from "../../discovery/reads.ts";
import { type Exchange, isSuccess } from "../../http/exchange.ts";
import { asOutcome, fail, judgeEach, warn } from "../../http/outcome.ts";
import type { Session } from "../../http/session.ts";
import { cardStarts, isUnwatched, watchedBins } from "../scope/cards.ts";
import { scopedQueryOf } from "../scope/query.ts";
import { citationFor, problemsOf, summarize } from "../validate.ts";
import { NON_OBJECT_BODIES, type ParameterCase, parameterCases } from "./cases.ts";
import { judgeBadInputResponse } from "./response.ts";

/** A bad BIN is on no watchlist, so it must not open the cards of a BIN that is on none. */
async function judgeScope(
  session: Session,
  { parameter, label }: ParameterCase,
  exchange: Exchange,
): Promise<void> {
  const { operation } = exchange.request;
  const query = scopedQueryOf(operation);
  if (!query?.isStated || query.parameter !== parameter) return;
  const starts = cardStarts(exchange);
  if (starts.length === 0) return;
  const bins = await watchedBins(session, query).catch((error: unknown) => void asOutcome(error));
  if (bins && starts.some((start) => isUnwatched(start, bins))) {
    fail(`for ${label}, it served records of a ${query.kind} that is on no watchlist`, exchange);
  }
  warn(`for ${label}, it served records`, exchange);
}

async function judgeParameterCase(
  session: Session,
  operation: Operation,
  badCase: ParameterCase,
): Promise<void> {
  const { parameter, label, value } = badCase;
  const valid = await firstValidRequest(session, operation);
  const params = { ...valid.params, [parameter.name]: value };
  const exchange = await session.send({ ...valid, params, purpose: "aside" });
  judgeBadInputResponse(session.model, label, exchange);
  if (!isSuccess(exchange) || exchange.body === "too-large") return;
  await judgeScope(session, badCase, exchange);
  // What an unknown id gives is not shown. A list that ignores the input should still be a list.
  if (operation.stated.response !== "layout" || !operation.isList) return;
  const problems = problemsOf(operation.success.statedSchema, exchange.json);
  const seen = `for ${label}, the status is ${exchange.status}, but ${summarize(problems)}`;
  if (problems.length > 0) warn(seen, exchange, citationFor(problems));
}

export const judgeBadParameters = (
  session: Session,
  operation: Operation,
  parameters: Parameter[],
): Promise<void> =>
  judgeEach(parameterCases(parameters), (badCase) => judgeParameterCase(session, operation, badCase));

export const judgeBadReadBodies = (session: Session, operation: Operation): Promise<void> =>
  judgeEach(NON_OBJECT_BODIES, async ({ label, text }) => {
    const valid = await firstValidRequest(session, operation);
    const exchange = await session.probe({ ...valid, rawBody: text("", undefined), purpose: "aside" });
    judgeBadInputResponse(session.model, label, exchange);
  });
