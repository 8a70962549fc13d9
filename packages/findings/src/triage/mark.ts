// Closes findings, or opens them again. It takes no lock on the folder, so it works while an export runs.

import { userInfo } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { isDay } from "@threat-intel/model";
import { FindingsError } from "../errors.ts";
import { TRIAGES, type Triage } from "../finding.ts";
import { recordReader } from "../reading/read.ts";
import { keysKnown } from "../records/login-keys.ts";
import { maskCards } from "../redact/cards.ts";
import { today } from "../store/conditions.ts";
import type { Database } from "../store/database.ts";
import { changeInTurn, openStoreToEdit } from "../store/edit.ts";
import { closeStore } from "../store/folder.ts";
import { addMark, type Mark, saveMarkedLogins } from "../store/marks.ts";
import { openStoreToRead } from "../store/open.ts";
import { checkFilter, type FindingsFilter } from "./filter.ts";
import { doubtsOf, selectRows } from "./select.ts";
import {
  findingsWithPrefixes,
  folderError,
  isIdPrefix,
  NUMBERED_FINDINGS,
  storedContexts,
} from "./stored-findings.ts";

export interface MarkOptions {
  /** Each may be any prefix that only one finding has. Give either these or `filter`. */
  ids?: readonly string[] | undefined;
  filter?: FindingsFilter | undefined;
  /** `open` lifts the mark. */
  as: Triage | "open";
  /** The day on which the mark lapses, as YYYY-MM-DD in UTC. */
  until?: string | undefined;
  note?: string | undefined;
  /** By default, the user who runs the process. */
  by?: string | undefined;
  /** Hears why the filter may find less than there is. */
  onWarning?: ((message: string) => void) | undefined;
}

const MAX_NOTE_LENGTH = 2000;
const MAX_IDS_NAMED = 5;
/** An export waits while a batch is written, and gets its turn in the pause. */
const BATCH_SIZE = 1000;
const PAUSE_MS = 20;

function refuse(message: string): never {
  throw new FindingsError(message);
}

function userName(): string {
  try {
    return process.env.SUDO_USER || userInfo().username;
  } catch {
    // A container may run as a user that has no name.
    return `user ${process.getuid?.()}`;
  }
}

function markOf({ as, until, note, by = userName() }: MarkOptions): Mark {
  if (as !== "open" && !TRIAGES.includes(as)) refuse(`--as must be one of ${TRIAGES.join(", ")}, open.`);
  if (until !== undefined && as === "open")
    refuse("--until is for a mark that lapses. Leave it out with --as open.");
  if (until !== undefined && !(isDay(until) && until > today())) {
    refuse(`--until is the day on which the mark lapses, so it must be after today, ${today()} in UTC.`);
  }
  if (note && note.length > MAX_NOTE_LENGTH) refuse(`--note may have at most ${MAX_NOTE_LENGTH} characters.`);
  return {
    time: new Date().toISOString(),
    triage: as === "open" ? null : as,
    until: until ?? null,
    author: by,
    note: note ? maskCards(note) : null,
  };
}

function numbersOfIds(store: Database, ids: readonly string[]): number[] {
  const prefixes = ids.map((id) => id.trim().toLowerCase());
  if (!prefixes.every(isIdPrefix)) {
    refuse(
      "An id has up to 32 hexadecimal digits, as threat-intel findings shows it. To mark by account or host, use --match TEXT. Nothing was marked.",
    );
  }
  const found = prefixes.length > 0 ? findingsWithPrefixes(store, prefixes) : [];
  const numbers = prefixes.map((prefix) => {
    const [first, ...others] = found.filter(({ id }) => id.startsWith(prefix));
    if (!first) refuse(`No finding has the id ${prefix}. Nothing was marked.`);
    if (others.length === 0) return first.number;
    const some = [first, ...others].slice(0, MAX_IDS_NAMED).map(({ id }) => id);
    return refuse(
      `Several ids start with ${prefix}, such as ${some.join(", ")}. Give more digits. Nothing was marked.`,
    );
  });
  return [...new Set(numbers)];
}

function chosenNumbers(folder: string, { ids, filter, onWarning }: MarkOptions): number[] {
  if (!ids === !filter) refuse("Name the findings either by their ids or with filters.");
  checkFilter(filter ?? {});
  const store = openStoreToRead(folder);
  try {
    if (ids) return numbersOfIds(store, ids);
    for (const doubt of doubtsOf(store, filter ?? {})) onWarning?.(doubt);
    const rows = selectRows<{ number: number; title: string; record: string }>(
      store,
      filter ?? {},
      "tracked.number, title, record",
    );
    return Array.from(rows, ({ number }) => number);
  } finally {
    store.close();
  }
}

async function writeMarks(store: Database, numbers: number[], mark: Mark): Promise<void> {
  const leaks = storedContexts(store).filter(({ operation }) => operation.category === "leak");
  const readers = new Map(leaks.map((context) => [context.dataset, recordReader(context)]));
  function write(batch: number[]): void {
    const rows = store.all<{ number: number; dataset: string; record: string }>(
      `SELECT tracked.number, lists.dataset, record ${NUMBERED_FINDINGS} WHERE coalesce(:triage, tracked.mark) IS NOT NULL`,
      { numbers: JSON.stringify(batch), triage: mark.triage },
    );
    for (const { number, dataset, record } of rows) {
      addMark(store, number, mark);
      const facts = mark.triage && readers.get(dataset)?.(JSON.parse(record));
      if (facts) saveMarkedLogins(store, number, keysKnown(facts));
    }
  }
  for (let start = 0; start < numbers.length; start += BATCH_SIZE) {
    if (start > 0) await sleep(PAUSE_MS);
    await changeInTurn(store, () => write(numbers.slice(start, start + BATCH_SIZE)));
  }
}

/** Returns how many findings it marked. The next export tells the outputs. It uses no network. */
export async function markFindings(folder: string, options: MarkOptions): Promise<number> {
  const mark = markOf(options);
  try {
    const numbers = chosenNumbers(folder, options);
    if (numbers.length === 0) return 0;
    const store = openStoreToEdit(folder);
    await writeMarks(store, numbers, mark).finally(() => closeStore(store));
    return numbers.length;
  } catch (error) {
    throw folderError("mark", folder, error);
  }
}
