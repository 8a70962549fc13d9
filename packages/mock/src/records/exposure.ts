// A made-up attack surface. The watched domains take turns in each list, so with none the lists are empty.
import { type JsonObject, type Operation, operationById } from "@threat-intel/model";
import type { Account } from "../account/account.ts";
import { indexOfSerial, serialOf } from "../account/id-ranges.ts";
import { scopeOf } from "../account/scope.ts";
import { pick, type SeededRandom, seededRandom } from "../random.ts";
import { recordIn, type Series } from "./batch.ts";
import { atRevision } from "./changing-field.ts";
import { timestampOn } from "./dates.ts";
import { GeneratedList, type RecordList } from "./generated-list.ts";
import { scenarioRecords } from "./scenario-records.ts";
import { NETWORKS } from "./words.ts";

const LABELS = ["www", "mail", "vpn", "api", "dev", "shop", "sso", "cdn", "git", "staging"];
const CVE_SEVERITIES = ["LOW", "MEDIUM", "MEDIUM", "HIGH", "HIGH", "CRITICAL"];
const SERVICES = [
  { port: 443, service: "https" },
  { port: 80, service: "http" },
  { port: 22, service: "ssh" },
  { port: 25, service: "smtp" },
  { port: 3389, service: "rdp" },
];
const WEAKNESSES = [
  { template_name: "Exposed Git folder", severity: "medium", type: "http" },
  { template_name: "Default administrator login", severity: "critical", type: "http" },
  { template_name: "Expired certificate", severity: "low", type: "ssl" },
  { template_name: "Dangling CNAME record", severity: "high", type: "dns" },
  { template_name: "Server version in banner", severity: "info", type: "network" },
];
const FIRST_CVE = 10_000;

/** Gives a function that names a domain's hosts by their index. */
function hostNamer(domain: string): (index: number) => string {
  // A domain entry may hold any text, and a host name may not.
  const suffix = domain.replace(/[\s/@]/g, "-");
  return (index) => `${pick(LABELS, index)}${Math.floor(index / LABELS.length) || ""}.${suffix}`;
}

export function hosts(account: Account, entryId: unknown): RecordList {
  const operation = operationById(account.model, "listHosts");
  const { items, kind } = account.watchlists.of("domain");
  const domain = scopeOf(items.get(entryId)?.[kind.valueField]);
  const given = scenarioRecords(account, operation, { domain });
  if (given) return given.filter((host) => (host.domainId ?? entryId) === entryId);

  const hostName = hostNamer(domain);
  const random = seededRandom(account.seed, `hosts/${domain}`);
  const recordAt = (index: number, date: string): JsonObject => ({
    host: hostName(index),
    domain,
    ip: `${pick(NETWORKS, random(index, 1))}.${1 + (random(index, 2) % 254)}`,
    created_at: timestampOn(date, random(index, 0)),
  });
  return new GeneratedList(account, operation, [{ idRange: account.idRanges.of(domain), recordAt }]);
}

/** What a record about one host is made from. `random(serial, draw)` is the same whatever else is watched. */
interface HostFacts {
  host: string;
  serial: number;
  random: SeededRandom;
  created_at: string;
}

type RecordMaker = (facts: HostFacts) => JsonObject;

function generateByHost(
  account: Account,
  operation: Operation,
  make: RecordMaker,
  domains: Iterable<string>,
): GeneratedList {
  const random = seededRandom(account.seed, operation.id);
  const seriesOf = (domain: string): Series => {
    const hostName = hostNamer(domain);
    const idRange = account.idRanges.of(domain);
    const recordAt = (index: number, date: string): JsonObject =>
      make({
        host: hostName(index),
        serial: serialOf(idRange, index),
        random,
        created_at: timestampOn(date, random(index, 0)),
      });
    return { idRange, recordAt };
  };
  return new GeneratedList(account, operation, Array.from(domains, seriesOf));
}

/** Setting up a list visits every domain, so it is kept until the day or the watched domains change. */
const listsByDomains = new WeakMap<Set<string>, Map<Operation, GeneratedList>>();

/** A list for one domain or else the whole account, with one record for each of the first hosts that `hosts` lists. */
function listByHost(account: Account, operationId: string, make: RecordMaker, domain?: string): RecordList {
  const operation = operationById(account.model, operationId);
  const given = scenarioRecords(account, operation, { domain });
  if (given) return given;
  if (domain !== undefined) return generateByHost(account, operation, make, [domain]);
  const { watched } = account.watchlists.of("domain");
  const lists = listsByDomains.get(watched) ?? new Map<Operation, GeneratedList>();
  const kept = lists.get(operation);
  if (kept?.day === account.day) return kept;
  const list = generateByHost(account, operation, make, watched);
  listsByDomains.set(watched, lists.set(operation, list));
  return list;
}

const subdomain = ({ host, created_at }: HostFacts): JsonObject => ({ input: host, created_at });

function port({ host, serial, random, created_at }: HostFacts): JsonObject {
  const { port, service } = pick(SERVICES, random(serial, 1));
  return { host, port, protocol: "tcp", service, created_at };
}

function vulnerability({ host, serial, random, created_at }: HostFacts): JsonObject {
  const { template_name, severity, type } = pick(WEAKNESSES, random(serial, 1));
  return { id: serial + 1, host, template_name, severity, type, created_at };
}

const cve = ({ host, serial, random, created_at }: HostFacts): JsonObject => ({
  cve_id: `CVE-2099-${FIRST_CVE + serial}`,
  base_severity: pick(CVE_SEVERITIES, random(serial, 1)),
  match_status: random(serial, 2) % 3 === 0 ? "potential" : "confirmed",
  matched_assets: [host],
  created_at,
});

export const subdomains = (account: Account, domain?: string): RecordList =>
  listByHost(account, "listSubdomains", subdomain, domain);
export const ports = (account: Account, domain?: string): RecordList =>
  listByHost(account, "listPorts", port, domain);
export const vulnerabilities = (account: Account, domain?: string): RecordList =>
  listByHost(account, "listVulnerabilities", vulnerability, domain);
export const cves = (account: Account, domain?: string): RecordList =>
  listByHost(account, "listCves", cve, domain);

/** The CVEs that could have this id. A generated list is not searched: the id says where the CVE would be. */
function cvesLike(account: Account, id: string): JsonObject[] {
  const list = cves(account);
  if (Array.isArray(list)) return list;
  const operation = operationById(account.model, "listCves");
  const index = indexOfSerial(Number(id.split("-")[2]) - FIRST_CVE);
  return list.slotsWithIndex(index).map((slot) => atRevision(recordIn(slot), operation, slot.revision));
}

export function cveDetail(account: Account, id: string): JsonObject | undefined {
  const listed = cvesLike(account, id).find(({ cve_id }) => cve_id === id);
  if (!listed) return undefined;
  const name = encodeURIComponent(id);
  return {
    ...listed,
    link: `https://cve.example/${name}`,
    references: [`https://advisories.example/${name}`],
  };
}
