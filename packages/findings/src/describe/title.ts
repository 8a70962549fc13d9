// One line that names a finding. It is made from the redacted record.
import { type JsonObject, ownValue } from "@threat-intel/model";
import type { DatasetContext } from "../reading/context.ts";
import { hostOf, type Machine, type RecordFacts } from "../reading/facts.ts";

const MAX_LENGTH = 200;
const MAX_PORTS = 5;
const MAX_HOSTS = 2;

/** Gives a field that the contract names. */
type ReadField = (name: string) => string | undefined;

/** The subject, then each detail that is known, after the word that joins it. */
function phrase(subject: string, details: Record<string, string | undefined>): string {
  let text = subject;
  for (const [word, detail] of Object.entries(details)) {
    if (detail) text += ` ${word} ${detail}`;
  }
  return text;
}

const named = (kind: string, name: string | undefined): string => (name ? `${kind} ${name}` : kind);

const nameOf = (machine: Machine | undefined): string | undefined =>
  machine && (hostOf(machine) ?? (machine.hostId && `host ${machine.hostId}`));

const firstFew = (items: unknown[], limit: number): string =>
  items.slice(0, limit).join(", ") + (items.length > limit ? ` and ${items.length - limit} more` : "");

const hostsOf = (machines: Machine[]): string =>
  firstFew([...new Set(machines.flatMap((machine) => nameOf(machine) ?? []))].sort(), MAX_HOSTS);

function portsTitle({ machines, isClosed }: RecordFacts): string {
  const shownOf = ({ ports }: Machine): Machine["ports"] => ports.filter(({ isOpen }) => isOpen || isClosed);
  const machine = machines.find((candidate) => shownOf(candidate).length > 0) ?? machines[0];
  const ports = (machine ? shownOf(machine) : []).map(({ number, protocol }) =>
    protocol ? `${number}/${protocol}` : number,
  );
  const kind = `${isClosed ? "Closed" : "Open"} ${ports.length > 1 ? "ports" : "port"}`;
  return phrase(named(kind, firstFew(ports, MAX_PORTS)), { on: nameOf(machine) });
}

/** By the name of the record's schema. */
const TITLES: Record<string, (facts: RecordFacts, field: ReadField) => string> = {
  Credential: ({ logins }) => phrase("Leaked credential", { for: logins[0]?.account, on: logins[0]?.site }),
  LeakedDocument: ({ fileName }) => named("Leaked document", fileName),
  PaymentCard: (_, field) => phrase(named("Leaked card", field("cardnumber")), { of: field("bank_name") }),
  Cve: ({ machines }, field) => phrase(field("cve_id") ?? "CVE", { on: hostsOf(machines) }),
  Vulnerability: ({ machines }, field) =>
    phrase(field("template_name") ?? "Vulnerability", { on: field("host") ?? nameOf(machines[0]) }),
  Subdomain: ({ machines }, field) => named("Subdomain", field("input") ?? nameOf(machines[0])),
  Host: ({ machines }) => named("Host", machines[0] && hostOf(machines[0])),
  Port: portsTitle,
  RansomGroup: ({ group }) => named("Ransomware group", group[0]),
  RansomVictim: ({ victim, group }) =>
    phrase(named("Ransomware victim", victim?.names[0] ?? victim?.sites[0]), { of: group[0] }),
};

const oneLine = (text: string): string =>
  text
    .slice(0, MAX_LENGTH)
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ")
    .replace(/\p{Cs}/gu, "\ufffd");

export function titleReader({
  dataset,
  operation,
}: DatasetContext): (record: JsonObject, facts: RecordFacts) => string {
  const ofAnyRecord = ({ logins, machines, url, id }: RecordFacts, field: ReadField): string =>
    named(dataset, field("title") ?? field("name") ?? logins[0]?.account ?? nameOf(machines[0]) ?? url ?? id);
  const title = ownValue(TITLES, operation.success.recordName ?? "") ?? ofAnyRecord;

  return (record, facts) => {
    const field: ReadField = (name) => {
      const value = ownValue(record, name);
      return typeof value === "string" || typeof value === "number" ? String(value) || undefined : undefined;
    };
    return oneLine(title(facts, field));
  };
}
