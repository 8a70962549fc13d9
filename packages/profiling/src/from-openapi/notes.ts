// What an import has to tell the user besides the profile itself.

import type { Place } from "@threat-intel/model";
import { formatCount } from "@threat-intel/text/counts";

export interface Note {
  /**
   * - `disagreement`: the document contradicts the contract.
   * - `assumption`: the profile says more than the document proves.
   * - `gap`: the document does not say, and so the profile does not.
   */
  kind: "disagreement" | "assumption" | "gap";
  /** An operation id, a kind of entry, or "The document". */
  subject: string;
  text: string;
  /** The place in the profile to check or to fill in. */
  place?: Place;
}

/** Takes notes about one subject. `keys` lead on from the subject's own place in the profile. */
export type Noter = (kind: Note["kind"], text: string, ...keys: string[]) => void;

export const noterFor =
  (notes: Note[], subject: string, place?: Place): Noter =>
  (kind, text, ...keys) =>
    void notes.push({ kind, subject, text, place: place && [...place, ...keys] });

const MAX_NAMES = 8;
const MAX_NAME_LENGTH = 80;

/** Names from the document, for a message. */
export function listed(names: readonly string[]): string {
  const shown = names.slice(0, MAX_NAMES).map((name) => JSON.stringify(name.slice(0, MAX_NAME_LENGTH)));
  const more = names.length - shown.length;
  return shown.join(", ") + (more > 0 ? ` and ${formatCount(more)} more` : "");
}
