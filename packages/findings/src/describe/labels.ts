// What a finding is filtered, ranked and looked up by.
import { createHash } from "node:crypto";
import type { JsonObject } from "@threat-intel/model";
import type { Tag } from "../finding.ts";
import type { DatasetContext } from "../reading/context.ts";
import { cvesIn } from "../reading/cves.ts";
import { executiveMatcher } from "../reading/executives.ts";
import type { RecordFacts } from "../reading/facts.ts";
import { bareAccount, searchKey, withoutLabel } from "../reading/spelling.ts";
import { type GroupEntry, groupReader } from "./groups.ts";

export interface Labels {
  /** As JSON, like `tags`. */
  groups: string;
  tags: string;
  amount: number;
  /** As JSON. */
  names: string;
  isLeak: boolean;
}

/** What labels depend on, besides the record and the watchlists. */
export interface LabelSources {
  groupEntries: GroupEntry[];
  exploitedCves: string[];
}

export const hostIdName = (id: string): string => `host ${id}`;

function namesIn({ logins, device, machines, victim, group }: RecordFacts, cves: string[]): string {
  const keys: string[] = [];
  function add(name: string | undefined): void {
    if (name) keys.push(searchKey(name));
  }
  for (const { account = "", userName, site } of logins) {
    const bare = bareAccount(account);
    [bare, userName, site].forEach(add);
    if (withoutLabel(bare) !== bare) add(withoutLabel(bare));
  }
  for (const { names, addresses, aliases, hostId } of machines) {
    [...names, ...addresses, ...aliases, hostId && hostIdName(hostId)].forEach(add);
  }
  for (const list of [device, cves, group, victim?.names, victim?.sites]) list?.forEach(add);
  return JSON.stringify(keys);
}

function amountIn({ logins, machines }: RecordFacts): number {
  const openPorts = machines.reduce((sum, { ports }) => sum + ports.filter(({ isOpen }) => isOpen).length, 0);
  return Math.max(1, logins.length, machines.length, openPorts);
}

export function labelReader(
  context: DatasetContext,
  { groupEntries, exploitedCves }: LabelSources,
): (record: JsonObject, facts: RecordFacts, scope: string) => Labels {
  const isExposure = context.operation.category === "exposure";
  const isLeak = context.operation.category === "leak";
  const exploited = new Set(exploitedCves);
  const executivesWith = executiveMatcher(context.watchlists.executive ?? []);
  const groupsOf = groupReader(context, groupEntries);

  return (record, facts, scope) => {
    const executives: string[] = [];
    for (const { account } of facts.logins) if (account) executives.push(...executivesWith(account));
    const cves = isExposure ? cvesIn(record, facts.id) : [];
    const tags: Tag[] = [];
    if (executives.length > 0) tags.push("executive");
    if (cves.some((cve) => exploited.has(cve))) tags.push("known-exploited");
    return {
      groups: groupsOf(facts, scope, executives),
      tags: tags.length > 0 ? JSON.stringify(tags) : "[]",
      amount: amountIn(facts),
      names: namesIn(facts, cves),
      isLeak,
    };
  };
}

const KINDS_OF_LEAKS = ["domain", "bin", "executive"];

/** Only what bears on the dataset, since every finding is read again when it changes. */
export function hashOfSources({ operation, watchlists }: DatasetContext, sources: LabelSources): string {
  const { domain, keyword, ransom, executive } = watchlists;
  const byCategory = { leak: [], exposure: sources.exploitedCves, ransomware: [domain, keyword, ransom] };
  const entries = sources.groupEntries.filter(
    ({ kind }) => operation.category !== "leak" || KINDS_OF_LEAKS.includes(kind),
  );
  const inputs = [executive, entries, byCategory[operation.category ?? "ransomware"]];
  return createHash("sha256").update(JSON.stringify(inputs)).digest("hex");
}
