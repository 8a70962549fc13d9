// The machines that a record names, each with its ports. A value's form decides over its field's role:
// a `host` that is an address is an address, and one that is a number is the id of a host's record.
import { isRedacted } from "../redact/fingerprint.ts";
import type { Machine, Port } from "./facts.ts";
import { bareHost, isAddress, portNumber } from "./host-name.ts";
import { allValues, type Part, type Value, valuesOf } from "./parts.ts";

/** `resolved` is not among them: of a host, it says that the name has an address. */
const CLOSED = /^(is )?(closed|filtered|closed\|filtered|fixed|remediated|patched)$/i;
const OPEN = /^(is )?(open|reopened)$/i;
const RECORD_ID = /^(\d+|[\da-f-]{24,36})$/i;
const RANGE = /^[^/]+\/\d+$/;

function stateOf({ place, text }: Value): "open" | "closed" | undefined {
  const isFlag = text === "true" || text === "false";
  const word = isFlag ? place.words : text;
  if (!OPEN.test(word) && !CLOSED.test(word)) return undefined;
  return OPEN.test(word) === (text !== "false") ? "open" : "closed";
}

/** Where two fields disagree, it is open. */
export function saysClosed({ values }: Part): boolean {
  const states = valuesOf(values, "state").map(stateOf);
  return states.includes("closed") && !states.includes("open");
}

/** A record's own host and port lie nearer its top than those of a certificate, a redirect or an earlier scan. */
function nearest(values: Value[]): Value[] {
  const depth = values.reduce((least, { place }) => Math.min(least, place.depth), Number.POSITIVE_INFINITY);
  return values.filter(({ place }) => place.depth === depth);
}

const distinct = (values: Value[]): string[] => [...new Set(values.map(({ text }) => text))];

const isName = ({ place, text }: Value): boolean => place.meaning !== "ip" && !isAddress(text);

const asHosts = (values: Value[]): Value[] =>
  values.flatMap(({ place, text }) => {
    const host = isRedacted(text) || RECORD_ID.test(text) ? undefined : bareHost(text);
    return host && !(isAddress(host) && RANGE.test(text)) ? [{ place, text: host }] : [];
  });

export interface MachineRules {
  /** Each item of a list is another machine, as a CVE's assets are. */
  listsAssets: boolean;
  /** A link may name the machine. In a leak it names a site. */
  isExposure: boolean;
  isForeign(name: string): boolean;
}

type Identity = Omit<Machine, "ports">;

/** The host of a link stands in for a name. A CVE's links lead to advisories, but for those of its assets. */
function hostsIn(values: Value[], { listsAssets, isExposure }: MachineRules): Value[] {
  const hosts = asHosts([...valuesOf(values, "host"), ...valuesOf(values, "ip")]);
  if (!isExposure || hosts.some(isName)) return hosts;
  const links = valuesOf(values, "url").filter(
    ({ place }) =>
      (place.isPlain || hosts.length === 0) && (!listsAssets || /asset|host|target/i.test(place.path)),
  );
  return [...hosts, ...asHosts(links.slice(0, 1))];
}

function identityIn(values: Value[], rules: MachineRules): Identity {
  const hosts = hostsIn(values, rules);
  const addresses = distinct(nearest(hosts.filter(({ text }) => isAddress(text))));
  const names = nearest(hosts.filter(isName));
  const isAlias = ({ place, text }: Value): boolean =>
    !rules.listsAssets && addresses.length > 0 && place.isListed === true && rules.isForeign(text);
  return {
    names: distinct(names.filter((name) => !isAlias(name))).sort(
      (a, b) => Number(b.includes(".")) - Number(a.includes(".")),
    ),
    addresses,
    aliases: distinct(names.filter(isAlias)),
    hostId: valuesOf(values, "host").find(({ text }) => RECORD_ID.test(text))?.text,
  };
}

const isNamed = ({ names, addresses, hostId }: Identity): boolean =>
  names.length + addresses.length > 0 || hostId !== undefined;

const portValues = (values: Value[]): Value[] =>
  valuesOf(values, "port").filter(({ text }) => portNumber(text));

/** A port has the protocol and the state that stand beside it. */
function portsIn(parts: Part[]): Port[] {
  const own = new Set(nearest(parts.flatMap(({ values }) => portValues(values))));
  return parts.flatMap((part) => {
    const [protocol] = valuesOf(part.values, "protocol");
    const isOpen = !saysClosed(part);
    return part.values
      .filter((value) => own.has(value))
      .map(({ text }) => ({
        number: portNumber(text) ?? 0,
        protocol: (text.split("/")[1] ?? protocol?.text)?.toLowerCase(),
        isOpen,
      }));
  });
}

/** An item with ports is a machine if it names one beside them, and not only deep in a service's banner. */
function isMachine(item: Part, outer: Part, rules: MachineRules): boolean {
  if (rules.listsAssets) return isNamed(identityIn(item.values, rules));
  const [port] = nearest(portValues(allValues(item)));
  if (!port || portValues(outer.values).length > 0) return false;
  const beside = item.values.filter(
    ({ place }) => place.depth <= port.place.depth && place.meaning !== "url",
  );
  return isNamed(identityIn(beside, rules));
}

/** Sorts the parts within `part` into those that describe it further, and those that are other machines. */
function divide(part: Part, rules: MachineRules): { own: Part[]; others: Part[] } {
  const divided = part.parts.map((item) =>
    isMachine(item, part, rules) ? { own: [], others: [item] } : divide(item, rules),
  );
  return {
    own: [part, ...divided.flatMap(({ own }) => own)],
    others: divided.flatMap(({ others }) => others),
  };
}

function machinesWithin(part: Part, rules: MachineRules, outerNames: string[] = []): Machine[] {
  const { own, others } = divide(part, rules);
  const identity = identityIn(
    own.flatMap(({ values }) => values),
    rules,
  );
  const names = identity.names.length > 0 ? identity.names : outerNames;
  const machine = { ...identity, names, ports: portsIn(own) };
  const inner = rules.listsAssets
    ? others.flatMap((asset) => (saysClosed(asset) ? [] : machinesWithin(asset, rules)))
    : others.flatMap((other) => machinesWithin(other, rules, names));
  return isNamed(machine) || machine.ports.length > 0 ? [machine, ...inner] : inner;
}

export function machinesIn(record: Part, rules: MachineRules): Machine[] {
  if (!rules.listsAssets) return machinesWithin(record, rules);
  // Assets may also be bare names and addresses.
  const assets = [...valuesOf(record.values, "host"), ...valuesOf(record.values, "ip")].filter(
    ({ place }) => place.isListed,
  );
  const parts = [...assets.map((asset) => ({ values: [asset], parts: [] })), ...record.parts];
  return machinesWithin({ values: record.values.filter(({ place }) => !place.isListed), parts }, rules);
}
