// A made-up attack surface. The watched domains take turns in each list, so with none the lists are empty.
import type { Cve, CveDetail, Host, Port, Subdomain, Vulnerability } from "@threat-intel/types";
import type { Account } from "../account.ts";
import type { Fields } from "../contract.ts";
import { scopeOf } from "../watchlists.ts";
import { type Chance, chanceFor, createdAt, pick } from "./chance.ts";
import { find, type List } from "./list.ts";
import { numberOf, placeOf } from "./numbering.ts";
import { isAtDomain, ownRecords } from "./own.ts";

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
const asHostName = (domain: string): string => domain.replace(/[\s/@]/g, "-");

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
    (host.domainId ?? entry.id) === entry.id && isAtDomain(host, domain);
  return own.listHosts?.filter(isOfEntry) ?? { length: records, at };
}

/**
 * A list with one record for each of the hosts that `hosts` lists first. A record depends on its domain and
 * its index in that domain alone, whatever else is watched.
 */
const perHost =
  (operationId: string, make: (host: string, number: number, chance: Chance, created_at: string) => Fields) =>
  (account: Account): List => {
    const { seed, records, watchlists, lanes } = account;
    const domains = Array.from(watchlists.of("domain").watched, (domain) => ({
      suffix: asHostName(domain),
      lane: lanes.of(domain),
    }));
    const turns = domains.length;
    const chance = chanceFor(seed, operationId);
    // The records of one round of turns share these, and are read one after another.
    let round = { index: -1, label: "", created_at: "" };
    const at = (position: number): Fields => {
      const { suffix, lane } = pick(domains, position);
      const index = Math.floor(position / turns);
      if (round.index !== index)
        round = { index, label: hostName("", index), created_at: createdAt(chance, index) };
      return make(round.label + suffix, numberOf(lane, index), chance, round.created_at);
    };
    return ownRecords(account, operationId) ?? { length: turns > 0 ? records : 0, at, turns };
  };

export const subdomains = perHost(
  "listSubdomains",
  (input, _number, _chance, created_at): Subdomain => ({ input, created_at }),
);

export const ports = perHost("listPorts", (host, number, chance, created_at): Port => {
  const { port, service } = pick(SERVICES, chance(number, 1));
  return { host, port, protocol: "tcp", service, created_at };
});

export const vulnerabilities = perHost(
  "listVulnerabilities",
  (host, number, chance, created_at): Vulnerability => {
    const { template_name, severity, type } = pick(FINDINGS, chance(number, 1));
    return { id: number + 1, host, template_name, severity, type, created_at };
  },
);

/** In two parts, because V8 is slow to write a number of over 31 bits. */
function decimal(number: number): string {
  const high = Math.floor(number / 1e9) | 0;
  return high ? high + String((number - high * 1e9) | 0).padStart(9, "0") : String(number);
}

export const cves = perHost(
  "listCves",
  (host, number, chance, created_at): Cve => ({
    cve_id: `CVE-2099-${decimal(FIRST_CVE + number)}`,
    base_severity: pick(SEVERITIES, chance(number, 1)),
    match_status: chance(number, 2) % 3 ? "confirmed" : "potential",
    matched_assets: [host],
    created_at,
  }),
);

export function cveDetail(account: Account, id: string): CveDetail | undefined {
  const { lane, index } = placeOf(Number(id.split("-")[2]) - FIRST_CVE);
  const lanes = Array.from(account.watchlists.of("domain").watched, (domain) => account.lanes.of(domain));
  const position = lanes.includes(lane) ? index * lanes.length + lanes.indexOf(lane) : -1;
  const cve = find(cves(account), "cve_id", id, position) as Cve | undefined;
  const name = encodeURIComponent(id);
  return (
    cve && { ...cve, link: `https://cve.example/${name}`, references: [`https://advisories.example/${name}`] }
  );
}
