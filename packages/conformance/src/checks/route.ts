import { type Check, check, fail, findingOf, judgeEach, skip, skipIfHindered, warn } from "../check.ts";
import { type Operation, requiredParameters } from "../contract.ts";
import { describeAnswer, type Exchange, isInDoubt, isSuccess } from "../exchange.ts";
import { isStillListed, noInput, type Reading, readingsOf, sourceOf } from "../readings.ts";
import type { Session } from "../session.ts";
import { judgeWrite } from "../writes/cycle.ts";
import { withoutParameter } from "./errors.ts";

/** Whether the specification itself says that a listed value is a valid input. */
const hasStatedInputs = (operation: Operation): boolean =>
  requiredParameters(operation).every(
    (parameter) =>
      parameter.in === "path" &&
      !parameter.schema["x-assumed"] &&
      sourceOf(parameter)?.statedRecord["x-record-id"],
  );

/** A 404 for an input may only mean that nothing is known of it. A 404 without the input means no route. */
async function isGone(session: Session, { call, status }: Exchange): Promise<boolean> {
  if (status === 405) return true;
  if (status !== 404 && status !== 410) return false;
  const required = requiredParameters(call.operation);
  const query = required.find((parameter) => parameter.in === "query");
  return query
    ? (await withoutParameter(session, call.operation, query)).status === status
    : required.length === 0;
}

async function judgeRead(session: Session, { first, origin }: Reading): Promise<void> {
  const { operation } = first.call;
  const { status } = first;
  const seen = `a valid request must get ${operation.exactStatus ?? "a 2xx"}; ${describeAnswer(first)}`;
  if (await isGone(session, first)) fail(seen, first);
  if (origin === "example") skip(noInput(operation));
  if (first.body === "too-large") warn(describeAnswer(first), first);
  if (operation.exactStatus ? status === operation.exactStatus : isSuccess(first)) return;
  if (!operation.needsKey && status !== 429) fail(seen, first);
  skipIfHindered(first);
  if (status === 403)
    warn("access is denied with 403, so nothing that this operation returns was checked", first);
  if (status < 400 || status === 401 || isInDoubt(first)) fail(seen, first);

  const takesUnknownParameters = operation.parameters.some((parameter) => parameter["x-assumed"]);
  const mustAccept = operation.exactStatus || (hasStatedInputs(operation) && !takesUnknownParameters);
  const isValid =
    origin === "none-needed" || (origin === "listed" && (await isStillListed(session, first.call)));
  if (mustAccept && isValid) fail(seen, first);
  warn(`${describeAnswer(first)}; the specification does not show all that a valid request needs`, first);
}

function judgeTrouble(exchange: Exchange): void {
  const seen = describeAnswer(exchange);
  if (exchange.wasRetried) warn(`${seen}, but that cleared on a retry`, exchange);

  // A create that took effect is not sent again, and a gateway may have lost its answer.
  if (exchange.call.mayRepeat && !exchange.followsDoubt && exchange.status !== 500) warn(seen, exchange);
  fail(`a documented route must answer, and not with a 5xx; ${seen}`, exchange);
}

export const routeChecks = (operation: Operation): Check[] => [
  check("route/answers", operation, {
    expected: `A valid request gets ${operation.exactStatus ?? "a 2xx"}, and no request gets a 5xx`,
    spec: "Part 4, Endpoints",
    phase: "review",
    async run(session) {
      const finding = await findingOf(async () =>
        operation.isRead
          ? judgeEach(await readingsOf(session, operation), (reading) => judgeRead(session, reading))
          : judgeWrite(session, operation, "route/answers"),
      );
      if (finding?.status === "failed") throw finding;
      await judgeEach(session.answersOf(operation).filter(isInDoubt), judgeTrouble);
      if (finding) throw finding;
    },
  }),
];
