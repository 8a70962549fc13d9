// What a check is, and how it ends other than by passing.
import type { Operation } from "./contract.ts";
import { describeAnswer, type Exchange, isBillingRefusal, isSuccess } from "./exchange.ts";
import type { Session } from "./session.ts";

export interface Check {
  /** `area/rule/operationId`. */
  id: string;
  level: "MUST" | "SHOULD";
  /** The sentence that it enforces. */
  expected: string;
  /** The part of the specification. */
  spec: string;
  operation: Operation;
  /** Reads come first, while the account is still. Reviews come last, and judge every answer of the run. */
  phase: "read" | "write" | "review";
  needs?: "allowWrites" | "exhaustQuota";
  /** Passes by returning, with a remark if it has one. */
  run(session: Session): Promise<Remark>;
}

// biome-ignore lint/suspicious/noConfusingVoidType: most checks return nothing
export type Remark = string | void;

type Rule = Pick<Check, "expected" | "spec" | "run"> & Partial<Pick<Check, "phase" | "needs" | "level">>;

export function check(name: string, operation: Operation, rule: Rule): Check {
  const defaults = operation.isRead
    ? ({ phase: "read" } as const)
    : ({ phase: "write", needs: "allowWrites" } as const);
  return { id: `${name}/${operation.id}`, level: "MUST", operation, ...defaults, ...rule };
}

export class Finding extends Error {
  readonly status: "failed" | "warned" | "skipped";
  readonly exchange: Exchange | undefined;

  constructor(status: Finding["status"], message: string, exchange?: Exchange) {
    super(message);
    this.status = status;
    this.exchange = exchange;
  }
}

/** Under a SHOULD, the runner makes this a warning. */
export function fail(seen: string, exchange?: Exchange): never {
  throw new Finding("failed", seen, exchange);
}

export function warn(seen: string, exchange?: Exchange): never {
  throw new Finding("warned", seen, exchange);
}

export function skip(reason: string): never {
  throw new Finding("skipped", reason);
}

export async function findingOf(judge: () => unknown): Promise<Finding | undefined> {
  try {
    await judge();
  } catch (error) {
    if (error instanceof Finding) return error;
    throw error;
  }
}

/** Judges each, so that a warning on one cannot hide a failure on another. Skips only if all do. */
export async function judgeEach<T>(items: T[], judge: (item: T) => unknown): Promise<void> {
  const findings = await Promise.all(items.map((item) => findingOf(() => judge(item))));
  const worst =
    findings.find((finding) => finding?.status === "failed") ??
    findings.find((finding) => finding?.status === "warned") ??
    (findings.every(Boolean) ? findings[0] : undefined);
  if (worst) throw worst;
}

/** A live account changes while it is read, so a comparison across requests must fail twice to count. */
export async function confirmed(
  session: Session,
  compare: (isSecondRead: boolean) => unknown,
): Promise<void> {
  const finding = await findingOf(() => compare(false));
  if (!finding) return;
  if (finding.status !== "failed") throw finding;
  await session.wait(300);
  await compare(true);
}

/** Skips when the answer says nothing about the question that was asked. */
export function skipIfHindered(exchange: Exchange): void {
  if (exchange.status === 429) skip("the rate limit did not lift");
  if (isBillingRefusal(exchange)) skip("billing denies access");
}

export function requireStatus(exchange: Exchange, status: number, when: string): void {
  if (exchange.status === status) return;
  skipIfHindered(exchange);
  fail(`${when}, the status must be ${status}; ${describeAnswer(exchange)}`, exchange);
}

/** The body of an answer that a check builds on. That it is missing is another check's finding. */
export function bodyOf(exchange: Exchange): unknown {
  skipIfHindered(exchange);
  if (!isSuccess(exchange) || exchange.body === "too-large") {
    skip(`${exchange.call.operation.id} gave no usable answer: ${describeAnswer(exchange)}`);
  }
  return exchange.json;
}

export function listOf(exchange: Exchange): unknown[] {
  const body = bodyOf(exchange);
  return Array.isArray(body) ? body : skip(`${exchange.call.operation.id} gave no array`);
}

export const emptyList = "records not checked: the list is empty";
