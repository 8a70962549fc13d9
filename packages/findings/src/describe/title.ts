// One line that names a finding. It is made from the redacted record.
import { ownValue, type Role, valueAt } from "@threat-intel/model";
import type { DatasetContext } from "../reading/context.ts";
import type { RoleReader } from "../reading/roles.ts";

const MAX_LENGTH = 200;

interface Parts {
  /** The first of these roles that the record has. */
  role(...roles: Role[]): string | undefined;
  field(path: string): string | undefined;
}

/** The subject, then each detail that is known, after the word that joins it. */
function phrase(subject: string, details: Record<string, string | undefined>): string {
  let text = subject;
  for (const [word, detail] of Object.entries(details)) {
    if (detail) text += ` ${word} ${detail}`;
  }
  return text;
}

const named = (kind: string, name: string | undefined): string => (name ? `${kind} ${name}` : kind);

/** By the name of the record's schema. */
const TITLES: Record<string, (parts: Parts) => string> = {
  Credential: ({ role }) => phrase("Leaked credential", { for: role("account") }),
  LeakedDocument: ({ role }) => named("Leaked document", role("fileName")),
  PaymentCard: ({ field }) => phrase(named("Leaked card", field("cardnumber")), { of: field("bank_name") }),
  Cve: ({ field }) => field("cve_id") ?? "CVE",
  Vulnerability: ({ role, field }) => phrase(field("template_name") ?? "Vulnerability", { on: role("host") }),
  Subdomain: ({ role }) => named("Subdomain", role("host")),
  Host: ({ role }) => named("Host", role("host", "ip")),
  Port({ role }) {
    const port = role("port") && [role("port"), role("protocol")].filter(Boolean).join("/");
    return phrase(named("Open port", port), { on: role("host", "ip") });
  },
  RansomGroup: ({ role }) => named("Ransomware group", role("ransomwareGroup")),
  RansomVictim: ({ role }) =>
    phrase(named("Ransomware victim", role("victim", "victimSite")), { of: role("ransomwareGroup") }),
};

const oneLine = (text: string): string =>
  text
    .slice(0, MAX_LENGTH)
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ")
    .replace(/\p{Cs}/gu, "\ufffd");

export function titleReader(
  { dataset, operation }: DatasetContext,
  roles: RoleReader,
): (record: unknown) => string {
  const ofAnyRecord = ({ role, field }: Parts): string =>
    named(dataset, field("title") ?? field("name") ?? role("account", "host", "url", "ip") ?? field("id"));
  const title = ownValue(TITLES, operation.success.recordName ?? "") ?? ofAnyRecord;

  return (record) => {
    const role: Parts["role"] = (...choices) =>
      choices.map((choice) => roles.text(record, choice)).find(Boolean);
    const field: Parts["field"] = (path) => {
      const value = valueAt(record, [path]);
      return typeof value === "string" || typeof value === "number" ? String(value) || undefined : undefined;
    };
    return oneLine(title({ role, field }));
  };
}
