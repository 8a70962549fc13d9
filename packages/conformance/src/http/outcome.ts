// A check passes by returning. To fail, warn or skip, it throws an Outcome.
import type { Exchange } from "./exchange.ts";

type Evidence = Pick<Exchange, "request"> & Partial<Pick<Exchange, "status">>;

/** Gives the source to cite, in place of the check's own. */
export type Citation = (spec: string) => string;

/** It is no `Error`: a stack trace is slow to make, and keeps its callers' response bodies alive. */
export class Outcome {
  readonly message: string;
  readonly status: "failed" | "warned" | "skipped";
  /** The request that showed it, and its response's status. */
  readonly evidence: Evidence | undefined;
  readonly cite: Citation | undefined;

  constructor(status: Outcome["status"], message: string, evidence?: Evidence, cite?: Citation) {
    this.message = message;
    this.status = status;
    this.cite = cite;
    this.evidence = evidence && { request: evidence.request, status: evidence.status };
  }

  /** Turns a failure into a warning that gives the reason for the doubt. */
  doubted(reason: string): Outcome {
    return this.status === "failed"
      ? new Outcome("warned", `${this.message}, ${reason}`, this.evidence, this.cite)
      : this;
  }
}

/** In a SHOULD check, this becomes a warning. */
export function fail(seen: string, evidence?: Evidence, cite?: Citation): never {
  throw new Outcome("failed", seen, evidence, cite);
}

export function warn(seen: string, evidence?: Evidence, cite?: Citation): never {
  throw new Outcome("warned", seen, evidence, cite);
}

export function skip(reason: string): never {
  throw new Outcome("skipped", reason);
}

export function asOutcome(error: unknown): Outcome {
  if (error instanceof Outcome) return error;
  throw error;
}

/** Undefined means that the judge passed. */
export async function outcomeOf(judge: () => unknown): Promise<Outcome | undefined> {
  try {
    await judge();
    return undefined;
  } catch (error) {
    return asOutcome(error);
  }
}

/** The same for a synchronous judge. */
export function outcomeNow(judge: () => void): Outcome | undefined {
  try {
    judge();
    return undefined;
  } catch (error) {
    return asOutcome(error);
  }
}

/** Runs the judge. If it fails and there is a reason for doubt, it only warns. */
export function judgeWithDoubt(judge: () => void, doubt: () => string | false): void {
  const outcome = outcomeNow(judge);
  if (!outcome) return;
  const reason = outcome.status === "failed" && doubt();
  throw reason ? outcome.doubted(reason) : outcome;
}

export const severityOf = (outcome?: Pick<Outcome, "status">): number =>
  ["skipped", undefined, "warned", "failed"].indexOf(outcome?.status);

/** Keeps the first of the worst outcomes. A skip counts only if nothing else was added. */
export class WorstOutcome {
  isEmpty = true;
  #worst: Outcome | undefined;

  add(outcome: Outcome | undefined): void {
    if (this.isEmpty || severityOf(outcome) > severityOf(this.#worst)) this.#worst = outcome;
    this.isEmpty = false;
  }

  /** Runs a synchronous judge, and adds its outcome. */
  judge(judge: () => void): void {
    this.add(outcomeNow(judge));
  }

  throwUnlessPassed(): void {
    if (this.#worst) throw this.#worst;
  }
}

/** Judges every item, so that a warning on one cannot hide a failure on another. */
export async function judgeEach<Item>(items: Item[], judge: (item: Item) => unknown): Promise<void> {
  const worst = new WorstOutcome();
  for (const outcome of await Promise.all(items.map((item) => outcomeOf(() => judge(item)))))
    worst.add(outcome);
  worst.throwUnlessPassed();
}
