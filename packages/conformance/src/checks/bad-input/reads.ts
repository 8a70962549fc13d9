// Bad input to operations that only read.
import type { Operation, Parameter } from "@threat-intel/model";
import { stringsIn } from "@threat-intel/model";
import { firstValidRequest } from "../../discovery/reads.ts";
import { Watchlist } from "../../discovery/watchlist.ts";
import { type Exchange, isSuccess } from "../../http/exchange.ts";
import { listOf } from "../../http/expect.ts";
import { fail, judgeEach, warn } from "../../http/outcome.ts";
import type { Session } from "../../http/session.ts";
import { fieldOf, recordsIn } from "../../json.ts";
import { visibleRuns } from "../records/masking.ts";
import { scopedQueryOf } from "../scope/query.ts";
import { problemsOf, summarize } from "../validate.ts";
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
  const records = recordsIn(operation, exchange.json);
  if (records.length === 0) return;
  const { list } = new Watchlist(session.model, query.kind).operations;
  const entries = listOf(await session.send({ operation: list }));
  const watched = stringsIn(entries).filter((text) => /^\d{6}/.test(text));
  const properties = Object.entries(operation.success.statedRecord.properties ?? {});
  const [numberField = ""] = properties.find(([, schema]) => schema["x-masked"]) ?? [];
  const isUnwatched = (record: unknown): boolean => {
    const [start = ""] = visibleRuns(`${fieldOf(record, numberField)}`);
    return start.length >= 6 && !watched.some((bin) => bin.startsWith(start.slice(0, 6)));
  };
  const knowsScope = watched.length >= entries.length;
  if (knowsScope && records.some(isUnwatched)) {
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
  const problems =
    operation.stated.response === "layout" && operation.isList
      ? summarize(problemsOf(operation.success.statedSchema, exchange.json))
      : "";
  if (problems) warn(`for ${label}, the status is ${exchange.status}, but ${problems}`, exchange);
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
