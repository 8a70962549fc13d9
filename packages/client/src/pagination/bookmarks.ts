// A cursor or a link reaches page n only through the pages before it. So that a loop over `page(nextPage)`
// does not start again for each page, a walk that stops early leaves a bookmark for the next call.
import type { Call } from "../calls/arguments.ts";
import type { Progress } from "./progress.ts";

const MAX_BOOKMARKS = 100;
/** Cursors expire. */
const MAX_AGE_MS = 5 * 60_000;

export interface Bookmarks {
  save(call: Call, progress: Progress): void;
  /** The walk of the same list that stopped just before this page, if there is one. It is handed out once. */
  take(call: Call, pageNumber: number): Progress | undefined;
}

const keyOf = ({ path, query, body }: Call): string => JSON.stringify([path, query, body]);

export function createBookmarks(): Bookmarks {
  const saved = new Map<string, { progress: Progress; savedAt: number }>();
  return {
    save(call, progress) {
      if (saved.size >= MAX_BOOKMARKS) saved.delete(saved.keys().next().value as string);
      saved.set(keyOf(call), { progress, savedAt: Date.now() });
    },
    take(call, pageNumber) {
      const bookmark = saved.get(keyOf(call));
      if (bookmark?.progress.position?.number !== pageNumber) return undefined;
      saved.delete(keyOf(call));
      return Date.now() - bookmark.savedAt < MAX_AGE_MS ? bookmark.progress : undefined;
    },
  };
}
