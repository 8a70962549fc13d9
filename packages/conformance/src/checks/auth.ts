import { type Check, check, fail, judgeEach, skip } from "../check.ts";
import { type Operation, watchlistOperation } from "../contract.ts";
import { describeAnswer, type Exchange, isSuccess, type KeyUse } from "../exchange.ts";
import { validCalls } from "../readings.ts";
import { judgeKeyRefusal, keyRules } from "../refusal.ts";
import type { Session } from "../session.ts";
import { judgeWrite } from "../writes/cycle.ts";

const spec = "Part 5, Authentication";

/** A request that is valid but for its key, so that no other fault of it can pass for a refusal. */
export function readWithKey(session: Session, operation: Operation, key: KeyUse): Promise<Exchange> {
  return session.once(`${key} key ${operation.id}`, async () => {
    const [call] = (await validCalls(session, operation)).calls;
    return session.send({ ...call, key });
  });
}

async function judgeRead(session: Session, operation: Operation, key: KeyUse, label: string): Promise<void> {
  const probe = await readWithKey(session, operation, key);
  await judgeKeyRefusal(probe, label, () => readWithKey(session, operation, "valid"));
}

const needsNoKey = (operation: Operation): Check =>
  check("auth/not-needed", operation, {
    expected: "It needs no key",
    spec,
    async run(session) {
      const answer = await readWithKey(session, operation, "none");
      if (isSuccess(answer)) return;
      const wantsKey =
        [401, 403].includes(answer.status) || isSuccess(await readWithKey(session, operation, "valid"));
      if (wantsKey && answer.status !== 429)
        fail(`it must answer without a key; ${describeAnswer(answer)}`, answer);
      skip(describeAnswer(answer));
    },
  });

// On one operation only: a server compares keys in one place, and many bad keys can lock an account.
const comparesWholeKey = (operation: Operation): Check =>
  check("auth/whole-key", operation, {
    expected: "An empty key, and the right key with its end cut off or added to, are refused",
    spec,
    run: (session) =>
      judgeEach<KeyUse>(["empty", "truncated", "extended"], (key) =>
        judgeRead(session, operation, key, `the key ${key}`),
      ),
  });

export function authChecks(operation: Operation): Check[] {
  if (!operation.needsKey) return [needsNoKey(operation)];
  const checks = Object.entries(keyRules).map(([name, { key, label }]) =>
    check(name, operation, {
      expected: `A request with ${label} is refused`,
      spec,
      run: (session) =>
        operation.isRead ? judgeRead(session, operation, key, label) : judgeWrite(session, operation, name),
    }),
  );
  return operation === watchlistOperation("group", "list")
    ? [...checks, comparesWholeKey(operation)]
    : checks;
}
