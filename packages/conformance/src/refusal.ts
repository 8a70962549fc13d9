import { fail, skip, warn } from "./check.ts";
import { describeAnswer, type Exchange, isInDoubt, isSuccess, type KeyUse } from "./exchange.ts";

export const keyRules = {
  "auth/no-key": { key: "none", label: "no key" },
  "auth/wrong-key": { key: "wrong", label: "a wrong key" },
} satisfies Record<string, { key: KeyUse; label: string }>;

/** Any 4xx is a refusal, unless the same request gets it with the right key too. */
export async function judgeKeyRefusal(
  probe: Exchange,
  label: string,
  withKey: () => Promise<Exchange>,
): Promise<void> {
  if (probe.status === 401) return;
  if (probe.status === 429) skip("the rate limit did not lift");
  if (isSuccess(probe) || isInDoubt(probe)) {
    fail(`a request with ${label} must be refused with a 4xx; ${describeAnswer(probe)}`, probe);
  }
  if ((await withKey()).status === probe.status) {
    skip(`the status is ${probe.status} with the right key too, so the key may not be what is refused`);
  }
  warn(`a request with ${label} is refused, but not with the assumed 401; ${describeAnswer(probe)}`, probe);
}
