// Runs the built suite against a planted fault or a legal server, and says what went wrong, if anything did.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { type ConformanceOptions, type ConformanceReport, runConformance } from "../../dist/index.js";
import { type Json, operation } from "./contract.ts";
import type { Fault } from "./faults/fault.ts";
import { on, otherApiKey, otherAuthorization, type ServerPlan, startServer } from "./proxy.ts";

export const bin = fileURLToPath(new URL("../../bin.js", import.meta.url));

export const checkIds: string[] = execFileSync(process.execPath, [bin, "--list"], { encoding: "utf8" })
  .trim()
  .split("\n")
  .map((line) => line.split(" ")[0] ?? "");

export const everyCheck: ConformanceOptions = { exhaustQuota: true, badInput: true, otherApiKey };

export interface Trial {
  fault: Fault;
  checkId: string;
}

const operationOf = (checkId: string) => operation(checkId.split("/")[2] ?? "");

/** One trial for each check that the fault is meant to fail. */
export function trialsOf(fault: Fault): Trial[] {
  const pattern = new RegExp(`^${fault.rule.replace("*", ".*")}/`);
  const ids = checkIds.filter((id) => pattern.test(id) && (fault.where?.(operationOf(id)) ?? true));
  if (ids.length === 0) throw new Error(`No check is there to catch "${fault.name}" (${fault.rule}).`);
  return ids.map((checkId) => ({ fault, checkId }));
}

export async function runAgainst(plan: ServerPlan, options: ConformanceOptions = {}) {
  const server = await startServer(plan);
  try {
    const [before, otherBefore] = [await server.account(), await server.account(otherAuthorization)];
    const report: ConformanceReport = await runConformance({
      baseUrl: server.baseUrl,
      apiKey: server.apiKey,
      ...options,
    });
    const [after, otherAfter] = [await server.account(), await server.account(otherAuthorization)];
    return { report, requests: server.requests, before, after, otherBefore, otherAfter };
  } finally {
    await server.close();
  }
}

/** A fault is caught only by its own check: a MUST must fail, and a SHOULD must warn. */
export async function missOf({ fault, checkId }: Trial): Promise<string | undefined> {
  const target = operationOf(checkId);
  const tamper = on((each) => fault.isWide || each === target, fault.plant(target));
  const only = [checkId, ...(fault.alongside ? [`${fault.alongside}/${target.id}`] : [])];
  const { report } = await runAgainst(
    { scenario: fault.scenario, isLenient: fault.isLenient, tamper },
    { ...everyCheck, only },
  );
  const result = report.checks.find(({ id }) => id === checkId);
  if (result?.status === (result?.level === "MUST" && !fault.onlyWarns ? "failed" : "warned")) return;
  return `${checkId} ${result?.status} a server that ${fault.name}: ${result?.message}`;
}

/** A legal server must see no failure, and get both of its workspaces back as they were. */
export async function wrongsDoneTo(plan: ServerPlan, options: ConformanceOptions = {}): Promise<string[]> {
  const { report, before, after, otherBefore, otherAfter } = await runAgainst(plan, {
    ...everyCheck,
    maxCreates: 12,
    maxPages: 12,
    ...options,
  });
  const failures = report.checks
    .filter(({ status }) => status === "failed")
    .map(({ id, message }) => `${id}: ${message}`);
  const own = after.map((list) => list.filter(({ keyword }: Json) => !keyword?.startsWith("colleague")));
  return [
    ...failures,
    ...report.leftovers,
    ...(report.cutShort ? [report.verdict] : []),
    ...(isDeepStrictEqual(own, before) && !plan.leftBehind?.().length ? [] : ["the account changed"]),
    ...(isDeepStrictEqual(otherAfter, otherBefore) ? [] : ["the other workspace changed"]),
  ];
}

/** Most of a trial is the pause before a second read, so many run at once. */
export async function inPool<Item, Result>(
  items: Item[],
  size: number,
  job: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = items.entries();
  const work = async (): Promise<void> => {
    for (const [index, item] of queue) results[index] = await job(item);
  };
  await Promise.all(Array.from({ length: size }, work));
  return results;
}
