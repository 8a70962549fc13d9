import {
  type Check,
  check,
  type Finding,
  fail,
  findingOf,
  judgeEach,
  skip,
  skipIfHindered,
  warn,
} from "../check.ts";
import { entryKinds, type Operation } from "../contract.ts";
import { describeAnswer, type Exchange, isRefusal, isSuccess, mentions, quotaCodeOf } from "../exchange.ts";
import type { Session } from "../session.ts";
import type { Collection, Write } from "../writes/collection.ts";
import { judgeWrite } from "../writes/cycle.ts";
import { sandboxOf } from "../writes/sandbox.ts";
import { judgeNothingStored } from "../writes/steps.ts";

const spec = "Part 7, Errors; Part 8, Limits";

interface Filled {
  refusal: Exchange;
  stored: Finding | undefined;
  /** The create that followed the delete of one entry, if the suite had one to delete. */
  retry: Exchange | undefined;
}

/** A server may have other conflicts than a quota. A bare "Conflict" names none. */
const namesOtherConflict = (answer: Exchange): boolean =>
  mentions(answer, /duplicate|exists|taken|in use|belongs|owned|reserved|already (\w+ed|on|in)\b/i) &&
  !mentions(answer, /quota|limit|maximum|reached|exceed|too many|full/i);

function judgeCode(answer: Exchange, code: string | undefined): void {
  const given = quotaCodeOf(answer);
  if (given && answer.status !== 409) fail(`${given} must come with 409; ${describeAnswer(answer)}`, answer);
  if (given && given !== code) fail(`${given} is the code of another kind's quota`, answer);
  // A 409 for a bad key is a refusal of the key.
  if (given || !code || answer.status !== 409 || answer.call.key) return;
  if (namesOtherConflict(answer)) warn("a create got 409 for another cause than the quota", answer);
  fail(`the error of a 409 must be ${code}; it is not`, answer);
}

async function fill(session: Session, collection: Collection): Promise<Filled> {
  const { maxCreates } = session.settings;
  let last: Write | undefined;
  for (let count = 0; count < maxCreates && !last; count++) {
    const write = await collection.create();
    if (!isSuccess(write.exchange) || quotaCodeOf(write.exchange)) last = write;
    // A heap of entries that cannot be removed would be harm.
    else if (count === 0 && !(await canRemove(collection)))
      skip("the suite's own entry could not be removed, so no more were made");
  }
  if (!last) skip(`the quota was not reached in ${maxCreates} creates (see --max-creates)`);
  const refused = last;
  const stored = await findingOf(() => judgeNothingStored(collection, [refused]));
  const [id] = (await collection.list()).ids;
  const hasRoom = id !== undefined && isSuccess(await collection.delete([id]));
  if (hasRoom) collection.forget([id]);
  return {
    refusal: refused.exchange,
    stored,
    retry: hasRoom ? (await collection.create()).exchange : undefined,
  };
}

async function canRemove(collection: Collection): Promise<boolean> {
  return (await collection.list()).ids.length > 0 && (await collection.removeOwn()).length === 0;
}

function judgeRefusal({ refusal, retry }: Filled, code: string): void {
  judgeCode(refusal, code);
  if (refusal.status === 409) return;
  // Whatever it calls itself, a refusal that lifts when an entry is deleted is a quota.
  const liftsWithRoom = retry !== undefined && isSuccess(retry) && refusal.status !== 429;
  if (isRefusal(refusal) && liftsWithRoom)
    fail(`at the quota, the status must be 409; ${describeAnswer(refusal)}`, refusal);
  skipIfHindered(refusal);
  skip(`a create was not accepted, for no cause that is known to be the quota: ${describeAnswer(refusal)}`);
}

function judgeFreed({ refusal, retry }: Filled): void {
  if (!quotaCodeOf(refusal)) skip("no quota refusal was seen");
  if (!retry) skip("the account was at its quota already");
  if (!isSuccess(retry)) fail(`after a delete there is room for one more; ${describeAnswer(retry)}`, retry);
}

export function quotaChecks(operation: Operation): Check[] {
  const { kind = "", action } = operation.watchlist ?? {};
  if (action !== "create" || !entryKinds[kind]) return [];
  const code = entryKinds[kind].quotaCode;
  const seenCodes = check("quota/code", operation, {
    expected: code
      ? `A 409 has the error ${code}, and no quota code comes otherwise`
      : "No other kind's quota code is given",
    spec,
    phase: "review",
    async run(session) {
      const hindrance = await findingOf(() => judgeWrite(session, operation, "route/answers"));
      const answers = session.answersOf(operation);
      if (answers.length === 0) skip(hindrance?.message ?? "no create was sent");
      await judgeEach(answers, (answer) => judgeCode(answer, code));
    },
  });
  if (!code) return [seenCodes];
  const whenFull = (name: string, expected: string, judge: (filled: Filled) => void): Check =>
    check(`quota/${name}`, operation, {
      expected,
      spec,
      needs: "exhaustQuota",
      run: async (session) =>
        judge(
          await session.once(`fill ${kind}`, () =>
            sandboxOf(session).alone(kind, (collection) => fill(session, collection)),
          ),
        ),
    });
  return [
    seenCodes,
    whenFull("refusal", `At the quota, a create gets 409 with the error ${code}`, (filled) =>
      judgeRefusal(filled, code),
    ),
    whenFull("stores-nothing", "A create that the quota refuses stores nothing", ({ stored }) => {
      if (stored) throw stored;
    }),
    { ...whenFull("freed", "A delete makes room under the quota", judgeFreed), level: "SHOULD" },
  ];
}
