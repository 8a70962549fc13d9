// One pass over a record. It redacts what it can tell from each value alone, and notes what it meets.
import {
  classifyText,
  isContextName,
  isValueName,
  mayBeAPassword,
  secretKindOf,
} from "@threat-intel/profiling";
import { type Fingerprint, isRedacted, isRedactedName, MASKED, REMOVED } from "./fingerprint.ts";
import { isWithheld, kindOfText, unknownParameters } from "./raw-text.ts";
import { MIN_REPEAT_LENGTH } from "./repeats.ts";
import type { Rule, Rules, Treatment } from "./rules.ts";
import { replaceSpans, type Secret, type Span, secretIn } from "./spans.ts";
import type { Visitor } from "./walk.ts";

/** What became of a field's text, if the user should hear of it. */
export type Outcome = "withheld" | "unexplained";

/** How one kind of record is redacted. */
export interface Redaction {
  rules: Rules;
  isLeak: boolean;
  /** The records are credentials, or may hold some. */
  hasLogins: boolean;
  fingerprint: Fingerprint;
  findForms(text: string, isProse: boolean): Span[];
  maskCards(text: string, treatment: Treatment): string;
  /** Called for each value, with the rule that it falls under. */
  observe(value: unknown, rule: Rule): void;
}

/** No card is smaller. */
const SMALLEST_CARD = 1e12;
const ORDINARY_NAME = /^[a-z_]*$/i;
const ONLY_A_HOST = /^[\w-]+\.[\w.-]+$/;
const COUNT_OR_FLAG = /^(\d{1,4}|yes|no|true|false)$/i;
/** As in `Sum*****`, `Su…24` or `S*m*e*`. */
const MASK = /[*•●]{3}|^.{0,4}(x{5,}|X{5,}|#{4,}|…|\.{3}).{0,4}$|^([^*•●]?[*•●]){3,}.?$/;

const isFreeText = (text: string, treatment: Treatment): boolean =>
  treatment === "freeText" || (treatment === "url" && !ONLY_A_HOST.test(text));

export function holdsSecret({ treatment, mayBeCount }: Rule, value: unknown): boolean {
  if (treatment === "secretText" || treatment === "unexplained") return typeof value !== "number";
  if (treatment === "secret") return !(mayBeCount && COUNT_OR_FLAG.test(String(value)));
  return treatment === "cardSecret";
}

const isFieldName = ({ name, role }: Rule): boolean =>
  role !== undefined || isContextName(name) || isValueName(name) || secretKindOf(name, true) !== undefined;

/** As in `passwords: { hunter2: 3 }`. */
function isPasswordAsKey(rule: Rule, value: unknown, { keys }: Rule): boolean {
  if (!keys || classifyText(rule.name) === "known") return false;
  return (
    keys === "passwords" || mayBeAPassword(rule.name) || (typeof value !== "string" && !isFieldName(rule))
  );
}

export class Pass implements Visitor {
  readonly secrets: Secret[] = [];
  /** Those that might repeat a secret. */
  readonly texts: string[] = [];
  readonly outcomes: [Outcome, field: string][] = [];
  readonly #redaction: Redaction;
  readonly #findRepeats: ((text: string) => Span[]) | undefined;
  #secretNames: Set<string> | undefined;

  constructor(redaction: Redaction, findRepeats?: (text: string) => Span[]) {
    this.#redaction = redaction;
    this.#findRepeats = findRepeats;
  }

  value(value: unknown, rule: Rule): unknown {
    this.#redaction.observe(value, rule);
    if (rule.treatment === "kept" || value === "") return value;
    if (typeof value !== "string" && typeof value !== "number") return value;
    if (holdsSecret(rule, value)) return this.#secret(String(value), rule);
    if (typeof value === "string") return this.#text(value, rule);
    if (!Number.isInteger(value) || (value < SMALLEST_CARD && !this.#redaction.hasLogins)) return value;
    const redacted = this.#withoutSecrets(String(value), rule.treatment);
    return redacted === String(value) ? value : redacted;
  }

  name(rule: Rule, value: unknown, parent: Rule): string {
    const redacted = this.#name(rule, value, parent);
    if (redacted !== rule.name) this.#secretNames = (this.#secretNames ?? new Set<string>()).add(rule.name);
    return redacted;
  }

  #name(rule: Rule, value: unknown, parent: Rule): string {
    const { rules, hasLogins, fingerprint } = this.#redaction;
    const { name } = rule;
    const isOrdinary = ORDINARY_NAME.test(name);
    if (!isOrdinary && isRedactedName(name)) return name;
    if (isPasswordAsKey(rule, value, parent)) return this.#secret(name, { ...parent, isPassword: false });
    // Someone whose password is `password` still has a field of that name.
    if (isOrdinary && (parent === rules.facts || (this.#findRepeats && isFieldName(rule)))) return name;
    const redacted = this.#withoutSecrets(name, "identifier");
    if (hasLogins && !isOrdinary && !rule.role && kindOfText(redacted, rule) === "raw")
      return fingerprint(name);
    // The fingerprint keeps two names apart that are masked alike.
    return redacted === name ? name : `${redacted} ${fingerprint(name)}`;
  }

  #secret(secret: string, { treatment, isPassword }: Rule): string {
    if (treatment === "cardSecret") {
      this.secrets.push({ secret, class: "card" });
      return REMOVED;
    }
    this.secrets.push({ secret, class: isPassword ? "password" : "other" });
    return this.#redaction.fingerprint(secret) + (isPassword && MASK.test(secret) ? MASKED : "");
  }

  #text(text: string, rule: Rule): string {
    const { isLeak, hasLogins, fingerprint } = this.#redaction;
    if (text.startsWith(REMOVED) && isRedacted(text)) return text;
    let redacted = this.#withoutSecrets(text, rule.treatment, rule.isProse);
    if (!isLeak) return redacted;
    if (hasLogins) redacted = replaceSpans(redacted, unknownParameters(redacted), fingerprint, String);
    const kind = kindOfText(redacted, rule);
    if (isWithheld(redacted, kind, rule, hasLogins)) {
      this.#note("withheld", rule);
      return fingerprint(text);
    }
    if (kind !== "known" && !rule.role && !rule.isId) this.#note("unexplained", rule);
    return redacted;
  }

  #note(outcome: Outcome, { name }: Rule): void {
    this.outcomes.push([outcome, this.#secretNames?.has(name) ? "*" : name]);
  }

  #withoutSecrets(text: string, treatment: Treatment, isProse = false): string {
    const { findForms, isLeak, fingerprint, maskCards } = this.#redaction;
    const spans = findForms(text, isProse);
    for (const span of spans) this.secrets.push({ secret: secretIn(text, span), class: span.class });
    if (text.length >= MIN_REPEAT_LENGTH) this.texts.push(text);
    for (const span of this.#findRepeats?.(text) ?? []) {
      if (isFreeText(text, treatment) || (isLeak && span.class === "password")) spans.push(span);
    }
    if (spans.length === 0) return maskCards(text, treatment);
    return replaceSpans(text, spans, fingerprint, (part) => maskCards(part, treatment));
  }
}
