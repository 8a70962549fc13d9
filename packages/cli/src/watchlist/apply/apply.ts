// Carries out a plan. Wherever it stops, a value that is in the file and was watched before is still watched.

import { type AccountEntry, identityOf, type WatchlistAccount } from "../account.ts";
import { type Change, type DesiredEntry, deletesOf, type ExistingEntry, type Plan } from "../plan/plan.ts";
import { replacementsIn } from "../plan/replacements.ts";
import { Creator, NOT_LISTED } from "./creator.ts";
import { Mover } from "./mover.ts";
import type { Stored } from "./stored.ts";
import { Writer } from "./writer.ts";
import { createGroup, deleteInBatches } from "./writes.ts";

export interface Applied {
  /** The reason for each change that was not made. */
  failures: Map<Change, string>;
  /** The changes that proved needless, since the account already had what the service makes of a row. */
  kept: Set<Change>;
  stored: Map<DesiredEntry, Stored>;
  /** The account's entries, as last listed. */
  entries: AccountEntry[];
  warnings: string[];
}

export interface ApplyOptions {
  maxDeletes: number;
  /** Gets the number of changes that have been made or left out. */
  onProgress(done: number): void;
}

const NO_GROUP = "Its group could not be created.";
const MAY_BE_RESPELT =
  "It may be what the service makes of a row that could not be created or read back. If not, delete it with threat-intel api.";

class PlanRun {
  readonly #failures = new Map<Change, string>();
  readonly #kept = new Set<Change>();
  readonly #settled = new Set<Change>();
  readonly #writer = new Writer();
  readonly #account: WatchlistAccount;
  readonly #plan: Plan;
  readonly #options: ApplyOptions;
  readonly #creator: Creator;

  constructor(account: WatchlistAccount, plan: Plan, options: ApplyOptions) {
    this.#account = account;
    this.#plan = plan;
    this.#options = options;
    this.#creator = new Creator(account, this.#writer, plan.account.entries);
  }

  async apply(): Promise<Applied> {
    const { newGroups, creates, moves } = this.#plan;
    for (const group of newGroups) {
      this.#settle(group, await this.#writer.attempt(createGroup(this.#account, group)));
    }
    const missingGroup = this.#failures.size > 0 ? "Nothing is deleted while a group is missing." : undefined;
    for (const wanted of creates) if (wanted.group.id === undefined) this.#settle(wanted, NO_GROUP);
    for (const move of moves) if (move.to.group.id === undefined) this.#settle(move, NO_GROUP);

    // Deletes go before most creates, to free the quota. None of them is the last copy of a value in the file.
    const lackingRoom = await this.#createReplacements();
    const freedKinds = await this.#delete(missingGroup);
    for (const kind of freedKinds) this.#creator.resume(kind);
    // A move may need room in the quota for a moment, so it goes before those creates too.
    const mover = new Mover(this.#account, this.#writer, this.#creator);
    await mover.moveAll(this.#open(moves), (move, failure) => this.#settle(move, failure));
    for (const move of mover.needless) this.#kept.add(move);

    for (const wanted of this.#open(creates)) {
      const earlier = freedKinds.has(wanted.kind) ? undefined : lackingRoom.get(wanted);
      this.#settle(wanted, earlier ?? (await this.#creator.create(wanted))?.message);
    }
    await this.#creator.readBack(moves.map(({ to }) => to.kind));
    const { missing, stored, listed, warnings } = this.#creator;
    const before = new Set(this.#plan.account.entries.map(identityOf));
    for (const wanted of creates) {
      const found = stored.get(wanted);
      if (missing.has(wanted)) this.#failures.set(wanted, NOT_LISTED);
      else if (found?.differs && before.has(identityOf(found.entry))) this.#kept.add(wanted);
    }
    return {
      failures: this.#failures,
      kept: this.#kept,
      stored,
      entries: [...listed.values()].flat(),
      warnings,
    };
  }

  /**
   * Only a create shows what the service makes of a row, so it goes before the delete of an entry that may be just
   * that. Returns the failures that a delete may cure.
   */
  async #createReplacements(): Promise<Map<DesiredEntry, string>> {
    const replacements = replacementsIn(this.#plan);
    const lackingRoom = new Map<DesiredEntry, string>();
    const refused = new Set<DesiredEntry>();
    for (const wanted of this.#open([...replacements.keys()])) {
      const failure = await this.#creator.create(wanted);
      if (failure && failure.cause !== "other") refused.add(wanted);
      if (failure?.cause === "room") lackingRoom.set(wanted, failure.message);
      else this.#settle(wanted, failure?.message);
    }
    await this.#creator.readBack();

    const { stored } = this.#creator;
    const needed = new Set(
      [...stored.values()].flatMap(({ entry, differs }) => (differs ? identityOf(entry) : [])),
    );
    for (const entry of this.#plan.unlisted.filter((each) => needed.has(identityOf(each)))) {
      this.#kept.add(entry);
      this.#settle(entry, undefined);
    }
    const inDoubt = new Set<ExistingEntry[]>();
    for (const [wanted, { lookalikes, neighbours }] of replacements) {
      if (stored.has(wanted)) continue;
      inDoubt.add(lookalikes);
      if (!refused.has(wanted)) inDoubt.add(neighbours);
    }
    for (const entry of this.#open([...inDoubt].flat())) this.#settle(entry, MAY_BE_RESPELT);
    return lackingRoom;
  }

  /** Returns the kinds of which it deleted some. */
  async #delete(missingGroup: string | undefined): Promise<Set<string>> {
    const entries = this.#open(deletesOf(this.#plan));
    const count = this.#plan.prune ? this.#open(this.#plan.unlisted).length : 0;
    const tooMany = `There are more deletes than --max-deletes. If the file is whole, pass --max-deletes ${count}.`;
    const obstacle = missingGroup ?? (count > this.#options.maxDeletes ? tooMany : undefined);
    const failures = obstacle ? undefined : await deleteInBatches(this.#account, this.#writer, entries);
    for (const entry of entries) this.#settle(entry, obstacle ?? failures?.get(entry));
    return new Set(entries.filter((entry) => !this.#failures.has(entry)).map(({ kind }) => kind));
  }

  #open<Some extends Change>(changes: Some[]): Some[] {
    return changes.filter((change) => !this.#settled.has(change));
  }

  #settle(change: Change, failure: string | undefined): void {
    if (failure) this.#failures.set(change, failure);
    this.#options.onProgress(this.#settled.add(change).size);
  }
}

export const applyPlan = (account: WatchlistAccount, plan: Plan, options: ApplyOptions): Promise<Applied> =>
  new PlanRun(account, plan, options).apply();
