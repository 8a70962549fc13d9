// Takes the secrets out of one record: in one pass, or in two if the record repeats one.
import { type Outcome, Pass, type Redaction } from "./pass.ts";
import { MIN_REPEAT_LENGTH, mayRepeat, repeatFinder } from "./repeats.ts";
import type { Span } from "./spans.ts";
import { rewrite } from "./walk.ts";

/** What a service sends in place of a secret is not looked for elsewhere. */
const NO_SECRET = /^\W?(unknown|hidden|masked|redacted(:.*)?|not.saved)\W?$|^[*•●]+$/i;

function finderOfRepeats({ secrets, texts }: Pass): ((text: string) => Span[]) | undefined {
  const searchable = secrets.filter(
    ({ secret }) => secret.length >= MIN_REPEAT_LENGTH && !NO_SECRET.test(secret),
  );
  if (!mayRepeat(searchable, texts)) return undefined;
  const findRepeats = repeatFinder(searchable, texts);
  return texts.some((text) => findRepeats(text).length > 0) ? findRepeats : undefined;
}

export function redactRecord(
  record: unknown,
  redaction: Redaction,
): { redacted: unknown; outcomes: [Outcome, string][] } {
  const first = new Pass(redaction);
  const redacted = rewrite(record, redaction.rules, first);
  const findRepeats = finderOfRepeats(first);
  if (!findRepeats) return { redacted, outcomes: first.outcomes };
  const second = new Pass(redaction, findRepeats);
  return { redacted: rewrite(record, redaction.rules, second), outcomes: second.outcomes };
}
