// Finds the hosts to patch: each with its open flaws, and the ports that it has open.
import { counted } from "@threat-intel/text/counts";
import { byPriority } from "../finding.ts";
import { hostOf, type Machine } from "../reading/facts.ts";
import {
  alphabetically,
  type Correlated,
  findingsNeeding,
  type Gap,
  type Need,
  type OpenFinding,
  type Rank,
  raise,
  type Source,
} from "./source.ts";

export interface HostToPatch extends Rank {
  host: string;
  /** Their names, in order of priority. */
  flaws: string[];
  ports: number[];
  amount: number;
}

export interface PatchList extends Correlated<HostToPatch> {
  /** How many flaws name no host, and so are on no entry. */
  unplaced: number;
}

export interface ExposureSources {
  vulnerabilities: Source;
  cves: Source;
  hosts: Source;
  ports: Source;
}

interface Flaw extends Rank {
  name: string;
  amount: number;
}

interface WeakHost {
  flaws: Flaw[];
  ports: Set<number>;
}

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
  /** Some record could be placed only through it. */
  isNeeded: boolean;
}

function inventoryOf(hosts: Source): Inventory {
  const inventory: Inventory = { machines: [], byId: new Map(), isNeeded: false };
  for (const { facts } of hosts.findings()) {
    for (const machine of facts.machines) inventory.machines.push(machine);
    if (facts.id) inventory.byId.set(facts.id, inventory.byId.has(facts.id) ? undefined : facts.machines[0]);
  }
  return inventory;
}

/** Yields each unmarked finding with its machines, among them those that it gives only by the id of a host's record. */
function* withMachines(
  source: Source,
  needs: Need[],
  inventory: Inventory,
  gaps: Gap[],
): Iterable<[OpenFinding, Machine[]]> {
  let unknown = 0;
  function lookedUp(machine: Machine): Machine {
    if (!machine.hostId || machine.names.length > 0) return machine;
    inventory.isNeeded = true;
    const host = inventory.byId.get(machine.hostId);
    if (host && hostOf(host))
      return { ...machine, names: host.names, addresses: [...machine.addresses, ...host.addresses] };
    if (machine.addresses.length === 0) unknown++;
    return machine;
  }
  for (const finding of findingsNeeding(source, needs, gaps)) {
    if (!finding.isMarked) yield [finding, finding.facts.machines.map(lookedUp)];
  }
  if (unknown === 0) return;
  const { dataset } = source;
  const message = `The host of ${counted(unknown, "record")} of ${dataset} is an id that no record of hosts has. Export hosts too, or give the role "host" to a field that has its name.`;
  gaps.push({ dataset, role: "host", message });
}

/** A title would repeat the host. */
function flawOf({ record, title, severity, tags, facts }: OpenFinding): Flaw {
  const name = record.cve_id ?? record.template_name;
  return {
    name: typeof name === "string" && name ? name : title,
    severity,
    tags,
    amount: facts.machines.length,
  };
}

/** The hosts with a flaw, and which of them are at each address. */
function weakHosts({ vulnerabilities, cves }: ExposureSources, inventory: Inventory, gaps: Gap[]) {
  const weak = new Map<string, WeakHost>();
  const byAddress = new Map<string, Set<string>>();
  let unplaced = 0;
  function addAddresses({ names, addresses }: Machine): void {
    for (const name of names.filter((candidate) => weak.has(candidate))) {
      for (const address of addresses)
        byAddress.set(address, (byAddress.get(address) ?? new Set<string>()).add(name));
    }
  }
  for (const source of [vulnerabilities, cves]) {
    for (const [finding, machines] of withMachines(source, [A_HOST], inventory, gaps)) {
      const flaw = flawOf(finding);
      const hosts = machines.flatMap((machine) => hostOf(machine) ?? []);
      if (hosts.length === 0) unplaced++;
      for (const host of hosts) {
        if (!weak.has(host)) weak.set(host, { flaws: [], ports: new Set() });
        weak.get(host)?.flaws.push(flaw);
      }
      machines.forEach(addAddresses);
    }
  }
  inventory.machines.forEach(addAddresses);
  return { weak, byAddress, unplaced };
}

function inventoryGaps({ dataset, gaps }: Source, { machines }: Inventory, needsAddresses: boolean): Gap[] {
  const lacksAddresses = machines.length > 0 && machines.every(({ addresses }) => addresses.length === 0);
  return needsAddresses && lacksAddresses ? [...gaps, { dataset, role: "ip" }] : gaps;
}

function hostToPatch([host, weak]: [string, WeakHost]): HostToPatch {
  weak.flaws.sort((a, b) => byPriority(a, b) || alphabetically(a.name, b.name));
  const flaws = [...new Set(weak.flaws.map(({ name }) => name))];
  const ports = [...weak.ports].sort((a, b) => a - b);
  const entry: HostToPatch = { host, severity: "unknown", flaws, ports, tags: [], amount: flaws.length };
  for (const flaw of weak.flaws) raise(entry, flaw);
  return entry;
}

const worstFirst = (a: HostToPatch, b: HostToPatch): number =>
  byPriority(a, b) || b.ports.length - a.ports.length || alphabetically(a.host, b.host);

export function patchList(sources: ExposureSources): PatchList {
  const gaps: Gap[] = [];
  const inventory = inventoryOf(sources.hosts);
  const { weak, byAddress, unplaced } = weakHosts(sources, inventory, gaps);
  let needsAddresses = false;

  for (const [{ facts }, machines] of withMachines(sources.ports, [A_HOST, A_PORT], inventory, gaps)) {
    for (const { names, addresses, aliases, ports } of facts.isClosed ? [] : machines) {
      const nameless = names.length === 0 ? addresses : [];
      needsAddresses ||= nameless.length > 0;
      const behindAddress = nameless.flatMap((ip) => [...(byAddress.get(ip) ?? [])]);
      for (const host of [...names, ...aliases, ...addresses, ...behindAddress]) {
        for (const { number, isOpen } of ports) if (isOpen) weak.get(host)?.ports.add(number);
      }
    }
  }
  if (needsAddresses || inventory.isNeeded)
    gaps.push(...inventoryGaps(sources.hosts, inventory, needsAddresses));
  return { entries: Array.from(weak, hostToPatch).sort(worstFirst), gaps, unplaced };
}
