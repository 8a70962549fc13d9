// Keeps an ECS or OCSF line within a log shipper's limit. The store still has the whole record.
import { shortened } from "../shortened.ts";
import type { Subject } from "./subject.ts";

/** The last of the cuts below always fits in this. */
export const MIN_LINE_BYTES = 2048;

const LIST_LENGTHS = [Number.POSITIVE_INFINITY, 1024, 512, 256, 128, 64, 32, 16, 8, 4, 2];

/** Longer than an id or a time, which must stay whole. */
const SHORT_TEXT_LENGTH = 40;

/** A truncated event is marked as such, and has no copy of the record. */
type BuildEvent = (subject: Subject, isTruncated: boolean) => object;

const cutJson = (event: object, listLength: number, textLength = Number.POSITIVE_INFINITY): string =>
  JSON.stringify(event, (_key, value: unknown) => {
    if (Array.isArray(value)) return value.slice(0, listLength);
    return typeof value === "string" && value.length > textLength ? shortened(value, textLength) : value;
  });

/** Each gives up more than the one before. */
function* cutLines(subject: Subject, build: BuildEvent): Generator<string> {
  const withoutRecord = build(subject, true);
  for (const length of LIST_LENGTHS) yield cutJson(withoutRecord, length);
  // Half an address or URL would be a wrong one, so the record's values are left out, not shortened.
  const { cveId, match } = subject;
  const bare = build({ cveId, match, accounts: [], hosts: [], addresses: [] }, true);
  yield cutJson(bare, 2);
  yield cutJson(bare, 1, SHORT_TEXT_LENGTH);
}

/** `maxBytes` counts the line break too. */
export function lineWithin(maxBytes: number | undefined, subject: Subject, build: BuildEvent): string {
  const fits = (text: string): boolean => maxBytes === undefined || Buffer.byteLength(text) < maxBytes;
  let line = JSON.stringify(build(subject, false));
  if (fits(line)) return line;
  for (line of cutLines(subject, build)) if (fits(line)) break;
  return line;
}
