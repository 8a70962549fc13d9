// Notices when redaction may have missed something.
import { isObject } from "@threat-intel/model";
import { maskCards } from "./cards.ts";
import type { RedactionWarning } from "./types.ts";

const MAX_NAMES = 100;

const shortened = (name: string): string => maskCards(name).replace(/\p{C}/gu, "?").slice(0, 60);

export const unmatchedField = (field: string): RedactionWarning => ({
  reason: "unmatched-field",
  field,
  message: `No record had a field named "${shortened(field)}" to redact. Check the spelling.`,
});

export function noSecretRecognized(names: Set<string>): RedactionWarning {
  const fields = [...names].map(shortened).sort();
  return {
    reason: "no-secret-recognized",
    fields,
    message:
      `No field of the credentials was recognised as a secret, so a password may be in clear. Their fields are: ${fields.join(", ")}. ` +
      'Name the secret one with --redact FIELD, or give it the role "password" in a profile.',
  };
}

export const withheldText = (names: Iterable<string>): RedactionWarning => {
  const fields = [...names].map(shortened).sort();
  return {
    reason: "withheld-text",
    fields,
    message:
      `Raw text may hold a password, so it was withheld in: ${fields.join(", ")}. ` +
      `To have it as it comes, pass --keep-field ${/^[\w-]+$/.test(fields[0] ?? "") ? fields[0] : "FIELD"}. To end this warning, pass --redact instead.`,
  };
};

export const unexplainedText = (names: Iterable<string>): RedactionWarning => {
  const fields = [...names].map(shortened).sort();
  return {
    reason: "unexplained-text",
    fields,
    message:
      `Nothing explains these text fields of the credentials, and they were written as they came: ${fields.join(", ")}. ` +
      "If one holds a secret, pass --redact FIELD, or learn a profile.",
  };
};

export function addName(name: string, names: Set<string>): void {
  if (names.size < MAX_NAMES) names.add(name);
}

export function addFieldNames(record: unknown, names: Set<string>): void {
  for (const name of isObject(record) ? Object.keys(record) : []) addName(name, names);
}
