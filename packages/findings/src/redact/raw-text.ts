// The rule for leaked data that fails closed: text stays only if all of it is understood.
import { classifyText, mayBeAPassword, secretKindOf, type TextKind, wordsIn } from "@threat-intel/profiling";
import { FINGERPRINT_PATTERN, REMOVED } from "./fingerprint.ts";
import type { Rule } from "./rules.ts";
import { capturedSpan, decoded, scan } from "./scan.ts";
import { type Span, secretIn } from "./spans.ts";

const FINGERPRINTS = new RegExp(FINGERPRINT_PATTERN, "g");
/** Most values are a plain address, URL or time, and need no closer look. */
const COMMONEST = /^(?:[\w.+-]+@[\w.-]+\.[a-z]+|https?:\/\/[\w./-]+|[\d-]{10}T[\d:.]+Z?)$/;
const HAS_PARAMETERS = /^(?:[^\s?#/]*\/[^\s?#]*[?#]|\?)\S+$/;
const PARAMETER = /[?&#](?:[\w.%[\]-]{1,100}=)?(?![/!]|[\w.%[\]-]{1,100}=)([^\s&#]+)/dg;

/** Most other values are labels, which repeat. */
const labels = new Map<string, TextKind>();
const [MAX_LABELS, MAX_LABEL_LENGTH] = [2000, 200];

/** `text` has had its known secrets taken out. */
export function kindOfText(text: string, { isId, treatment }: Rule): TextKind {
  if (treatment === "cardNumber" || (isId && !/\s/.test(text)) || COMMONEST.test(text)) return "known";
  if (text.length > MAX_LABEL_LENGTH) return classifyText(text.replace(FINGERPRINTS, REMOVED));
  if (labels.size > MAX_LABELS) labels.clear();
  const kind = labels.get(text) ?? classifyText(text.replace(FINGERPRINTS, REMOVED));
  labels.set(text, kind);
  return kind;
}

const ADDRESS = /\w@[\w-]+\.\w/;
const NAMES = /[\p{L}_-]{2,40}/gu;

const mentionsALogin = (text: string): boolean =>
  ADDRESS.test(text) || [...new Set(text.match(NAMES))].some((name) => secretKindOf(name, false));

/** Other leaked data, such as a document, is mostly text. It is withheld only where it mentions a login. */
export function isWithheld(text: string, kind: TextKind, { isContext }: Rule, hasLogins: boolean): boolean {
  if (!hasLogins) return kind === "raw" && mentionsALogin(text);
  return kind === "raw" || (kind === "suspect" && !isContext);
}

/** A URL is a known form, but what its parameters hold is not. Taking out only those keeps the login's site. */
export function unknownParameters(text: string): Span[] {
  if (!/[?#]/.test(text) || !HAS_PARAMETERS.test(text)) return [];
  return scan(text, PARAMETER, (match) => {
    const span = decoded(text, capturedSpan(match));
    const value = secretIn(text, span).replace(FINGERPRINTS, REMOVED);
    const kind = classifyText(value);
    return kind === "known" || (kind === "plain" && !wordsIn(value).some(mayBeAPassword)) ? undefined : span;
  });
}
