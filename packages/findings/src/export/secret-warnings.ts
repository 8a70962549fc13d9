// What a run says at its end about the secrets that it may have missed, or could not yet remove.
import { unexplainedText } from "../redact/warnings.ts";
import { storePath } from "../store/layout.ts";
import { savePosition, storedPosition } from "../store/positions.ts";
import { purgeOldText } from "../store/rework.ts";
import type { Run } from "./run.ts";

const NAMED_FIELDS = "unexplained fields";

/** A folder names each field once, so that a nightly job does not say the same every night. */
function warnOfUnexplained({ store, settings, committer }: Run, fields: string[]): void {
  const named = storedPosition<string[]>(store, NAMED_FIELDS) ?? [];
  const unnamed = fields.filter((field) => !named.includes(field));
  if (unnamed.length === 0) return;
  settings.warn(unexplainedText(unnamed).message);
  committer.commit(() => savePosition(store, NAMED_FIELDS, [...named, ...unnamed]));
}

function warnOfRedaction(run: Run): void {
  const { redactor, settings } = run;
  for (const warning of redactor.warnings()) {
    // A name that the folder only remembers may belong to a dataset that this run left out.
    if (warning.reason === "unmatched-field" && !settings.redactFields.includes(warning.field)) continue;
    if (warning.reason === "unexplained-text") warnOfUnexplained(run, warning.fields);
    else settings.warn(warning.message);
  }
}

export function warnOfSecrets(run: Run): void {
  const { store, settings, committer } = run;
  if (!settings.revealSecrets) warnOfRedaction(run);
  if (committer.failure || purgeOldText(store)) return;
  settings.warn(
    `Another program is reading ${storePath(settings.out)}, so values that are now redacted are still in that file in clear. Close it, and export again.`,
  );
}
