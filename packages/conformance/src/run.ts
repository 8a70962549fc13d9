import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Check, Finding } from "./check.ts";
import { allChecks } from "./checks/index.ts";
import { withSession } from "./connect.ts";
import { operations } from "./contract.ts";
import { CannotRunError } from "./errors.ts";
import { isSuccess } from "./exchange.ts";
import { fieldOf } from "./json.ts";
import { applyKnownFailures, readKnownFailures } from "./known-failures.ts";
import { observedOverlay } from "./observe.ts";
import type { ConformanceOptions } from "./options.ts";
import { matcher } from "./patterns.ts";
import { flagName } from "./readings.ts";
import { toHtml } from "./reports/html.ts";
import { toJunit } from "./reports/junit.ts";
import { type CheckResult, type ConformanceReport, countByStatus, scrub, toResult } from "./result.ts";
import type { Session } from "./session.ts";

export function selectChecks({ only = [], skip = [] }: ConformanceOptions): Check[] {
  const idle = [...only, ...skip].find((pattern) => !allChecks.map(({ id }) => id).some(matcher([pattern])));
  if (idle !== undefined)
    throw new CannotRunError(`No check matches "${idle}". Run with --list to see their ids.`);
  const [isWanted, isSkipped] = [matcher(only.length > 0 ? only : ["*"]), matcher(skip)];
  const checks = allChecks.filter(({ id }) => isWanted(id) && !isSkipped(id));
  if (checks.length === 0)
    throw new CannotRunError("--only and --skip leave no check to run. Widen one of them.");
  return checks;
}

const isAllowed = ({ needs }: Check, { settings }: Session): boolean => !needs || settings[needs];

async function runCheck(check: Check, session: Session): Promise<CheckResult> {
  const outcome = isAllowed(check, session)
    ? await check
        .run(session)
        .catch((error: unknown) => (error instanceof Finding ? error : Promise.reject(error)))
    : new Finding("skipped", `needs --${flagName(check.needs ?? "")}`);
  return toResult(check, outcome ?? "as expected", session.settings);
}

async function runChecks(
  checks: Check[],
  session: Session,
  { onProgress }: ConformanceOptions,
): Promise<CheckResult[]> {
  const results = new Map<Check, CheckResult>();
  for (const phase of ["read", "write", "review"]) {
    const due = checks.filter((check) => check.phase === phase);
    await Promise.all(
      due.map(async (check) => {
        results.set(check, await runCheck(check, session));
        onProgress?.(results.size, checks.length);
      }),
    );
  }
  return checks.flatMap((check) => results.get(check) ?? []);
}

/** `attempted` leaves out the checks that the run was not allowed to make. */
function verdictOf(
  { failed, skipped, passed, warned }: ConformanceReport["summary"],
  attempted: CheckResult[],
): string {
  if (failed > 0) return `FAILED: ${failed} MUST ${failed === 1 ? "check" : "checks"} failed.`;
  const isMostlySkipped = (results: CheckResult[]): boolean =>
    results.filter(({ status }) => status === "skipped").length > results.length / 2;
  const isThin = passed + warned === 0 || isMostlySkipped(attempted);
  if (isThin || isMostlySkipped(attempted.filter(({ id }) => id.startsWith("schema/records/")))) {
    const what = isThin ? "almost nothing" : "almost nothing of the records";
    return `INCONCLUSIVE: no MUST check failed, but ${what} could be checked.`;
  }
  return `PASSED: no MUST check failed${skipped > 0 ? `, of those that ran; ${skipped} checks were skipped` : ""}.`;
}

function orCannotWrite(file: string, act: () => void): void {
  try {
    act();
  } catch (error) {
    throw new CannotRunError(
      `Cannot write "${file}" (${fieldOf(error, "code")}). Name a file in a folder that can be written to.`,
    );
  }
}

/** Before the first request, so that a long run is not lost to a mistyped path. */
function checkWritable(file: string): void {
  orCannotWrite(file, () => {
    if (!file || statSync(file, { throwIfNoEntry: false })?.isDirectory()) throw { code: "not a file" };
    mkdirSync(dirname(file), { recursive: true });
    accessSync(existsSync(file) ? file : dirname(file), constants.W_OK);
  });
}

function checkFiles({ json, junit, html, observe, knownFailures }: ConformanceOptions): void {
  const taken = knownFailures === undefined ? [] : [resolve(knownFailures)];
  for (const file of [json, junit, html, observe]) {
    if (file === undefined) continue;
    if (taken.includes(resolve(file)))
      throw new CannotRunError(
        `"${file}" is named twice, and would be overwritten. Give each flag its own file.`,
      );
    taken.push(resolve(file));
    checkWritable(file);
  }
}

/** Checks a server against the specification. It resolves whatever the verdict, and rejects if it could not run. */
export async function runConformance(options: ConformanceOptions = {}): Promise<ConformanceReport> {
  const selected = selectChecks(options);
  const known = options.knownFailures === undefined ? [] : readKnownFailures(options.knownFailures);
  checkFiles(options);

  const { outcome, leftovers, session } = await withSession(options, (opened) =>
    runChecks(selected, opened, options),
  );
  const checks = applyKnownFailures(
    known,
    outcome,
    allChecks.map(({ id }) => id),
  );
  const summary = countByStatus(checks);
  const attempted = outcome.filter((_, index) => selected[index] && isAllowed(selected[index], session));
  const served = session.exchanges.filter((exchange) => isSuccess(exchange) && !exchange.call.purpose);
  const { baseUrl, apiKey } = session.settings;
  const report: ConformanceReport = {
    version: 1,
    target: options.mock ? "mock" : scrub(baseUrl, apiKey),
    verdict: verdictOf(summary, attempted),
    summary,
    operations: {
      exercised: new Set(served.map(({ call }) => call.operation)).size,
      total: operations.length,
    },
    checks,
    leftovers,
  };

  const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
  const outputs: [string | undefined, () => string][] = [
    [options.json, () => asJson(report)],
    [options.junit, () => toJunit(report)],
    [options.html, () => toHtml(report)],
    [options.observe, () => asJson(observedOverlay(served, apiKey))],
  ];
  for (const [file, render] of outputs) if (file) orCannotWrite(file, () => writeFileSync(file, render()));
  return report;
}
