import { type Check, check, fail, findingOf, judgeEach, requireStatus, skip, warn } from "../check.ts";
import { errorSchema, type Operation, operations, type Parameter, requiredParameters } from "../contract.ts";
import { type Exchange, isFromGateway, isRefusal, mentions, quotaCodeOf } from "../exchange.ts";
import { validCalls } from "../readings.ts";
import { problemsOf, summarize } from "../schema.ts";
import type { Session } from "../session.ts";
import { judgeWrite } from "../writes/cycle.ts";
import { readWithKey } from "./auth.ts";

const spec = "Part 7, Errors";

export function withoutParameter(
  session: Session,
  operation: Operation,
  { name }: Parameter,
): Promise<Exchange> {
  return session.once(`without ${name} ${operation.id}`, async () => {
    const [call] = (await validCalls(session, operation)).calls;
    const { [name]: _left, ...params } = call.params ?? {};
    return session.send({ ...call, params, purpose: undefined });
  });
}

/** Whether every read of the operation's module gets 403 whatever it asks, as under a plan that lacks it. */
export function isModuleClosed(session: Session, { tag }: Operation): Promise<boolean> {
  return session.once(`closed ${tag}`, async () => {
    for (const operation of operations.filter((each) => each.isRead && each.tag === tag)) {
      const query = requiredParameters(operation).find((parameter) => parameter.in === "query");
      if (query && (await withoutParameter(session, operation, query)).status !== 403) return false;
      if ((await readWithKey(session, operation, "valid")).status !== 403) return false;
    }
    return true;
  });
}

export const closedModule = "the whole module is closed to the account with 403";

const missingParameter = (operation: Operation, parameter: Parameter): Check =>
  check(`errors/missing-${parameter.name}`, operation, {
    expected: `Without \`${parameter.name}\` the status is 400`,
    spec,
    level: operation.statuses[400] === "assumed" || parameter["x-assumed"] ? "SHOULD" : "MUST",
    async run(session) {
      const answer = await withoutParameter(session, operation, parameter);
      if (answer.status === 403 && (await isModuleClosed(session, operation))) skip(closedModule);
      // Where scope is not what a 403 is stated to mean, it may close this one operation.
      if (answer.status === 403 && operation.statuses[403] !== "stated") {
        const { origin } = await validCalls(session, operation);
        const isClosed =
          origin !== "example" && (await readWithKey(session, operation, "valid")).status === 403;
        if (isClosed) skip("access is denied with the parameter too");
      }
      requireStatus(answer, 400, `without ${parameter.name}`);
    },
  });

const unknownId = (operation: Operation, parameter: Parameter): Check =>
  check("errors/unknown-id", operation, {
    expected: "An id that nothing has gives 404",
    spec,
    level: "SHOULD",
    async run(session) {
      const [call] = (await validCalls(session, operation)).calls;
      const params = {
        ...call.params,
        [parameter.name]: `${parameter.example}`.replace(/\d*$/, "999999999"),
      };
      requireStatus(await session.send({ ...call, params, purpose: "unstated" }), 404, "for an unknown id");
    },
  });

function judgeErrorBody(exchange: Exchange): void {
  if (exchange.body === "too-large") skip("the error was too large to read");
  const problems =
    exchange.body === "json" ? summarize(problemsOf(errorSchema, exchange.json)) : "it is not JSON";
  if (!problems) return;
  const isExcused = isFromGateway(exchange) || exchange.wasRetried;
  (isExcused ? warn : fail)(`the ${exchange.status} must carry the error body: ${problems}`, exchange);
}

const errorBody = (operation: Operation): Check =>
  check("errors/body", operation, {
    expected: "Every error has a string `error`, and its `message`, if any, is a string",
    spec: "Part 2, Error body",
    phase: "review",
    async run(session) {
      // Draws an error, so that the check means something when it is run alone.
      if (!operation.isRead) await findingOf(() => judgeWrite(session, operation, "auth/no-key"));
      else {
        const maySendNoKey = !session.settings.isSkipped(`auth/no-key/${operation.id}`);
        await readWithKey(session, operation, maySendNoKey ? "none" : "valid");
      }
      const errors = session.answersOf(operation).filter(({ status }) => status >= 400);
      if (errors.length === 0) return operation.needsKey ? skip("no error was seen") : "it gave no error";
      await judgeEach(errors, judgeErrorBody);
    },
  });

const billing = (operation: Operation): Check =>
  check("errors/billing", operation, {
    expected: "A create that billing denies gets 403",
    spec,
    phase: "review",
    async run(session) {
      const hindrance = await findingOf(() => judgeWrite(session, operation, "route/answers"));
      const answers = session.answersOf(operation).filter(({ call }) => !call.key);
      if (answers.length === 0) skip(hindrance?.message ?? "no create was sent");
      const denials = answers.filter(
        (answer) =>
          answer.status === 402 ||
          (isRefusal(answer) && !quotaCodeOf(answer) && mentions(answer, /billing access/i)),
      );
      for (const answer of denials) {
        if (answer.status !== 403)
          fail(`when billing denies access, the status must be 403; it is ${answer.status}`, answer);
      }
      if (denials.length === 0) return "no create was denied for billing";
    },
  });

export function errorChecks(operation: Operation): Check[] {
  const required = operation.isRead ? requiredParameters(operation) : [];
  const id = operation.statuses[404] && required[0];
  return [
    ...required
      .filter((parameter) => parameter.in === "query")
      .map((each) => missingParameter(operation, each)),
    ...(id ? [unknownId(operation, id)] : []),
    ...(operation.watchlist?.action === "create" && operation.statuses[403] === "stated"
      ? [billing(operation)]
      : []),
    errorBody(operation),
  ];
}
