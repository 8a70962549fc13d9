// How one dataset's records are compared, identified, redacted and described.

import type { JsonObject } from "@threat-intel/model";
import { asObject, type Description, describerFor } from "../describe/describe.ts";
import { hashOfSources, type LabelSources } from "../describe/labels.ts";
import type { DatasetContext } from "../reading/context.ts";
import type { RecordFacts } from "../reading/facts.ts";
import { placeholderMatcher } from "../reading/placeholders.ts";
import { type ReadRecord, recordReader } from "../reading/read.ts";
import { comparableJson, type Ignored, ignoredIn } from "../records/comparable.ts";
import { type Hasher, hasherFor } from "../records/hashes.ts";
import { type Identity, identityOf } from "../records/identity.ts";
import { fingerprinter } from "../redact/fingerprint.ts";
import type { Redactor } from "../redact/types.ts";
import type { Database } from "../store/database.ts";
import { saveDataset, storedRules } from "../store/datasets.ts";
import { reworkDataset } from "../store/rework.ts";
import type { State } from "../store/state.ts";

export interface Rules extends Hasher {
  ignored: Ignored;
  identity: Identity;
  redact(record: unknown): JsonObject;
  read: ReadRecord;
  /** Pass the facts if the record has been read already. */
  describe(redacted: JsonObject, scope: string, facts?: RecordFacts): Description;
  /** Differs whenever `describe` may give a stored record other labels. */
  labelledBy: string;
  isLeak: boolean;
  /** A victim's severity depends on whether it matches a watchlist. */
  isRankedByWatchlists: boolean;
  isPlaceholder(password: string | undefined): boolean;
}

export function rulesFor(
  context: DatasetContext,
  state: State,
  redactor: Redactor,
  sources: LabelSources,
): Rules {
  const { dataset, operation } = context;
  const ignored = ignoredIn(operation, state.ignoreFields);
  const read = recordReader(context);
  const describe = describerFor(context, sources);
  return {
    ...hasherFor(state.key, dataset, ignored),
    ignored,
    identity: identityOf(operation, ignored, read),
    redact: (record) => redactor.redact(asObject(record), dataset),
    read,
    describe: (redacted, scope, facts = read(redacted)) => describe(redacted, facts, scope),
    labelledBy: hashOfSources(context, sources),
    isLeak: operation.category === "leak",
    isRankedByWatchlists: operation.category === "ransomware",
    isPlaceholder: placeholderMatcher(fingerprinter(state.key)),
  };
}

/** Raise it when a release redacts or describes records differently, so that older folders are brought into line. */
const RULES_VERSION = 2;

/** All that the rules depend on, and that may differ from one run to the next. */
interface Inputs {
  ignored: Ignored;
  [other: string]: unknown;
}

/** If the rules have changed since the last run, brings the stored records into line, with no event. */
export function adoptRules(store: Database, context: DatasetContext, rules: Rules, redaction: object): void {
  const { dataset, operation } = context;
  const { fields } = operation.dialect;
  const inputs: Inputs = {
    version: RULES_VERSION,
    ignored: rules.ignored,
    redaction,
    fields,
  };
  const earlier = storedRules<Inputs>(store, dataset);
  if (JSON.stringify(earlier) === JSON.stringify(inputs)) return;
  saveDataset(store, dataset, fields, inputs);
  if (!earlier) return;

  const [comparedBefore, comparedNow] = [comparableJson(earlier.ignored), comparableJson(rules.ignored)];
  reworkDataset(store, dataset, {
    describe: (record, scope) => rules.describe(rules.redact(record), scope),
    estimate: (record) =>
      comparedBefore(record) === comparedNow(record) ? undefined : rules.estimatedDigest(record),
  });
}
