// The rows under "Learnt": a subject, and the facts about it.
import type { EntryBody, Paging, Profile } from "@threat-intel/model";
import type { Observation } from "@threat-intel/profiling";
import { quotedList, usualRole } from "@threat-intel/profiling";
import type { Learning } from "./learn.ts";

export interface Row {
  subject: string;
  facts: string[];
}

function describePaging({ style, parameter, firstPage = 1, next, unproven }: Paging): string {
  const descriptions = {
    page: `pages by "${parameter}" from ${firstPage}`,
    offset: `offset in "${parameter}"`,
    cursor: `cursor in "${parameter}"`,
    link: `links in "${next}"`,
    none: "not paged",
  };
  return descriptions[style] + (unproven ? " (unproven)" : "");
}

function layoutFacts({ recordPath, paging, dates }: Observation): string[] {
  const facts = [recordPath ? `in "${recordPath}"` : "no wrapper"];
  if (paging) facts.push(describePaging(paging));
  if (dates === "ignored") facts.push("ignores every usual date parameter");
  else if (dates) facts.push(`dates "${dates.from}" and "${dates.to}"`);
  return facts;
}

/** A role that the field's name gives away is left out, unless it is a secret's. */
function fieldFacts({ operation }: Observation, profile: Profile): string[] {
  const fields = Object.entries(profile.operations?.[operation.id]?.fields ?? {});
  const pathsByLabel = new Map<string, string[]>();
  for (const [path, { role, identifies, volatile }] of fields) {
    const isWorthSaying = role === "password" || role === "secret" || role !== usualRole(path, operation);
    const labels = [
      identifies && "identified by",
      role !== "none" && isWorthSaying && role,
      volatile && "volatile",
    ];
    for (const label of labels)
      if (label) pathsByLabel.set(label, [...(pathsByLabel.get(label) ?? []), path]);
  }
  const count = `${fields.length} ${fields.length === 1 ? "field" : "fields"}`;
  const marks = [...pathsByLabel].map(([label, paths]) => `${label} ${quotedList(paths)}`);
  return fields.length > 0 ? [count, ...marks] : [];
}

function nameFacts(label: string, { constants = {}, ...parts }: EntryBody = {}): string[] {
  const names = [
    ...Object.entries(parts).map(([part, name]) => `${part} "${name}"`),
    ...Object.keys(constants).map((name) => `constant "${name}"`),
  ];
  return names.length > 0 ? [`${label} ${names.join(", ")}`] : [];
}

export function learntRows({ profile, observations, provenBodies }: Learning): Row[] {
  const proof = (kind: string): string[] => (provenBodies.includes(kind) ? ["writes work"] : []);
  const kinds = new Set([...Object.keys(profile.entries ?? {}), ...provenBodies]);
  kinds.delete("group");
  const entryRows = [...kinds].map((kind) => {
    const { listed, create, update } = profile.entries?.[kind] ?? {};
    const names = [
      nameFacts("listed with", listed),
      nameFacts("created with", create),
      nameFacts("updated with", update),
    ];
    return { subject: `${kind} entries`, facts: [...names.flat(), ...proof(kind)] };
  });
  const groupRow = {
    subject: "groups",
    facts: [...nameFacts("updated with", profile.groupUpdate), ...proof("group")],
  };
  const operationRows = observations
    .filter(({ operation, recordPath }) => operation.category && recordPath !== undefined)
    .map((seen) => ({
      subject: seen.operation.id,
      facts: [...layoutFacts(seen), ...fieldFacts(seen, profile)],
    }));
  return [groupRow, ...entryRows, ...operationRows].filter(({ facts }) => facts.length > 0);
}
