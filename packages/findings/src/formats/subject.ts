// What a finding is about, in terms that ECS and OCSF share.
import type { JsonObject } from "@threat-intel/model";
import type { DatasetContext } from "../reading/context.ts";
import { recordReader } from "../reading/read.ts";
import { victimMatcher, type WatchlistMatch } from "../reading/watchlist-match.ts";
import { isRedacted, readFingerprint } from "../redact/fingerprint.ts";
import * as standard from "./standard-values.ts";

/** `other` is a dataset that was added to the contract after this mapping was written. */
export type Topic =
  | "credential"
  | "card"
  | "document"
  | "cve"
  | "vulnerability"
  | "host"
  | "port"
  | "ransomwareGroup"
  | "victim"
  | "other";

const TOPICS = new Map<string, Topic>([
  ["credentials", "credential"],
  ["cards", "card"],
  ["documents", "document"],
  ["cves", "cve"],
  ["vulnerabilities", "vulnerability"],
  ["subdomains", "host"],
  ["hosts", "host"],
  ["ports", "port"],
  ["ransom-groups", "ransomwareGroup"],
  ["ransom-victims", "victim"],
]);

export const topicOf = (dataset: string): Topic => TOPICS.get(dataset) ?? "other";

/** Each value is fit for a standard field. One that is not, or that is redacted, is left out. */
export interface Subject {
  email?: string;
  /** The account, whether it is an address or not. */
  userName?: string;
  userId?: string;
  passwordFingerprint?: string;
  /** Of all its logins. The fields above are those of the first. */
  accounts: string[];
  url?: string;
  device?: string;
  malware?: string;
  source?: string;
  /** Of all its machines. */
  hosts: string[];
  addresses: string[];
  /** Absent for a CVE that has several. */
  machine?: { name?: string; addresses: string[] };
  port?: number;
  protocol?: string;
  filePath?: string;
  fileName?: string;
  cveId?: string;
  /** The scanner's name for a vulnerability. */
  vulnerabilityName?: string;
  /** The service's id for the record, if one field holds it. */
  recordId?: string;
  victim?: string;
  victimSite?: string;
  ransomwareGroup?: string;
  match?: WatchlistMatch;
  countryCode?: string;
  /** The record's own date, in milliseconds. */
  time?: number;
}

const CVE_ID = /\bCVE-\d{4}-\d{4,19}\b/i;

function plainText(value: unknown): string | undefined {
  const text = standard.asText(value);
  return text && !isRedacted(text) ? text : undefined;
}

export function subjectReader(context: DatasetContext): (record: JsonObject) => Subject {
  const topic = topicOf(context.dataset);
  const read = recordReader(context);
  const matchOf = victimMatcher(context.watchlists);

  return (record) => {
    const facts = read(record);
    const { logins, machines, fileName } = facts;
    const [login] = logins;
    const machine = machines.find(({ ports }) => ports.some(({ isOpen }) => isOpen)) ?? machines[0];
    const port = machine?.ports.find(({ isOpen }) => isOpen) ?? machine?.ports[0];
    const email = standard.asEmailAddress(login?.account);
    const vulnerabilityName = topic === "vulnerability" ? plainText(record.template_name) : undefined;
    return {
      email,
      userName: plainText(login?.userName) ?? email ?? plainText(login?.account),
      userId: context.operation.category === "leak" ? plainText(record.userid) : undefined,
      passwordFingerprint: login?.isMasked ? undefined : readFingerprint(login?.password)?.fingerprint,
      accounts: logins.flatMap(({ account }) => standard.asEmailAddress(account) ?? plainText(account) ?? []),
      url: standard.asUrl(facts.url),
      device: plainText(facts.device[0]),
      malware: facts.malware,
      source: plainText(facts.sources[0]),
      hosts: [...new Set(machines.flatMap(({ names }) => names))],
      addresses: [...new Set(machines.flatMap(({ addresses }) => addresses))],
      machine:
        machine && (topic !== "cve" || machines.length === 1)
          ? { name: machine.names[0], addresses: machine.addresses }
          : undefined,
      port: port?.number,
      protocol: plainText(port?.protocol),
      filePath: fileName && /[\\/]/.test(fileName) ? plainText(fileName) : undefined,
      fileName: plainText(fileName?.split(/[\\/]/).at(-1)),
      cveId: CVE_ID.exec((topic === "cve" ? facts.id : vulnerabilityName) ?? "")?.[0].toUpperCase(),
      vulnerabilityName,
      recordId: plainText(facts.id),
      victim: plainText(facts.victim?.names[0]),
      victimSite: facts.victim?.sites.map(standard.asHostName).find(Boolean),
      ransomwareGroup: plainText(facts.group[0]),
      match: matchOf(facts),
      countryCode: facts.countries.map(standard.asCountryCode).find(Boolean),
      time: facts.dates.map(standard.asTime).find(Boolean),
    };
  };
}
