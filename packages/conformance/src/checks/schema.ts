import { bodyOf, type Check, check, emptyList, fail, findingOf, judgeEach, skip, warn } from "../check.ts";
import type { Operation } from "../contract.ts";
import { type Exchange, isSuccess } from "../exchange.ts";
import { fieldOf, recordsIn } from "../json.ts";
import { noInput, readingsOf } from "../readings.ts";
import { flatten, type Problem, problemsOf, summarize } from "../schema.ts";
import type { Session } from "../session.ts";
import { judgeWrite } from "../writes/cycle.ts";

/** Every answer to a valid request: each page of each walk, and each list that was read between writes. */
export async function successesOf(session: Session, operation: Operation): Promise<Exchange[]> {
  const hindrance = await findingOf(async () => {
    if (!operation.isRead) return judgeWrite(session, operation, "route/answers");
    for (const { origin, first } of await readingsOf(session, operation)) {
      if (origin === "example") skip(noInput(operation));
      bodyOf(first);
    }
  });
  const successes = session
    .answersOf(operation)
    .filter((answer) => isSuccess(answer) && !answer.call.purpose && answer.body !== "too-large");
  return successes.length > 0 ? successes : skip(hindrance?.message ?? "no answer was seen");
}

const isInRecord = (operation: Operation, { path }: Problem): boolean =>
  operation.isList && /^(data)?\[\d+\]/.test(path);

function failOn(problems: Problem[], exchange: Exchange): void {
  if (problems.length > 0) fail(summarize(problems), exchange);
}

function judgeBody(exchange: Exchange): void {
  const { operation } = exchange.call;
  if (exchange.body !== "json") {
    const { type, required, anyOf } = flatten(operation.statedSchema);
    const mayBeEmpty =
      !type && !anyOf ? true : exchange.status === 204 && !operation.isRead && !required?.length && !anyOf;
    const seen = `the body must be JSON; it is ${exchange.body === "empty" ? "empty" : "not"}`;
    (exchange.body === "empty" && mayBeEmpty ? warn : fail)(seen, exchange);
  }
  const problems = problemsOf(operation.statedSchema, exchange.json);
  failOn(
    problems.filter((problem) => !isInRecord(operation, problem)),
    exchange,
  );
  if (!/json/i.test(exchange.contentType ?? ""))
    warn("the body is JSON, but Content-Type does not say so", exchange);
}

const body = (operation: Operation): Check =>
  check("schema/body", operation, {
    expected: "The body is JSON, in the stated envelope and with the stated fields",
    spec: "Part 1, Response envelope; Part 2, Resources and their fields",
    phase: "review",
    run: async (session) => judgeEach(await successesOf(session, operation), judgeBody),
  });

const records = (operation: Operation): Check =>
  check("schema/records", operation, {
    expected: "Every record has the stated fields, of the stated types",
    spec: "Part 2, Resources and their fields",
    phase: "review",
    async run(session) {
      const answers = await successesOf(session, operation);
      const lists = answers.map(({ json }) => (operation.envelope === "page" ? fieldOf(json, "data") : json));
      if (!lists.some(Array.isArray)) skip("records not checked: they are not where the envelope has them");
      if (!lists.some((list) => Array.isArray(list) && list.length > 0)) skip(emptyList);
      for (const answer of answers) {
        const problems = problemsOf(operation.statedSchema, answer.json);
        failOn(
          problems.filter((problem) => isInRecord(operation, problem)),
          answer,
        );
      }
      const isCut = (await readingsOf(session, operation)).some(({ end }) => end === "limit");
      if (isCut) return `only the first ${session.settings.maxPages} pages were read (see --max-pages)`;
    },
  });

const assumed = (operation: Operation): Check =>
  check("schema/assumed", operation, {
    expected: "Where the specification does not show the body, it is as the contract assumes",
    spec: "Part 4, Gaps in endpoint shapes",
    level: "SHOULD",
    phase: "review",
    async run(session) {
      const answers = await successesOf(session, operation);
      for (const answer of answers) {
        if (answer.body !== "json") fail("the body is not JSON", answer);
        const stated = new Set(problemsOf(operation.statedSchema, answer.json).map(({ text }) => text));
        failOn(
          problemsOf(operation.schema, answer.json).filter(({ text }) => !stated.has(text)),
          answer,
        );
      }
      if (operation.isList && answers.every(({ json }) => recordsIn(json).length === 0)) skip(emptyList);
    },
  });

export const schemaChecks = (operation: Operation): Check[] => [
  // An open route with no stated body is a connectivity check, which may well answer in plain text.
  ...(operation.needsKey || !operation.schema["x-assumed"] ? [body(operation)] : []),
  ...(operation.isList && operation.statedRecord.type ? [records(operation)] : []),
  ...(JSON.stringify(operation.schema).includes('"x-assumed"') ? [assumed(operation)] : []),
];
