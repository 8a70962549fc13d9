// Reads a redacted record once, into its facts.
import { isObject, type Operation, ownValue, type Role, splitPath, valueAt } from "@threat-intel/model";
import { isRedacted } from "../redact/fingerprint.ts";
import type { DatasetContext } from "./context.ts";
import type { Machine, RecordFacts, Victim } from "./facts.ts";
import { addressMatcher, bareHost, domainMatcher } from "./host-name.ts";
import { loginsIn, siteIn } from "./logins.ts";
import { machinesIn, saysClosed } from "./machines.ts";
import { allValues, type Meaning, type Part, partReader, type Value, valuesOf } from "./parts.ts";

export type ReadRecord = (record: unknown) => RecordFacts;

const NAME_OF_MALWARE = /^[\p{L}\d ._-]{2,40}$/u;

/** What is withheld is no fact. */
function textsOf(values: Value[], meaning: Meaning): string[] {
  const texts: string[] = [];
  for (const { place, text } of values) {
    if (place.meaning === meaning && text !== "" && !isRedacted(text)) texts.push(text);
  }
  return texts;
}

function severityIn({ place: { severities = {} }, text }: Value): string {
  return Object.entries(severities).find(([own]) => own.toLowerCase() === text.toLowerCase())?.[1] ?? text;
}

function victimIn(values: Value[]): Victim {
  // A field may list several sites. One with no dot, such as `N/A`, is none.
  const hosts = textsOf(values, "victimSite").flatMap((text) =>
    text.split(/[\s,;]+/).flatMap((site) => bareHost(site) ?? []),
  );
  return { names: textsOf(values, "victim"), sites: hosts.filter((host) => host.includes(".")) };
}

/** Exposure also links to advisories and to the scanner's own pages. */
function urlOnMachine(values: Value[], machines: Machine[]): string | undefined {
  const hosts = new Set(machines.flatMap(({ names, addresses }) => [...names, ...addresses]));
  return textsOf(values, "url").find((url) => hosts.has(bareHost(url) ?? ""));
}

/** A stored model has its profile's fields, but only the contract's `recordId`. */
function idReader({ dialect: { recordId, fields } }: Operation): (record: unknown) => string | undefined {
  const declared =
    recordId.length > 0 ? recordId : Object.keys(fields).filter((path) => fields[path]?.identifies);
  const [path = "id"] = declared.length === 1 ? declared : [];
  const steps = splitPath(path);
  return (record) => {
    const id =
      steps.length === 1 && isObject(record) ? ownValue(record, String(steps[0])) : valueAt(record, steps);
    return typeof id === "number" || (typeof id === "string" && id !== "" && !isRedacted(id))
      ? String(id)
      : undefined;
  };
}

/** In a leak, a host with no dot is the infected device. */
const deviceIn = (values: Value[]): string[] => [
  ...textsOf(values, "device"),
  ...textsOf(values, "host").filter((name) => !name.includes(".")),
];

const groupIn = (values: Value[]): string[] => [
  ...textsOf(values, "ransomwareGroup"),
  ...textsOf(values, "alias").flatMap((list) => list.split(/\s*[,;]\s*/)),
];

function isClosed(record: Part, machines: Machine[], recordName: string | undefined): boolean {
  if (saysClosed(record)) return true;
  const ports = machines.flatMap((machine) => machine.ports);
  if (recordName === "Port") return ports.length > 0 && !ports.some(({ isOpen }) => isOpen);
  const isFlaw = recordName === "Cve" || recordName === "Vulnerability";
  return isFlaw && textsOf(record.values, "state").some((state) => /^resolved$/i.test(state));
}

const hasAny = (values: Value[], meanings: (Meaning | undefined)[]): boolean =>
  values.some(({ place }) => meanings.includes(place.meaning));

const OF_A_LOGIN: Meaning[] = ["account", "possibleAccount", "password", "hash"];
const OF_A_MACHINE: Meaning[] = ["host", "ip", "port"];

export function recordReader({
  operation,
  watchlists,
}: Pick<DatasetContext, "operation" | "watchlists">): ReadRecord {
  const partOf = partReader(operation);
  const idOf = idReader(operation);
  const { domain: domains = [] } = watchlists;
  const watchedDomain = domainMatcher(domains);
  const isWatched = addressMatcher(domains);
  const isForeign = (name: string): boolean => domains.length > 0 && watchedDomain(name) === undefined;
  const { recordName } = operation.success;
  const isExposure = operation.category === "exposure";
  const machineRules = { listsAssets: recordName === "Cve", isExposure, isForeign };

  return (record) => {
    const part = partOf(record);
    const values = allValues(part);
    const logins = hasAny(values, OF_A_LOGIN) ? loginsIn(part, isWatched) : [];
    const machines = isExposure || hasAny(values, OF_A_MACHINE) ? machinesIn(part, machineRules) : [];
    return {
      id: idOf(record),
      logins,
      device: operation.category === "leak" ? deviceIn(values) : [],
      malware: textsOf(values, "malware").find((name) => NAME_OF_MALWARE.test(name)),
      sources: textsOf(values, "source"),
      machines,
      listsPorts: isExposure && valuesOf(values, "port").every(({ place }) => place.isListed),
      isClosed: isExposure && isClosed(part, machines, recordName),
      victim: recordName === "RansomVictim" ? victimIn(values) : undefined,
      group: groupIn(values),
      url: isExposure ? urlOnMachine(values, machines) : (logins[0] ?? siteIn(part))?.url,
      fileName: textsOf(values, "fileName")[0],
      severities: valuesOf(values, "severity").map(severityIn),
      countries: textsOf(values, "country"),
      dates: textsOf(values, "date"),
      blankRoles: values.filter(({ text }) => text === "").map(({ place }) => place.meaning as Role),
    };
  };
}
