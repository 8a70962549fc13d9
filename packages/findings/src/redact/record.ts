// Takes the secrets out of one record.
import type { FieldTree } from "../field-tree.ts";
import { type Fingerprint, isRedacted, isRedactedName, MASKED, REMOVED } from "./fingerprint.ts";
import { formFinder } from "./forms.ts";
import { MIN_REPEAT_LENGTH, mayRepeat, repeatFinder, type Secret } from "./repeats.ts";
import type { Rule, Treatment } from "./rules.ts";
import { replaceSpans, type Span, secretIn } from "./spans.ts";
import { rewrite } from "./walk.ts";

export interface RecordRedaction {
  rules: FieldTree<Rule>;
  isLeak: boolean;
  fingerprint: Fingerprint;
  maskCards(text: string, treatment: Treatment): string;
  /** Called for each value, with the rule that it falls under. */
  observe(value: unknown, rule: Rule): void;
}

/** No card is smaller. */
const SMALLEST_CARD = 1e12;
const ORDINARY_NAME = /^[a-z_]*$/i;
const ONLY_A_HOST = /^[\w-]+\.[\w.-]+$/;

const isFreeText = (text: string, treatment: Treatment): boolean =>
  treatment === "freeText" || (treatment === "url" && !ONLY_A_HOST.test(text));

export const holdsSecret = (treatment: Treatment, value: unknown): boolean =>
  treatment === "secret" ||
  treatment === "cardSecret" ||
  (typeof value !== "number" && (treatment === "secretText" || treatment === "unexplained"));

export function recordRedactor(redaction: RecordRedaction): (record: unknown) => unknown {
  const { rules, fingerprint, maskCards, observe } = redaction;
  const findForms = formFinder(redaction.isLeak);

  const withoutSpans = (text: string, spans: Span[], treatment: Treatment): string =>
    spans.length === 0
      ? maskCards(text, treatment)
      : replaceSpans(text, spans, fingerprint, (part) => maskCards(part, treatment));

  function redactName(name: string): string {
    if (ORDINARY_NAME.test(name) || isRedactedName(name)) return name;
    const redacted = withoutSpans(name, findForms(name), "identifier");
    // The fingerprint keeps two names apart that are masked alike.
    return redacted === name ? name : `${redacted} ${fingerprint(name)}`;
  }

  /** One pass over the record. It also gives the secrets that it met, and the text that might repeat them. */
  function pass(record: unknown, findRepeats?: (text: string) => Span[]) {
    const secrets: Secret[] = [];
    const freeTexts: string[] = [];

    function redactText(text: string, treatment: Treatment): string {
      const forms = findForms(text);
      for (const span of forms)
        secrets.push({ secret: secretIn(text, span), isCardSecret: span.isCardSecret });
      if (!isFreeText(text, treatment)) return withoutSpans(text, forms, treatment);
      if (text.length >= MIN_REPEAT_LENGTH) freeTexts.push(text);
      return withoutSpans(text, findRepeats ? forms.concat(findRepeats(text)) : forms, treatment);
    }

    function redactValue(value: unknown, rule: Rule): unknown {
      observe(value, rule);
      const { treatment } = rule;
      if (treatment === "kept" || value === "") return value;
      if (typeof value !== "string" && typeof value !== "number") return value;
      if (holdsSecret(treatment, value)) {
        const isCardSecret = treatment === "cardSecret";
        secrets.push({ secret: String(value), isCardSecret });
        if (isCardSecret) return REMOVED;
        return fingerprint(String(value)) + (/[*•●]{3}/.test(String(value)) ? MASKED : "");
      }
      if (typeof value === "string") return redactText(value, treatment);
      if (value < SMALLEST_CARD || !Number.isInteger(value)) return value;
      const masked = maskCards(String(value), treatment);
      return masked === String(value) ? value : masked;
    }

    return { redacted: rewrite(record, rules, { value: redactValue, name: redactName }), secrets, freeTexts };
  }

  return (record) => {
    const { redacted, secrets, freeTexts } = pass(record);
    const searchable = secrets.filter(
      ({ secret }) => secret.length >= MIN_REPEAT_LENGTH && !isRedacted(secret),
    );
    if (!mayRepeat(searchable, freeTexts)) return redacted;
    const findRepeats = repeatFinder(searchable, freeTexts);
    return freeTexts.some((text) => findRepeats(text).length > 0)
      ? pass(record, findRepeats).redacted
      : redacted;
  };
}
