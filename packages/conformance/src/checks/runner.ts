// Runs checks phase by phase. Within a phase they run side by side, and share what they read.

import { asOutcome, Outcome } from "../http/outcome.ts";
import type { Session } from "../http/session.ts";
import type { Check, Requirement } from "./check.ts";

export interface CheckRun {
  check: Check;
  /** A string is the remark of a check that passed. */
  outcome: Outcome | string;
  /** The run's options did not allow it. */
  wasNotAllowed: boolean;
  durationMs: number;
}

const REQUIREMENT_NAMES: Record<Requirement, string> = {
  allowWrites: "--allow-writes",
  exhaustQuota: "--exhaust-quota",
  badInput: "--bad-input",
  otherApiKey: "THREAT_INTEL_OTHER_API_KEY",
};

const unmetNeeds = ({ needs }: Check, { settings }: Session): string[] =>
  needs.filter((need) => !settings[need]).map((need) => REQUIREMENT_NAMES[need]);

async function runCheck(check: Check, session: Session): Promise<CheckRun> {
  const unmet = unmetNeeds(check, session);
  if (unmet.length > 0) {
    const outcome = new Outcome("skipped", `needs ${unmet.join(" and ")}`);
    return { check, outcome, wasNotAllowed: true, durationMs: 0 };
  }
  const started = performance.now();
  const outcome = await check.run(session).catch(asOutcome);
  return {
    check,
    outcome: outcome ?? "as expected",
    wasNotAllowed: false,
    durationMs: performance.now() - started,
  };
}

export async function runChecks(
  checks: Check[],
  session: Session,
  onProgress?: (done: number, total: number) => void,
): Promise<CheckRun[]> {
  for (const check of checks) check.prepare?.(session);
  const runs = new Map<Check, CheckRun>();
  const runAndCount = async (check: Check): Promise<void> => {
    runs.set(check, await runCheck(check, session));
    onProgress?.(runs.size, checks.length);
  };
  for (const phase of ["read", "write", "review"]) {
    await Promise.all(checks.filter((check) => check.phase === phase).map(runAndCount));
  }
  // A review may have read the log while another was still adding to it. This time it has nothing left to send.
  for (const run of runs.values()) {
    if (run.check.phase === "review") run.outcome = (await runCheck(run.check, session)).outcome;
  }
  await session.explainLockout();
  return checks.flatMap((check) => runs.get(check) ?? []);
}
