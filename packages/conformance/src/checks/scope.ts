import {
  type Check,
  check,
  confirmed,
  fail,
  listOf,
  requireStatus,
  skip,
  skipIfHindered,
  warn,
} from "../check.ts";
import { type Operation, type Parameter, watchlistOperation } from "../contract.ts";
import { type Call, describeAnswer, type Exchange, isSuccess } from "../exchange.ts";
import { stringsIn } from "../json.ts";
import { isStillListed, noInput, readingsOf, validCalls } from "../readings.ts";
import type { Session } from "../session.ts";
import { reservedValue } from "../writes/reserved.ts";
import { sandboxOf } from "../writes/sandbox.ts";
import { closedModule, isModuleClosed } from "./errors.ts";

const spec = "Part 5, Authorization scope";

/** For a server that takes no reserved BIN for a BIN at all: those of the card schemes' test numbers. */
const testBins = ["411111", "41111111", "555555", "55555555"];
const isMalformed = ({ status }: Exchange): boolean => status === 400 || status === 422;

async function callWith(
  session: Session,
  operation: Operation,
  parameter: Parameter,
  value: string,
): Promise<Call> {
  const [call] = (await validCalls(session, operation)).calls;
  const params = { ...call.params, [parameter.name]: `${parameter["x-value-from"]?.prefix ?? ""}${value}` };
  return { ...call, params, purpose: operation.statuses[403] === "stated" ? undefined : "unstated" };
}

async function judgeOutside(
  session: Session,
  operation: Operation,
  parameter: Parameter,
  kind: string,
): Promise<void> {
  const list = await session.once(`scope ${kind}`, () =>
    session.send({ operation: watchlistOperation(kind, "list") }),
  );
  const taken = stringsIn(listOf(list));
  // A watched domain may cover its subdomains, so this one is under none.
  const value = reservedValue(kind, "unwatched", taken).replace(/\.example\.com$/, ".example");
  const ask = async (each: string): Promise<Exchange> =>
    session.send(await callWith(session, operation, parameter, each));
  let answer = await ask(value);
  const isUnwatched = (bin: string): boolean => !taken.some((text) => text.startsWith(bin.slice(0, 6)));
  for (const bin of /^\d+$/.test(value) ? testBins.filter(isUnwatched) : [])
    if (isMalformed(answer)) answer = await ask(bin);
  skipIfHindered(answer);
  requireStatus(answer, 403, `for a ${kind} that is on no watchlist`);
}

async function judgeInside(session: Session, operation: Operation, kind: string): Promise<void> {
  const readings = await readingsOf(session, operation);
  if (readings.some(({ origin }) => origin === "example")) skip(noInput(operation));
  const refused = readings.filter(({ first }) => first.status === 403);
  for (const { first, origin } of refused) {
    skipIfHindered(first);
    if (await isModuleClosed(session, operation)) skip(closedModule);
    if (origin !== "listed" || !(await isStillListed(session, first.call))) continue;
    // An entry may be in a state that grants nothing yet, so one refusal among grants only warns.
    const report = refused.length === readings.length ? fail : warn;
    report(`a ${kind} that is on a watchlist must be served; ${describeAnswer(first)}`, first);
  }
  if (!readings.some(({ first }) => isSuccess(first))) skip(`no ${kind} was served`);
}

function judgeFollows(
  session: Session,
  operation: Operation,
  parameter: Parameter,
  kind: string,
): Promise<void> {
  return sandboxOf(session).alone(kind, async (collection) => {
    const { value, exchange } = await collection.create();
    if (!isSuccess(exchange)) skip(`no ${kind} could be added: ${describeAnswer(exchange)}`);
    if (!(await collection.isListed(value))) skip(`the new ${kind} is not listed`);
    const call = await callWith(session, operation, parameter, value);
    await confirmed(session, async () => {
      const answer = await session.send(call);
      skipIfHindered(answer);
      if (isMalformed(answer)) skip(`the suite's ${kind} is refused as a query with ${answer.status}`);
      if (answer.status !== 403) return;
      if (await isModuleClosed(session, operation)) skip(closedModule);
      fail(`a ${kind} that was just added must be served; the status is 403`, answer);
    });
    await collection.removeOwn();
    if (await collection.isListed(value)) skip(`the new ${kind} could not be removed`);
    await confirmed(session, async () =>
      requireStatus(await session.send(call), 403, `once the ${kind} is removed`),
    );
  });
}

export function scopeChecks(operation: Operation): Check[] {
  const parameter = operation.parameters.find((each) => each["x-scope"]);
  const kind = parameter?.["x-scope"];
  if (!parameter || !kind || !operation.isRead) return [];
  const level = operation.statuses[403] === "stated" ? "MUST" : "SHOULD";
  const rule = (name: string, expected: string, run: Check["run"]): Check =>
    check(`scope/${name}`, operation, { expected, spec, level, run });
  return [
    rule("outside", `A ${kind} that is on no watchlist gives 403`, (session) =>
      judgeOutside(session, operation, parameter, kind),
    ),
    rule("inside", `A ${kind} that is on a watchlist is served`, (session) =>
      judgeInside(session, operation, kind),
    ),
    {
      ...rule("follows", `Adding a ${kind} opens its data, and removing it closes it`, (session) =>
        judgeFollows(session, operation, parameter, kind),
      ),
      phase: "write",
      needs: "allowWrites",
    },
  ];
}
