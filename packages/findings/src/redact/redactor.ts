import { randomBytes } from "node:crypto";
import { type Model, nearestName, type Operation, passesLuhn } from "@threat-intel/model";
import { binMatcher, isIssuedNumber } from "./card-number.ts";
import { type CardTest, maskCardField, maskCardsBy } from "./cards.ts";
import { fingerprinter } from "./fingerprint.ts";
import { formFinder } from "./forms.ts";
import { fieldKey } from "./names.ts";
import { holdsSecret, type Redaction } from "./pass.ts";
import { redactRecord } from "./record.ts";
import { hasLogins, isCredential, isLeak, type Rule, rulesFor, type Treatment } from "./rules.ts";
import type { Redactor, RedactorOptions } from "./types.ts";
import {
  addFieldNames,
  addName,
  noSecretRecognized,
  unexplainedText,
  unmatchedField,
  withheldText,
} from "./warnings.ts";

/** The longest international phone number. */
const MAX_PHONE_DIGITS = 15;

function cardMasker(watchedBins: readonly string[]): (text: string, treatment: Treatment) => string {
  const isWatched = binMatcher(watchedBins);
  const inText: CardTest = { isLikely: isIssuedNumber, isCertain: isWatched };
  const special: Partial<Record<Treatment, CardTest>> = {
    id: { isLikely: () => false, isCertain: (digits) => isWatched(digits) && passesLuhn(digits) },
    phone: { ...inText, isLikely: (digits) => digits.length > MAX_PHONE_DIGITS && isIssuedNumber(digits) },
  };
  return (text, treatment) =>
    treatment === "cardNumber"
      ? maskCardField(text, inText)
      : maskCardsBy(text, special[treatment] ?? inText);
}

function operationNamed({ operations, datasets }: Model, source: string): Operation {
  const id = datasets.find(({ name }) => name === source)?.operationId ?? source;
  const operation = operations.find((known) => known.id === id || known.clientMethod === id);
  if (operation) return operation;
  const names = [...datasets.map(({ name }) => name), ...operations.map(({ clientMethod }) => clientMethod)];
  throw new TypeError(
    `"${source}" is no dataset or client method. Did you mean "${nearestName(source, names)}"?`,
  );
}

/** `model` has the profile applied, if there is one. */
export function redactorFor(model: Model, options: RedactorOptions = {}): Redactor {
  const { key = randomBytes(32).toString("hex"), redactFields = [], keepFields = [] } = options;
  if (key === "") throw new TypeError("The redactor's key is empty. Give a random text, or leave it out.");
  const named = { redacted: new Set(redactFields.map(fieldKey)), kept: new Set(keepFields.map(fieldKey)) };
  const shared = { fingerprint: fingerprinter(key), maskCards: cardMasker(options.watchedBins ?? []) };
  const bySource = new Map<string | undefined, (record: unknown) => unknown>();
  const matchedFields = new Set<string>();
  const credentials = { fieldNames: new Set<string>(), haveSecret: false };
  const reported = { withheld: new Set<string>(), unexplained: new Set<string>() };

  function noteMatch(_value: unknown, { namedAs }: Rule): void {
    if (namedAs) matchedFields.add(namedAs);
  }

  function noteInCredential(value: unknown, rule: Rule): void {
    noteMatch(value, rule);
    credentials.haveSecret ||= typeof value !== "boolean" && holdsSecret(rule, value);
  }

  function prepare(source: string | undefined): (record: unknown) => unknown {
    const operation = source === undefined ? undefined : operationNamed(model, source);
    const isOfCredentials = isCredential(operation);
    const redaction: Redaction = {
      ...shared,
      rules: rulesFor(model, operation, named),
      isLeak: isLeak(operation),
      hasLogins: hasLogins(operation),
      observe: isOfCredentials ? noteInCredential : noteMatch,
      findForms: formFinder(isLeak(operation)),
    };
    return (record) => {
      const { redacted, outcomes } = redactRecord(record, redaction);
      for (const [outcome, field] of outcomes) {
        if (isOfCredentials || outcome === "withheld") addName(field, reported[outcome]);
      }
      if (isOfCredentials && !credentials.haveSecret) addFieldNames(redacted, credentials.fieldNames);
      return redacted;
    };
  }

  return {
    redact<Value>(record: Value, source?: string): Value {
      const redact = bySource.get(source) ?? prepare(source);
      bySource.set(source, redact);
      return redact(record) as Value;
    },
    warnings() {
      if (bySource.size === 0) return [];
      const unmatched = [...new Set(redactFields)].filter((field) => !matchedFields.has(fieldKey(field)));
      const isUnrecognized = credentials.fieldNames.size > 0 && !credentials.haveSecret;
      return [
        ...unmatched.map(unmatchedField),
        ...(isUnrecognized ? [noSecretRecognized(credentials.fieldNames)] : []),
        ...(reported.withheld.size > 0 ? [withheldText(reported.withheld)] : []),
        // The warning that no secret was recognised has named them already.
        ...(reported.unexplained.size > 0 && !isUnrecognized ? [unexplainedText(reported.unexplained)] : []),
      ];
    },
  };
}
