// Finds hosts that have both a serious vulnerability and an open port.
import type { JsonObject } from "@threat-intel/model";
import { bareHost, isAddress, portNumber } from "../reading/host-name.ts";
import type { RoleReader } from "../reading/roles.ts";
import { type Machine, machinesIn, NAMES_A_HOST } from "./machines.ts";
import { alphabetically, type Correlated, findingsNeeding, type Gap, type Source } from "./source.ts";

export interface ExposedHost {
  host: string;
  severity: "critical" | "high";
  ports: number[];
  /** The title of its worst finding, and how many serious ones it has. */
  worst: string;
  findingCount: number;
}

export interface ExposureSources {
  vulnerabilities: Source;
  cves: Source;
  hosts: Source;
  ports: Source;
}

type WeakHost = Omit<ExposedHost, "ports"> & { ports: Set<number> };

const hostsIn = (record: unknown, roles: RoleReader): string[] =>
  NAMES_A_HOST.flatMap((role) => roles.values(record, role)).flatMap((value) => bareHost(value) ?? []);

/** A scanner may list the ports that it found shut, too. */
const isShut = ({ state, status, open }: JsonObject): boolean =>
  open === false || /^(closed|filtered)$/i.test(String(state ?? status));

const openPortsIn = (record: unknown, roles: RoleReader): number[] =>
  roles
    .fields(record, "port")
    .flatMap(({ owner, value }) => (isShut(owner) ? [] : (portNumber(value) ?? [])));

function addFinding(
  weak: Map<string, WeakHost>,
  host: string,
  severity: WeakHost["severity"],
  title: string,
): void {
  const known = weak.get(host) ?? { host, severity, worst: title, findingCount: 0, ports: new Set() };
  if (severity === "critical" && known.severity === "high") Object.assign(known, { severity, worst: title });
  known.findingCount++;
  weak.set(host, known);
}

function addAddresses(byAddress: Map<string, Set<string>>, machines: Machine[]): void {
  for (const { host, addresses } of machines) {
    for (const address of addresses)
      byAddress.set(address, (byAddress.get(address) ?? new Set<string>()).add(host));
  }
}

/** The hosts with a serious finding, and which of them are at each address. */
function weakHosts({ vulnerabilities, cves, hosts }: ExposureSources, gaps: Gap[]) {
  const weak = new Map<string, WeakHost>();
  const byAddress = new Map<string, Set<string>>();
  for (const source of [vulnerabilities, cves]) {
    for (const { severity, title, record } of findingsNeeding(source, [NAMES_A_HOST], gaps)) {
      if (severity !== "critical" && severity !== "high") continue;
      const machines = machinesIn(record, source.roles);
      for (const host of new Set(machines.map(({ host }) => host))) addFinding(weak, host, severity, title);
      addAddresses(byAddress, machines);
    }
  }
  for (const { record } of hosts.findings()) {
    const named = hostsIn(record, hosts.roles);
    const addresses = named.filter(isAddress);
    const names = named.filter((host) => weak.has(host) && !isAddress(host));
    addAddresses(
      byAddress,
      names.map((host) => ({ host, addresses })),
    );
  }
  return { weak, byAddress };
}

const worstFirst = (a: ExposedHost, b: ExposedHost): number =>
  Number(b.severity === "critical") - Number(a.severity === "critical") || alphabetically(a.host, b.host);

export function exposedHosts(sources: ExposureSources): Correlated<ExposedHost> {
  const { ports } = sources;
  const gaps: Gap[] = [];
  const { weak, byAddress } = weakHosts(sources, gaps);

  for (const { record } of findingsNeeding(ports, [NAMES_A_HOST, ["port"]], gaps)) {
    if (isShut(record)) continue;
    const named = hostsIn(record, ports.roles);
    const behindAddress = named.every(isAddress) ? named.flatMap((ip) => [...(byAddress.get(ip) ?? [])]) : [];
    const numbers = openPortsIn(record, ports.roles);
    for (const host of [...named, ...behindAddress]) {
      for (const number of numbers) weak.get(host)?.ports.add(number);
    }
  }

  const entries = [...weak.values()]
    .filter((host) => host.ports.size > 0)
    .map((host) => ({ ...host, ports: [...host.ports].sort((a, b) => a - b) }));
  return { entries: entries.sort(worstFirst), gaps };
}
