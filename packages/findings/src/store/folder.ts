// Opens an export folder for a run: creates, locks, checks and, if need be, upgrades it.
import { chmodSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { describeDiskFailure, FindingsError } from "../errors.ts";
import { sizeOf } from "../files/files.ts";
import { outputName } from "../formats/names.ts";
import { fieldKey } from "../redact/names.ts";
import type { Database } from "./database.ts";
import { stateFolder } from "./layout.ts";
import { lockFolder } from "./lock.ts";
import { openStoreToWrite } from "./open.ts";
import { FORMAT_VERSION } from "./schema.ts";
import { newState, readState, type State, writeState } from "./state.ts";
import { importVersion1, refuseVersion1Run, removeVersion1Files, version1Files } from "./version-1.ts";

export interface FolderOptions {
  out: string;
  revealSecrets: boolean;
  redactFields: readonly string[];
  keepFields: readonly string[];
  ignoreFields: readonly string[];
  fileMode: number;
  warn(message: string): void;
}

export interface Folder {
  store: Database;
  state: State;
  close(): void;
}

/** Whoever may read the output files may also enter a new folder. The state stays the owner's. */
export function createFolder({ out, fileMode }: FolderOptions): void {
  const isNew = !existsSync(out);
  mkdirSync(stateFolder(out), { recursive: true, mode: 0o700 });
  const readers = fileMode & 0o044;
  if (isNew && readers) chmodSync(out, 0o700 | readers | (readers >> 2));
}

const stateIsGone = (leftOver: string): FindingsError =>
  new FindingsError(
    `${leftOver} exists, but the folder's state.json is gone, so every record would be doubled. Restore it, or export into a new folder.`,
  );

function refuseUsedFolder(out: string, datasets: string[]): void {
  const outputs = datasets.map((dataset) => join(out, outputName(dataset, "raw")));
  const leftOver = [...outputs, ...version1Files(out)].find(sizeOf);
  if (leftOver) throw stateIsGone(leftOver);
}

const union = (known: readonly string[], more: readonly string[]): string[] => [
  ...new Set([...known, ...more]),
];

/** Once named, a field stays secret or ignored: a later run that forgets the flag must not write it. */
function withChoices(saved: State, options: FolderOptions): State {
  if (saved.revealSecrets !== options.revealSecrets) {
    const [how, remedy] = saved.revealSecrets ? ["with", "Pass the flag"] : ["without", "Leave the flag out"];
    throw new FindingsError(
      `${options.out} was started ${how} --reveal-secrets, and cannot change. ${remedy}, or export into a new folder.`,
    );
  }
  const redactFields = union(saved.redactFields, options.redactFields.map(fieldKey));
  for (const field of options.keepFields.filter((name) => redactFields.includes(fieldKey(name)))) {
    options.warn(`--keep-field has no effect on "${field}", which --redact has named for this folder.`);
  }
  const ignoreFields = union(saved.ignoreFields, options.ignoreFields);
  return { ...saved, version: FORMAT_VERSION, redactFields, ignoreFields };
}

/** The order makes it safe under a kill: the store is complete before state.json says that there is one. */
function openLocked(options: FolderOptions, datasets: string[]): Omit<Folder, "close"> {
  const { out, warn } = options;
  refuseVersion1Run(out);
  const saved = readState(out);
  if (!saved) refuseUsedFolder(out, datasets);
  const state = withChoices(saved ?? newState(options.revealSecrets), options);
  const store = openStoreToWrite(out, { mayCreate: !saved || saved.version === 1 });
  try {
    if (!saved && store.number("SELECT count(*) FROM runs") > 0) throw stateIsGone("A findings store");
    if (saved?.version === 1) {
      store.begin();
      for (const dataset of datasets) importVersion1(store, out, dataset, warn);
      store.commit();
    }
    if (JSON.stringify(state) !== JSON.stringify(saved)) writeState(out, state);
    removeVersion1Files(out);
  } catch (error) {
    store.close();
    throw error;
  }
  if (saved && state.redactFields.length > saved.redactFields.length) {
    warn(
      `--redact applies from now on. What is already in the output files of ${out} keeps that field in clear: to be rid of it, delete them.`,
    );
  }
  return { store, state };
}

export function closeStore(store: Database): void {
  store.rollBack();
  try {
    // Empties the write-ahead log, so that the one file is a whole copy. It does not wait for a reader.
    store.execute("PRAGMA busy_timeout = 0; PRAGMA main.wal_checkpoint(TRUNCATE);");
  } catch {
    // On a full disk the log stays, and SQLite reads it at the next opening.
  }
  store.close();
}

export const unusableFolder = (out: string, error: unknown): FindingsError =>
  error instanceof FindingsError
    ? error
    : new FindingsError(`Cannot use ${out} as the export folder: ${describeDiskFailure(error)} Check --out.`);

/** `datasets` names every dataset that the folder may hold. */
export function openFolder(options: FolderOptions, datasets: string[]): Folder {
  let unlock = (): void => {};
  try {
    createFolder(options);
    unlock = lockFolder(options.out);
    const { store, state } = openLocked(options, datasets);
    const close = (): void => {
      closeStore(store);
      unlock();
    };
    return { store, state, close };
  } catch (error) {
    unlock();
    throw unusableFolder(options.out, error);
  }
}
