// A cursor or a link reaches page n only through the pages before it. So that a loop over `page(nextPage)`
// does not start again for each page, a walk that stops early leaves a bookmark for the next call.
import type { Call } from "../calls/arguments.ts";
import type { Progress } from "./walk.ts";

const MAX_BOOKMARKS = 100;
/** Cursors expire. */
const MAX_AGE_MS = 5 * 60_000;

const keyOf = ({ path, query, body }: Call): string => JSON.stringify([path, query, body]);

export class Bookmarks {
  private readonly saved = new Map<string, { progress: Progress; savedAt: number }>();

  save(call: Call, progress: Progress): void {
    if (this.saved.size >= MAX_BOOKMARKS) this.saved.delete(this.saved.keys().next().value as string);
    this.saved.set(keyOf(call), { progress, savedAt: Date.now() });
  }

  /** The walk of the same list that stopped just before this page, if there is one. It is handed out once. */
  take(call: Call, pageNumber: number): Progress | undefined {
    const bookmark = this.saved.get(keyOf(call));
    if (bookmark?.progress.position?.number !== pageNumber) return undefined;
    this.saved.delete(keyOf(call));
    return Date.now() - bookmark.savedAt < MAX_AGE_MS ? bookmark.progress : undefined;
  }
}
