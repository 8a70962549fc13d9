// Whether the server is as its profile says. A profile is not the specification, so these only warn.
import { type Operation, valueAt } from "@threat-intel/model";
import { fingerprintWithout, volatilePaths } from "@threat-intel/profiling";
import { type ListSource, walkInDialect } from "../../discovery/dialect-walk.ts";
import { missingInput } from "../../discovery/inputs.ts";
import { readsOf } from "../../discovery/reads.ts";
import { type ApiRequest, type Exchange, isSuccess, isUsableResponse } from "../../http/exchange.ts";
import { bodyOf, sendAside } from "../../http/expect.ts";
import { type Outcome, outcomeOf, skip } from "../../http/outcome.ts";
import type { Session } from "../../http/session.ts";
import { type Check, check } from "../check.ts";
import { PROFILE_RULES, type Records, type Walked } from "./rules.ts";

const rulesFor = (operation: Operation) =>
  Object.entries(PROFILE_RULES).filter(([, rule]) => rule.appliesTo(operation));

/** Of the valid requests, the one that gave the most records. */
async function bestRequest(session: Session, operation: Operation): Promise<ApiRequest> {
  const reads = (await readsOf(session, operation)).toSorted((a, b) => b.recordCount - a.recordCount);
  const read = reads.find(({ first }) => isSuccess(first)) ?? reads[0];
  if (!read || read.origin === "example") skip(missingInput(operation));
  bodyOf(read.first);
  return read.first.request;
}

/** A single resource is taken as a list of one. */
function recordsOf(exchange: Exchange): Records {
  const { operation } = exchange.request;
  const found = valueAt(exchange.json, operation.dialect.recordPath);
  const isThere = operation.isList ? Array.isArray(found) : found !== undefined;
  const records = isThere ? [found].flat(operation.isList ? 1 : 0) : [];
  const pages = isThere ? [{ exchange, records, index: 0, offset: 0 }] : [];
  return { operation, records, pages, last: exchange };
}

async function walkOnce(session: Session, operation: Operation): Promise<Walked> {
  const { recordPath, fields, paging = { style: "none" } } = operation.dialect;
  const list: ListSource = {
    send: (request) => sendAside(session, request),
    baseUrl: session.settings.baseUrl,
    request: await bestRequest(session, operation),
    recordPath,
    fingerprint: fingerprintWithout(volatilePaths(fields)),
  };
  if (operation.isList) {
    const walk = await walkInDialect(list, paging, session.settings.maxPages);
    return { ...walk, operation, paging, list, records: walk.pages.flatMap(({ records }) => records) };
  }
  return { ...recordsOf(await list.send(list.request)), end: "last-page", paging, list };
}

/** All rules judge the walk at once, so that its records need not be kept. */
async function judgeAll(session: Session, operation: Operation): Promise<Map<string, Outcome | undefined>> {
  const walked = await walkOnce(session, operation);
  const outcomes = new Map<string, Outcome | undefined>();
  for (const [name, rule] of rulesFor(operation))
    outcomes.set(name, await outcomeOf(() => rule.judge(walked)));
  return outcomes;
}

export const profileChecks = (operation: Operation): Check[] =>
  rulesFor(operation).map(([name, rule]) =>
    check(`profile/${name}`, operation, {
      expected: rule.expected,
      spec: "The profile. If the server has changed, run --learn again",
      level: "SHOULD",
      exchangeRule: rule.needsWalk
        ? undefined
        : { appliesTo: isUsableResponse, judge: (exchange) => rule.judge(recordsOf(exchange)) },
      async run(session) {
        const outcomes = await session.once(`profile ${operation.id}`, () => judgeAll(session, operation));
        const outcome = outcomes.get(name);
        if (outcome) throw outcome;
      },
    }),
  );

/** Whether the check holds the server to an assumption that the profile has replaced. */
function isReplaced({ id, level, operation: { profile, dialect } }: Check): boolean {
  const changesLayout = profile?.recordPath !== undefined || profile?.paging !== undefined;
  if (id.startsWith("paging/"))
    return changesLayout && (level === "SHOULD" || id.includes("/page-parameter/"));
  const changesFields = profile?.fields !== undefined || Object.keys(dialect.recordNames).length > 0;
  return id.startsWith("schema/assumed/") && (changesLayout || changesFields);
}

/** A replaced check is skipped and not dropped, so that a known-failures file may still name it. */
export function yieldingToProfile(original: Check): Check {
  if (!isReplaced(original)) return original;
  const judge = (): never => skip("the checks of the area profile take its place");
  const exchangeRule = original.exchangeRule && { ...original.exchangeRule, judge };
  return { ...original, prepare: undefined, run: async () => judge(), exchangeRule };
}
