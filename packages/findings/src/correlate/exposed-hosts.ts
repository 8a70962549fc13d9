// Finds hosts that have both a serious vulnerability and an open port.
import { counted } from "@threat-intel/text/counts";
import { hostOf, type Machine } from "../reading/facts.ts";
import {
  alphabetically,
  type Correlated,
  findingsNeeding,
  type Gap,
  type Need,
  type OpenFinding,
  type Source,
} from "./source.ts";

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

const A_HOST: Need = {
  roles: ["host", "ip", "url"],
  isMetBy: ({ machines }) => machines.some((machine) => hostOf(machine) ?? machine.hostId),
};
const A_PORT: Need = {
  roles: ["port"],
  isMetBy: ({ machines }) => machines.some(({ ports }) => ports.length > 0),
};

/** The dataset `hosts`. An id that two of its records share refers to neither. */
interface Inventory {
  machines: Machine[];
  byId: Map<string, Machine | undefined>;
}

function inventoryOf(hosts: Source): Inventory {
  const inventory: Inventory = { machines: [], byId: new Map() };
  for (const { facts } of hosts.findings({ withMarked: true })) {
    for (const machine of facts.machines) inventory.machines.push(machine);
    if (facts.id) inventory.byId.set(facts.id, inventory.byId.has(facts.id) ? undefined : facts.machines[0]);
  }
  return inventory;
}

/** Yields each finding with its machines, among them those that it gives only by the id of a host's record. */
function* withMachines(
  source: Source,
  needs: Need[],
  { byId }: Inventory,
  gaps: Gap[],
): Iterable<[OpenFinding, Machine[]]> {
  let unknown = 0;
  function lookedUp(machine: Machine): Machine {
    if (!machine.hostId || machine.names.length > 0) return machine;
    const host = byId.get(machine.hostId);
    if (host && hostOf(host))
      return { ...machine, names: host.names, addresses: [...machine.addresses, ...host.addresses] };
    if (machine.addresses.length === 0) unknown++;
    return machine;
  }
  for (const finding of findingsNeeding(source, needs, gaps))
    yield [finding, finding.facts.machines.map(lookedUp)];
  if (unknown === 0) return;
  const { dataset } = source;
  const message = `The host of ${counted(unknown, "record")} of ${dataset} is an id that no record of hosts has. Export hosts too, or give the role "host" to a field that has its name.`;
  gaps.push({ dataset, role: "host", message });
}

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

/** The hosts with a serious finding, and which of them are at each address. */
function weakHosts({ vulnerabilities, cves }: ExposureSources, inventory: Inventory, gaps: Gap[]) {
  const weak = new Map<string, WeakHost>();
  const byAddress = new Map<string, Set<string>>();
  function addAddresses({ names, addresses }: Machine): void {
    for (const name of names.filter((candidate) => weak.has(candidate))) {
      for (const address of addresses)
        byAddress.set(address, (byAddress.get(address) ?? new Set<string>()).add(name));
    }
  }
  for (const source of [vulnerabilities, cves]) {
    for (const [{ severity, title }, machines] of withMachines(source, [A_HOST], inventory, gaps)) {
      if (severity !== "critical" && severity !== "high") continue;
      for (const host of new Set(machines.flatMap((machine) => hostOf(machine) ?? [])))
        addFinding(weak, host, severity, title);
      machines.forEach(addAddresses);
    }
  }
  inventory.machines.forEach(addAddresses);
  return { weak, byAddress };
}

const worstFirst = (a: ExposedHost, b: ExposedHost): number =>
  Number(b.severity === "critical") - Number(a.severity === "critical") || alphabetically(a.host, b.host);

export function exposedHosts(sources: ExposureSources): Correlated<ExposedHost> {
  const gaps: Gap[] = [];
  const inventory = inventoryOf(sources.hosts);
  const { weak, byAddress } = weakHosts(sources, inventory, gaps);

  for (const [{ facts }, machines] of withMachines(sources.ports, [A_HOST, A_PORT], inventory, gaps)) {
    for (const { names, addresses, aliases, ports } of facts.isClosed ? [] : machines) {
      const behindAddress =
        names.length === 0 ? addresses.flatMap((ip) => [...(byAddress.get(ip) ?? [])]) : [];
      for (const host of [...names, ...aliases, ...addresses, ...behindAddress]) {
        for (const { number, isOpen } of ports) if (isOpen) weak.get(host)?.ports.add(number);
      }
    }
  }

  const entries = [...weak.values()]
    .filter((host) => host.ports.size > 0)
    .map((host) => ({ ...host, ports: [...host.ports].sort((a, b) => a - b) }));
  return { entries: entries.sort(worstFirst), gaps };
}
