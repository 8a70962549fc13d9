// Erases a person from an export folder, and keeps later runs from bringing them back.
import { damagedFile } from "../errors.ts";
import { OWNER_ONLY } from "../files/files.ts";
import { OUTPUT_FORMATS } from "../formats/names.ts";
import { recoverOutputs } from "../outputs/dataset-outputs.ts";
import { executiveMatcher } from "../reading/executives.ts";
import type { Database } from "../store/database.ts";
import { openUpgraded } from "../store/edit.ts";
import { closeStore } from "../store/folder.ts";
import { addForgotten, forgottenHashes, removeForgotten } from "../store/forgotten.ts";
import { statePath } from "../store/layout.ts";
import { lockFolder } from "../store/lock.ts";
import { checkAccess, openStoreToRead } from "../store/open.ts";
import { refreshLists } from "../store/rework.ts";
import { readState, type State } from "../store/state.ts";
import { storedWatchlists } from "../store/watchlists.ts";
import { folderError, storedContexts } from "../triage/stored-findings.ts";
import { searchFiles } from "./from-files.ts";
import { eraseFromStore, tracesOf, wipeDeletedText } from "./from-store.ts";
import { Person } from "./person.ts";
import type { ForgetOptions, ForgetSummary } from "./types.ts";

type Work<Result> = (store: Database, person: Person, state: State) => Result;

/** Unless it is a dry run, it holds the folder's lock: a run that is under way would write the person again. */
function withPerson<Result>(folder: string, account: string, dryRun: boolean, work: Work<Result>): Result {
  let store = openStoreToRead(folder);
  let unlock: (() => void) | undefined;
  try {
    const state = readState(folder);
    if (!state) throw damagedFile(statePath(folder));
    const person = new Person(state.key, account);
    if (!dryRun) {
      checkAccess(folder, "write");
      unlock = lockFolder(folder);
      const writer = openUpgraded(folder);
      store.close();
      store = writer;
    }
    return work(store, person, state);
  } catch (error) {
    throw folderError("change", folder, error);
  } finally {
    if (unlock) closeStore(store);
    else store.close();
    unlock?.();
  }
}

/**
 * Removes an account's findings and its logins in other people's, history included. The folder remembers a keyed hash,
 * by which later runs withhold it. It throws a `FindingsError` while an export runs. It is safe to repeat.
 */
export function forgetAccount(folder: string, account: string, options: ForgetOptions = {}): ForgetSummary {
  const { outputs = false, dryRun = false } = options;
  return withPerson(folder, account, dryRun, (store, person, { revealSecrets }) => {
    const contexts = storedContexts(store);
    const isWatched = executiveMatcher(storedWatchlists(store).executive ?? [])(person.account).length > 0;
    const traces = contexts.flatMap((context) => tracesOf(store, context, person));
    let storeProblem: string | undefined;
    if (!dryRun) {
      store.begin();
      // After a kill, an output finds its place by its last line, which may be about to lose its event.
      const place = {
        store,
        out: folder,
        fileMode: OWNER_ONLY,
        formats: OUTPUT_FORMATS,
        revealSecrets,
        warn() {},
      };
      for (const context of contexts) recoverOutputs(place, context);
      addForgotten(store, person.hash);
      eraseFromStore(store, person, traces);
      // A file that grows would seem to have lines that the store does not know of.
      if (outputs)
        store.run(
          "UPDATE positions SET position = json_remove(position, '$.fileSize') WHERE output LIKE '%.ndjson'",
        );
      store.commit();
      storeProblem = wipeDeletedText(store);
    }
    const files = searchFiles({ folder, store, contexts, person, rewrites: outputs && !dryRun });
    const removed = traces.filter(({ isTheirs }) => isTheirs).length;
    return { removed, edited: traces.length - removed, files, isWatched, storeProblem: storeProblem ?? null };
  });
}

/** Lets the next export bring back what the service still lists. Says whether the account was forgotten. */
export function undoForget(
  folder: string,
  account: string,
  options: Pick<ForgetOptions, "dryRun"> = {},
): boolean {
  const { dryRun = false } = options;
  return withPerson(folder, account, dryRun, (store, { hash }) => {
    const wasForgotten = forgottenHashes(store).includes(hash);
    if (dryRun || !wasForgotten) return wasForgotten;
    store.begin();
    removeForgotten(store, hash);
    refreshLists(store);
    store.commit();
    return true;
  });
}
