// Moves an entry so that its value is watched at every moment: by an update, or else by a create and then a delete.
import { type AccountEntry, identityOf, type WatchlistAccount } from "../account.ts";
import type { DesiredEntry, Move } from "../plan/plan.ts";
import { type Creator, NOT_LISTED } from "./creator.ts";
import type { Writer } from "./writer.ts";
import { copiesAmong, deleteEntries, updateEntry } from "./writes.ts";

export class Mover {
  /** The moves whose entry stays, because the service stores the new one otherwise than it is sent. */
  readonly needless = new Set<Move>();
  readonly #account: WatchlistAccount;
  readonly #writer: Writer;
  readonly #creator: Creator;
  /** The kinds for which an update has been seen to move an entry. */
  readonly #provenKinds = new Set<string>();

  constructor(account: WatchlistAccount, writer: Writer, creator: Creator) {
    this.#account = account;
    this.#writer = writer;
    this.#creator = creator;
  }

  /** `settle` is called once for each move, with the reason if it was not made or not finished. */
  async moveAll(moves: Move[], settle: (move: Move, failure: string | undefined) => void): Promise<void> {
    const failures = new Map<Move, string>();
    let hasFreedQuota = false;
    for (const move of moves) {
      const failure = await this.#move(move);
      if (failure) failures.set(move, failure);
      else settle(move, undefined);
      // A change of kind makes room that an earlier move may have lacked.
      hasFreedQuota ||= !failure && failures.size > 0 && move.from.kind !== move.to.kind;
    }
    if (hasFreedQuota) return this.moveAll([...failures.keys()], settle);
    for (const [move, failure] of failures) settle(move, failure);
  }

  async #move(move: Move): Promise<string | undefined> {
    const wasUpdated = move.from.kind === move.to.kind && (await this.#update(move));
    if (wasUpdated) return undefined;
    const createFailure = await this.#create(move.to);
    if (createFailure) return `${createFailure} The entry stays where it is.`;
    const stored = this.#creator.stored.get(move.to);
    if (
      stored?.differs &&
      (stored.surplus.length > 0 || identityOf(stored.entry) !== identityOf(move.from))
    ) {
      this.needless.add(move);
      return undefined;
    }
    const deleteFailure = await this.#deleteOnceCopied(move);
    return deleteFailure && `${deleteFailure} The old entry stays.`;
  }

  /** The specification does not say that an update can change the group, so the first of each kind is checked. */
  async #update({ from, to }: Move): Promise<boolean> {
    const update = updateEntry(this.#account, from, to);
    const send = async (): Promise<void> => {
      await update.send();
      if (this.#provenKinds.has(from.kind) || (await this.#copiesOf(to)).length > 0) return;
      const problem = "The service accepted the update, but did not move the entry.";
      this.#writer.stop(update.operation, problem);
      throw new Error(problem);
    };
    const failure = await this.#writer.attempt({ ...update, send });
    if (!failure) this.#provenKinds.add(from.kind);
    return !failure;
  }

  /** An update that seemed to fail may have worked, so it looks first. */
  async #create(wanted: DesiredEntry): Promise<string | undefined> {
    const failure = await this.#creator.create(wanted, { looksFirst: true });
    await this.#creator.readBack();
    return failure?.message;
  }

  async #deleteOnceCopied({ from, to }: Move): Promise<string | undefined> {
    const remove = deleteEntries(this.#account, from.kind, new Set([from]));
    const send = async (): Promise<void> => {
      const copies = await this.#copiesOf(to);
      if (copies.length === 0) throw new Error(NOT_LISTED);
      // After a late update, the only copy is the old entry itself.
      if (copies.some((copy) => identityOf(copy) !== identityOf(from))) await remove.send();
    };
    const failure = await this.#writer.attempt({ ...remove, send });
    if (!failure) this.#creator.resume(from.kind);
    return failure;
  }

  async #copiesOf(wanted: DesiredEntry): Promise<AccountEntry[]> {
    return copiesAmong((await this.#account.listEntries(wanted.kind)).entries, wanted);
  }
}
