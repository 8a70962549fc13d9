// What a finding is about, in terms that ECS and OCSF share.
import type { JsonObject, Role } from "@threat-intel/model";
import type { DatasetContext } from "../reading/context.ts";
import { portNumber } from "../reading/host-name.ts";
import { roleReader } from "../reading/roles.ts";
import { victimMatcher, type WatchlistMatch } from "../reading/watchlist-match.ts";
import { isRedacted } from "../redact/fingerprint.ts";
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
  url?: string;
  hosts: string[];
  addresses: string[];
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
  const { operation, watchlists } = context;
  const topic = topicOf(context.dataset);
  const roles = roleReader(operation);
  const matchOf = topic === "victim" ? victimMatcher(operation, watchlists) : undefined;
  const [idField, ...otherIdFields] = operation.dialect.recordId;

  return (record) => {
    function all<Value>(fit: (value: unknown) => Value | undefined, ...wanted: Role[]): Value[] {
      const values = wanted.flatMap((role) => roles.values(record, role)).filter(plainText);
      return [...new Set(values.flatMap((value) => fit(value) ?? []))];
    }
    const text = (role: Role): string | undefined => all(standard.asText, role)[0];

    const email = all(standard.asEmailAddress, "account")[0];
    const filePath = text("fileName");
    const recordId = idField && otherIdFields.length === 0 ? plainText(record[idField]) : undefined;
    const vulnerabilityName = topic === "vulnerability" ? plainText(record.template_name) : undefined;
    const password = roles.text(record, "password");
    return {
      email,
      userName:
        all(standard.asText, "account").find((name) => !name.includes("@")) ?? email ?? text("account"),
      userId: operation.category === "leak" ? plainText(record.userid) : undefined,
      passwordFingerprint: password?.startsWith("redacted:") && isRedacted(password) ? password : undefined,
      url: all(standard.asUrl, "url")[0],
      hosts: all(standard.asHostName, "host"),
      addresses: all(standard.asAddress, "ip", "host"),
      port: all(portNumber, "port")[0],
      protocol: text("protocol")?.toLowerCase(),
      filePath: filePath && /[\\/]/.test(filePath) ? filePath : undefined,
      fileName: standard.asText(filePath?.split(/[\\/]/).at(-1)),
      cveId: CVE_ID.exec((topic === "cve" ? recordId : vulnerabilityName) ?? "")?.[0].toUpperCase(),
      vulnerabilityName,
      recordId,
      victim: text("victim"),
      victimSite: all(standard.asHostName, "victimSite")[0],
      ransomwareGroup: text("ransomwareGroup"),
      match: matchOf?.(record),
      countryCode: all(standard.asCountryCode, "country")[0],
      time: all(standard.asTime, "date")[0],
    };
  };
}
