import { type Operation, watchlistOperation } from "@threat-intel/model";
import { outcomeOf, skip } from "../../http/outcome.ts";
import type { Session } from "../../http/session.ts";
import type { Collection } from "../../writes/collection.ts";
import { sandboxOf } from "../../writes/sandbox.ts";
import { RESPELT } from "./create.ts";
import { judgeWrite } from "./cycle.ts";
import { judgeByIds } from "./strictness.ts";

/**
 * Runs a job that builds on a write operation, but only once a plain use of it and a plain delete have worked.
 * So one breach is reported once, and nothing is created that cannot be removed.
 */
export async function afterPlainWrites<Result>(
  session: Session,
  operation: Operation,
  job: (collection: Collection) => Promise<Result>,
): Promise<Result> {
  const kind = operation.watchlist?.kind ?? skip("the contract does not say how to undo this write");
  for (const needed of [operation, watchlistOperation(session.model, kind, "delete")]) {
    const outcome = await outcomeOf(() => judgeWrite(session, needed, "writes/shown"));
    if (outcome?.status === "skipped") throw outcome;
    // A create may warn only because the list does not show values.
    const mayWarn = needed.watchlist?.action === "create" && outcome?.message !== RESPELT;
    const isBroken = outcome?.status === "failed" || (outcome && !mayWarn);
    if (isBroken) skip(`it builds on writes/shown/${needed.id}, which did not pass`);
  }
  return sandboxOf(session).alone(kind, job);
}

export const judgeInDepth = (
  session: Session,
  operation: Operation,
  judge: (collection: Collection) => Promise<void>,
): Promise<void> =>
  afterPlainWrites(session, operation, (collection) =>
    judgeByIds(collection.watchlist, () => judge(collection)),
  );
