// How a request with a bad key is judged, for reads and writes alike.
import { describeResponse, type Exchange, isServerFailure, isSuccess } from "../http/exchange.ts";
import type { KeyName } from "../http/keys.ts";
import { fail, outcomeNow, skip, warn } from "../http/outcome.ts";

/** By the name of the rule that sends it. */
export const BAD_KEYS = {
  "auth/no-key": { key: "none", label: "no key" },
  "auth/wrong-key": { key: "wrong", label: "a wrong key" },
} satisfies Record<string, { key: KeyName; label: string }>;

/** Any 4xx is a refusal. */
export function judgeRefusedKey(probe: Exchange, label: string): void {
  if (probe.status === 401) return;
  if (probe.status === 429) skip("the rate limit on bad keys did not lift");
  if (isSuccess(probe) || isServerFailure(probe)) {
    fail(`a request with ${label} must be refused with a 4xx; ${describeResponse(probe)}`, probe);
  }
  warn(`a request with ${label} is refused, but not with the assumed 401; ${describeResponse(probe)}`, probe);
}

/** A refusal says nothing of the key if the same request gets it with the right key too. */
export async function judgeKeyRefusal(
  probe: Exchange,
  label: string,
  withKey: () => Promise<Exchange>,
): Promise<void> {
  const outcome = outcomeNow(() => judgeRefusedKey(probe, label));
  if (outcome?.status === "warned" && (await withKey()).status === probe.status) {
    skip(`the status is ${probe.status} with the right key too, so the key may not be what is refused`);
  }
  if (outcome) throw outcome;
}
