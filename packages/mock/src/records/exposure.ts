// A made-up attack surface. The watched domains take turns in each list, so with none the lists are empty.
import type { Cve, CveDetail, Host, Port, Subdomain, Vulnerability } from "@threat-intel/types";
import type { Account } from "../account.ts";
import type { Fields } from "../contract.ts";
import { scopeOf } from "../watchlists.ts";
import { type Chance, chanceFor, createdAt, pick } from "./chance.ts";
import { find, type List } from "./list.ts";

const LABELS = ["www", "mail", "vpn", "api", "dev", "shop", "sso", "cdn", "git", "staging"];
const NETWORKS = ["192.0.2", "198.51.100", "203.0.113"];
const SEVERITIES = ["LOW", "MEDIUM", "MEDIUM", "HIGH", "HIGH", "CRITICAL"];
const SERVICES = [
  { port: 443, service: "https" },
  { port: 80, service: "http" },
  { port: 22, service: "ssh" },
  { port: 25, service: "smtp" },
  { port: 3389, service: "rdp" },
];
const FINDINGS = [
  { template_name: "Exposed Git folder", severity: "medium", type: "http" },
  { template_name: "Default administrator login", severity: "critical", type: "http" },
  { template_name: "Expired certificate", severity: "low", type: "ssl" },
  { template_name: "Dangling CNAME record", severity: "high", type: "dns" },
  { template_name: "Server version in banner", severity: "info", type: "network" },
];
const FIRST_CVE = 10_000;

/** A domain entry may hold any text, and a host name may not. */
const asHostName = (domain: string): string => domain.replace(/[\s/]/g, "-");

const hostName = (domain: string, index: number): string =>
  `${pick(LABELS, index)}${Math.floor(index / LABELS.length) || ""}.${domain}`;

export function hosts({ own, seed, records }: Account, entry: Fields): List {
  const domain = scopeOf(entry.domain);
  const suffix = asHostName(domain);
  const chance = chanceFor(seed, `hosts/${domain}`);
  const at = (index: number): Host => ({
    host: hostName(suffix, index),
    domain,
    ip: `${pick(NETWORKS, chance(index, 1))}.${1 + (chance(index, 2) % 254)}`,
    created_at: createdAt(chance, index),
  });
  const isOfEntry = (host: Fields): boolean =>
    (host.domainId ?? entry.id) === entry.id && scopeOf(host.domain ?? domain) === domain;
  return own.listHosts?.filter(isOfEntry) ?? { length: records, at };
}

/** A list with one record for each of the hosts that `hosts` lists first. */
const perHost =
  (operationId: string, make: (host: string, index: number, chance: Chance) => Fields) =>
  ({ own, seed, records, watchlists }: Account): List => {
    const domains = Array.from(watchlists.of("domain").watched, asHostName);
    const chance = chanceFor(seed, operationId);
    const at = (index: number): Fields =>
      make(hostName(pick(domains, index), Math.floor(index / domains.length)), index, chance);
    return own[operationId] ?? { length: domains.length > 0 ? records : 0, at };
  };

export const subdomains = perHost(
  "listSubdomains",
  (input, index, chance): Subdomain => ({ input, created_at: createdAt(chance, index) }),
);

export const ports = perHost("listPorts", (host, index, chance): Port => {
  const { port, service } = pick(SERVICES, chance(index, 1));
  return { host, port, protocol: "tcp", service, created_at: createdAt(chance, index) };
});

export const vulnerabilities = perHost("listVulnerabilities", (host, index, chance): Vulnerability => {
  const { template_name, severity, type } = pick(FINDINGS, chance(index, 1));
  return { id: index + 1, host, template_name, severity, type, created_at: createdAt(chance, index) };
});

export const cves = perHost(
  "listCves",
  (host, index, chance): Cve => ({
    cve_id: `CVE-2099-${FIRST_CVE + index}`,
    base_severity: pick(SEVERITIES, chance(index, 1)),
    match_status: chance(index, 2) % 3 ? "confirmed" : "potential",
    matched_assets: [host],
    created_at: createdAt(chance, index),
  }),
);

export function cveDetail(account: Account, id: string): CveDetail | undefined {
  const cve = find(cves(account), "cve_id", id, Number(id.split("-")[2]) - FIRST_CVE) as Cve | undefined;
  const name = encodeURIComponent(id);
  return (
    cve && { ...cve, link: `https://cve.example/${name}`, references: [`https://advisories.example/${name}`] }
  );
}
