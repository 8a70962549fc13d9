// Creates entries and reads them back: a service may store another spelling, or another group, than it was sent.
import { setTimeout as sleep } from "node:timers/promises";
import { ApiError } from "@threat-intel/client";
import { groupBy, stringsIn } from "@threat-intel/model";
import { describeError } from "../../errors.ts";
import type { AccountEntry, WatchlistAccount } from "../account.ts";
import type { DesiredEntry } from "../plan/plan.ts";
import { lookalikeFinder } from "../spellings.ts";
import { quoted } from "../text.ts";
import { findStored, type SentEntries, type Stored } from "./stored.ts";
import type { Writer } from "./writer.ts";
import { copiesAmong, createEntry, deleteInBatches, listAll } from "./writes.ts";

export interface CreateFailure {
  message: string;
  /** `room`: a delete may let it pass. `value`: the service will not take it. */
  cause: "room" | "value" | "other";
}

export const NOT_LISTED = "The service accepted the new entry, but does not list it.";
const LISTING_DELAY_MS = 1000;

const isDuplicateRefusal = (error: unknown): boolean =>
  error instanceof ApiError &&
  error.reason === "request_refused" &&
  (error.status === 409 || stringsIn(error.body).some((text) => /already|duplicate|unique/i.test(text)));

export class Creator {
  /** What the service holds for each entry that was read back. */
  readonly stored = new Map<DesiredEntry, Stored>();
  /** The accepted entries that a listing does not show in any form. */
  readonly missing = new Set<DesiredEntry>();
  readonly warnings: string[] = [];
  /** The account's entries by kind, as last listed. */
  readonly listed: Map<string, AccountEntry[]>;
  readonly #account: WatchlistAccount;
  readonly #writer: Writer;
  readonly #unread: SentEntries = new Map();
  readonly #fullKinds = new Set<string>();

  constructor(account: WatchlistAccount, writer: Writer, entries: AccountEntry[]) {
    this.#account = account;
    this.#writer = writer;
    this.listed = groupBy(entries, ({ kind }) => kind);
  }

  async create(wanted: DesiredEntry, { looksFirst = false } = {}): Promise<CreateFailure | undefined> {
    const write = createEntry(this.#account, wanted);
    let [id, cause]: [string | undefined, CreateFailure["cause"]] = [undefined, "other"];
    const send = async (): Promise<void> => {
      if (looksFirst && copiesAmong(await listAll(this.#account, wanted.kind), wanted).length > 0) return;
      try {
        id = await write.send();
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        const isDuplicate = isDuplicateRefusal(error);
        // The service has it already, in its own spelling or in another group.
        if (isDuplicate && lookalikeFinder(this.listed.get(wanted.kind) ?? [])(wanted).length > 0) return;
        if (error.reason === "quota_reached") this.#fullKinds.add(wanted.kind);
        if (error.reason === "request_refused") cause = isDuplicate ? "room" : "value";
        throw error;
      }
    };
    const message = await this.#writer.attempt({ ...write, send, wasApplied: () => this.#isStored(wanted) });
    if (message) return { message, cause: this.#fullKinds.has(wanted.kind) ? "room" : cause };
    this.#unread.set(wanted, id);
    return undefined;
  }

  /** Lets the creates of a kind be tried again, once a delete has freed its quota. */
  resume(kind: string): void {
    if (this.#fullKinds.delete(kind)) this.#writer.resume(`create ${kind}`);
  }

  /** Lists each kind that has new entries, and `moreKinds`. A failure to read is a warning. */
  async readBack(moreKinds: string[] = []): Promise<void> {
    const unread = groupBy([...this.#unread], ([{ kind }]) => kind);
    this.#unread.clear();
    for (const kind of new Set([...unread.keys(), ...moreKinds])) {
      await this.#readBack(kind, new Map(unread.get(kind))).catch((error) => {
        this.warnings.push(
          `The ${kind} entries could not be read back, so what was stored is not known. ${describeError(error)}`,
        );
      });
    }
  }

  async #readBack(kind: string, sent: SentEntries): Promise<void> {
    const isNew = this.#newnessTest(kind);
    let listed = await listAll(this.#account, kind);
    let found = findStored(sent, listed, isNew);
    if (found.size < sent.size) {
      // A listing may come from a cache or a replica that lags.
      await sleep(LISTING_DELAY_MS);
      listed = await listAll(this.#account, kind);
      found = findStored(sent, listed, isNew);
    }
    for (const wanted of sent.keys()) if (!found.has(wanted)) this.missing.add(wanted);
    for (const [wanted, stored] of found) this.stored.set(wanted, stored);

    const surplus = new Set([...found.values()].flatMap((stored) => stored.surplus));
    const kept = await deleteInBatches(this.#account, this.#writer, [...surplus]);
    for (const [{ id, value }, failure] of kept) {
      this.warnings.push(
        `The new ${kind} entry ${id} is a duplicate of ${quoted(value)}, and stays. ${failure}`,
      );
    }
    this.listed.set(
      kind,
      listed.filter((entry) => !surplus.has(entry)),
    );
  }

  /** For a create whose response was lost. */
  async #isStored(wanted: DesiredEntry): Promise<boolean> {
    const listed = await listAll(this.#account, wanted.kind);
    if (copiesAmong(listed, wanted).length > 0) return true;
    const isNew = this.#newnessTest(wanted.kind);
    const earlier = new Map([...this.#unread].filter(([{ kind }]) => kind === wanted.kind));
    const explained = new Set(
      [...findStored(earlier, listed, isNew).values()].flatMap(({ entry, surplus }) => [entry, ...surplus]),
    );
    return lookalikeFinder(listed)(wanted).some((entry) => isNew(entry) && !explained.has(entry));
  }

  #newnessTest(kind: string): (entry: AccountEntry) => boolean {
    const known = new Set(this.listed.get(kind)?.map(({ id }) => id));
    return ({ id }) => !known.has(id);
  }
}
