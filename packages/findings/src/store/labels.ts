// Keeps the labels of findings, and records an event for what changes without a change to the record.
import type { LabelSources, Labels } from "../describe/labels.ts";
import type { Severity } from "../finding.ts";
import { storedCatalogue } from "./catalogue.ts";
import type { Database } from "./database.ts";
import { lastEvent } from "./events.ts";
import { saveMentions } from "./mentions.ts";
import { NEW_ID } from "./pending.ts";
import { storedGroupEntries } from "./watchlists.ts";

export const storedLabelSources = (store: Database): LabelSources => ({
  groupEntries: storedGroupEntries(store),
  exploitedCves: storedCatalogue(store)?.cves ?? [],
});

/** Undefined for a dataset that only an earlier release has exported. */
export const labelledBy = (store: Database, name: string): string | undefined =>
  store.first<{ hash: string | null }>("SELECT labelled_by AS hash FROM datasets WHERE name = :name", {
    name,
  })?.hash ?? undefined;

export function saveLabelledBy(store: Database, name: string, hash: string): void {
  store.run("UPDATE datasets SET labelled_by = :hash WHERE name = :name", { name, hash });
}

/** Gives them to the finding's latest event. */
export function saveLabels(
  store: Database,
  finding: number,
  { groups, tags, amount, names, isLeak }: Labels,
): void {
  store.run(
    `UPDATE event_log SET groups = :groups, tags = :tags, amount = :amount
     WHERE sequence = (SELECT event FROM tracked WHERE number = :finding)
       AND (groups, tags, amount) != (:groups, :tags, :amount)`,
    { finding, groups, tags, amount },
  );
  saveMentions(store, isLeak, "SELECT :finding AS finding, :names AS names", { finding, names });
}

export interface Reassessment {
  run: number;
  time: string;
  /** By default, as it was. */
  severity?: Severity;
  gainedTag?: boolean;
  markLapsed?: boolean;
}

const ADD_REASSESSMENT = `
  INSERT INTO event_log (sequence, id, run, time, type, finding, dataset, severity, was_exported, content_id, title, record,
                         groups, tags, amount, mark, is_reassessment, previous_severity, gained_tag, mark_lapsed)
  SELECT :event, ${NEW_ID}, :run, :time, 'changed', number, dataset,
         coalesce(:severity, severity), 0, content_id, title, record,
         groups, tags, amount, tracked.mark, 1, severity, :gainedTag, :markLapsed
  FROM tracked JOIN event_log ON sequence = event WHERE number = :finding`;

/** Adds a `changed` event to an open finding, with its record as it was and its mark as it is now. */
export function addReassessment(store: Database, finding: number, change: Reassessment): void {
  const { run, time, severity = null, gainedTag = false, markLapsed = false } = change;
  const flags = { gainedTag: Number(gainedTag), markLapsed: Number(markLapsed) };
  const event = lastEvent(store) + 1;
  store.run(ADD_REASSESSMENT, { event, finding, run, time, severity, ...flags });
  store.run("UPDATE tracked SET event = :event WHERE number = :finding", { event, finding });
}
