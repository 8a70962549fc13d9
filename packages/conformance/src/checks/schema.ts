// Whether successful responses have the stated envelope and fields.
import { flatten, type Operation, valueAt } from "@threat-intel/model";
import { readsOf } from "../discovery/reads.ts";
import { type Exchange, oncePerExchange } from "../http/exchange.ts";
import { EMPTY_LIST } from "../http/expect.ts";
import { fail, skip, warn } from "../http/outcome.ts";
import { fieldOf, recordsIn } from "../json.ts";
import type { Check } from "./check.ts";
import { responseCheck } from "./response-check.ts";
import { citationFor, type Problem, problemsOf, summarize } from "./validate.ts";

const isInRecord = (operation: Operation, { path }: Problem): boolean =>
  operation.isList && /^(data)?\[\d+\]/.test(path);

const allProblemsOf = oncePerExchange(({ request, json }) =>
  problemsOf(request.operation.success.schema, json),
);

/** A body that fits the whole schema fits its stated part. */
const statedProblemsOf = oncePerExchange((exchange) =>
  allProblemsOf(exchange).length > 0
    ? problemsOf(exchange.request.operation.success.statedSchema, exchange.json)
    : [],
);

function failOn(problems: Problem[], exchange: Exchange): void {
  if (problems.length > 0) fail(summarize(problems), exchange, citationFor(problems));
}

/** Nothing is stated of the body, or it is a write's 204 and none of its fields is stated. */
function mayBeEmpty({ request: { operation }, status }: Exchange): boolean {
  const { type, required, anyOf } = flatten(operation.success.statedSchema);
  if (anyOf) return false;
  return !type || (status === 204 && !operation.isRead && required.length === 0);
}

function inspectBody(exchange: Exchange): void {
  const { request, status, body, headers } = exchange;
  if (body === "not-json")
    fail(`the body must be JSON; the status is ${status} and the body is not JSON`, exchange);
  if (body === "empty") {
    const report = mayBeEmpty(exchange) ? warn : fail;
    report(`the body must be JSON; the status is ${status} and the body is empty`, exchange);
  }
  const envelopeProblems = statedProblemsOf(exchange).filter(
    (problem) => !isInRecord(request.operation, problem),
  );
  failOn(envelopeProblems, exchange);
  if (!/json/i.test(headers["content-type"] ?? ""))
    warn("the body is JSON, but Content-Type does not say so", exchange);
}

function inspectRecords(exchange: Exchange): void {
  const { operation } = exchange.request;
  const records = valueAt(exchange.json, operation.dialect.recordPath);
  if (!Array.isArray(records)) skip("records not checked: they are not where the envelope has them");
  if (records.length === 0) skip(EMPTY_LIST);
  const recordProblems = statedProblemsOf(exchange).filter((problem) => isInRecord(operation, problem));
  failOn(recordProblems, exchange);
}

function inspectAssumptions(exchange: Exchange): void {
  const { operation } = exchange.request;
  if (exchange.body !== "json") fail("the body is not JSON", exchange);
  const problems = allProblemsOf(exchange);
  const stated = new Set(statedProblemsOf(exchange).map(({ text }) => text));
  const assumedProblems = problems.filter(({ text }) => !stated.has(text));
  failOn(assumedProblems, exchange);
  if (operation.isList && recordsIn(operation, exchange.json).length === 0) skip(EMPTY_LIST);
}

const bodyCheck = (operation: Operation): Check =>
  responseCheck("schema/body", operation, {
    expected: "The body is JSON, in the stated envelope and with the stated fields",
    spec: "Part 1, Response envelope; Part 2, Resources and their fields",
    inspect: inspectBody,
    doubt: ({ json }) =>
      operation.envelope === "single" &&
      fieldOf(json, "data") === null &&
      "but the id may be unknown, and what that gives is not shown",
  });

const recordsCheck = (operation: Operation): Check =>
  responseCheck("schema/records", operation, {
    expected: "Every record has the stated fields, of the stated types",
    spec: "Part 2, Resources and their fields",
    inspect: inspectRecords,
    async remark(session) {
      const reads = await readsOf(session, operation);
      if (reads.every(({ end }) => end !== "limit")) return;
      return `only the first ${session.settings.maxPages} pages were read (see --max-pages)`;
    },
  });

const assumptionsCheck = (operation: Operation): Check =>
  responseCheck("schema/assumed", operation, {
    expected: "Where the specification does not show the body, it is as the contract assumes",
    spec: "Part 4, Gaps in endpoint shapes",
    level: "SHOULD",
    inspect: inspectAssumptions,
  });

export function schemaChecks(operation: Operation): Check[] {
  const { schema, statedRecord } = operation.success;
  const checks: Check[] = [];
  // An open route with no stated body is a connectivity check, which may well answer in plain text.
  if (operation.needsKey || !schema["x-assumed"]) checks.push(bodyCheck(operation));
  if (operation.isList && statedRecord.type) checks.push(recordsCheck(operation));
  if (JSON.stringify(schema).includes('"x-assumed"')) checks.push(assumptionsCheck(operation));
  return checks;
}
