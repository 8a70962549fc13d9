import { type Fingerprint, REMOVED } from "./fingerprint.ts";

/** A password is looked for in the whole record. A card's secret leaves no fingerprint. */
export type SecretClass = "password" | "card" | "other";

export interface Secret {
  secret: string;
  class?: SecretClass | undefined;
}

/** Where a secret stands in a text. */
export interface Span extends Pick<Secret, "class"> {
  start: number;
  end: number;
  /** The secret itself, if the text has it in an escaped form. */
  secret?: string;
}

export const secretIn = (text: string, { start, end, secret }: Span): string =>
  secret ?? text.slice(start, end);

function mergeOverlaps(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = merged.at(-1);
    if (!last || span.start >= last.end) merged.push(span);
    else if (span.end > last.end) merged[merged.length - 1] = { start: last.start, end: span.end };
  }
  return merged;
}

/** `between` rewrites the text around the secrets. */
export function replaceSpans(
  text: string,
  spans: Span[],
  fingerprint: Fingerprint,
  between: (part: string) => string,
): string {
  if (spans.length === 0) return between(text);
  let result = "";
  let done = 0;
  for (const span of mergeOverlaps(spans)) {
    result += between(text.slice(done, span.start));
    result += span.class === "card" ? REMOVED : fingerprint(secretIn(text, span));
    done = span.end;
  }
  return result + between(text.slice(done));
}
