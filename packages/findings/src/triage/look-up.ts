// Finds everything that a folder knows of one account, host, address, device, CVE or finding.
import { hostIdName, labelReader } from "../describe/labels.ts";
import { FindingsError } from "../errors.ts";
import type { Finding } from "../finding.ts";
import type { DatasetContext } from "../reading/context.ts";
import { cvesInText } from "../reading/cves.ts";
import type { Machine } from "../reading/facts.ts";
import { bareHost, isAddress } from "../reading/host-name.ts";
import { recordReader } from "../reading/read.ts";
import { asTyped, searchKey } from "../reading/spelling.ts";
import { PRIORITY_ORDER } from "../store/conditions.ts";
import type { Database } from "../store/database.ts";
import { storedDatasets } from "../store/datasets.ts";
import { type FindingRow, findingColumns, findingOf } from "../store/finding-rows.ts";
import { labelledBy } from "../store/labels.ts";
import { leaksMentioning, othersMentioning } from "../store/mentions.ts";
import { openStoreToRead } from "../store/open.ts";
import { type HistoryEntry, historiesOf } from "./history.ts";
import { selectRows } from "./select.ts";
import {
  findingsWithPrefixes,
  folderError,
  isIdPrefix,
  NUMBERED_FINDINGS,
  storedContexts,
} from "./stored-findings.ts";

export interface FindingWithHistory extends Finding {
  history: HistoryEntry[];
}

type Row = FindingRow & { number: number };

const columns = (): string => `tracked.number, ${findingColumns()}`;

const rowsOf = (store: Database, numbers: number[]): Row[] =>
  store.all(`SELECT ${columns()} ${NUMBERED_FINDINGS} ORDER BY ${PRIORITY_ORDER}, sequence`, {
    numbers: JSON.stringify([...new Set(numbers)]),
  });

/** An earlier release kept no names, so its records are read one by one. */
function* unlabelledMentions(store: Database, context: DatasetContext, keys: string[]): Generator<number> {
  const [read, labelsOf] = [
    recordReader(context),
    labelReader(context, { groupEntries: [], exploitedCves: [] }),
  ];
  for (const row of selectRows<Row>(store, { datasets: [context.dataset] }, columns())) {
    const record = JSON.parse(row.record);
    const { names } = labelsOf(record, read(record), row.scope);
    if (keys.some((key) => names.includes(JSON.stringify(key)))) yield row.number;
  }
}

const isLeak = ({ operation }: DatasetContext): boolean => operation.category === "leak";

/** `contexts` are either those of all leaks, or have none. */
function mentioning(store: Database, contexts: DatasetContext[], names: string[]): Row[] {
  const keys = [...new Set(names.map(searchKey))];
  if (keys.length === 0) return [];
  const labelled = contexts.some(isLeak) ? leaksMentioning(store, keys) : othersMentioning(store, keys);
  const unlabelled = storedDatasets(store)
    .flatMap(({ name }) => contexts.filter(({ dataset }) => dataset === name && !labelledBy(store, name)))
    .flatMap((context) => [...unlabelledMentions(store, context, keys)]);
  return rowsOf(store, [...labelled, ...unlabelled]);
}

/** A port may name its host only by address or by id, and a flaw only by name. The lists of hosts link them. */
function ofSameMachine(store: Database, contexts: DatasetContext[], host: string, found: Row[]): Row[] {
  const exposure = contexts.filter(({ operation }) => operation.category === "exposure");
  const readers = new Map(exposure.map((context) => [context.dataset, recordReader(context)]));
  const [own, other] = isAddress(host)
    ? (["addresses", "names"] as const)
    : (["names", "addresses"] as const);
  const otherNames = found.flatMap(({ dataset, record }) => {
    const { id, machines = [] } = readers.get(dataset)?.(JSON.parse(record)) ?? {};
    const same = machines.filter((machine) => machine[own].includes(host));
    return [
      ...same.flatMap((machine) => machine[other]),
      ...(dataset === "hosts" && id && same[0] ? [hostIdName(id)] : []),
    ];
  });
  const names = new Set(otherNames);
  const isSame = (machine: Machine): boolean =>
    machine[own].length === 0 &&
    [...machine[other], hostIdName(machine.hostId ?? "")].some((name) => names.has(name));
  return mentioning(store, exposure, [...names]).filter(({ dataset, record }) =>
    readers.get(dataset)?.(JSON.parse(record)).machines.some(isSame),
  );
}

function rowsAbout(store: Database, thing: string): Row[] {
  const contexts = storedContexts(store);
  const [leaks, others] = [contexts.filter(isLeak), contexts.filter((context) => !isLeak(context))];
  const cves = cvesInText(thing);
  if (cves.length > 0) return mentioning(store, others, cves);
  const host = thing.includes("@") && !thing.includes("://") ? undefined : bareHost(thing);
  const names = [thing, host ?? thing];
  const named = mentioning(store, others, names);
  // A login's site is kept without its `www.`.
  const leaked = mentioning(store, leaks, [...names, host?.replace(/^www\./, "") ?? thing]);
  return [...leaked, ...named, ...(host ? ofSameMachine(store, contexts, host, named) : [])];
}

/** Shorter text is more likely a name than the start of an id. */
const MIN_ID_LENGTH = 4;

function numbersAbout(store: Database, thing: string): number[] {
  const prefix = thing.toLowerCase();
  const withId =
    isIdPrefix(prefix) && prefix.length >= MIN_ID_LENGTH ? findingsWithPrefixes(store, [prefix]) : [];
  // `abbe` may be a user's name too.
  const isSurelyId = withId.length > 0 && prefix.length >= 2 * MIN_ID_LENGTH;
  return [...withId, ...(isSurelyId ? [] : rowsAbout(store, thing))].map(({ number }) => number);
}

/**
 * Gives the findings about an account, a host, an address, a device or a CVE, or the one with an id, in order of
 * priority. It uses no network.
 */
export function lookUpFindings(folder: string, thing: string): FindingWithHistory[] {
  const text = asTyped(thing);
  if (text === "")
    throw new FindingsError("Name an account, a host, an address, a device, a CVE or a finding's id.");
  const store = openStoreToRead(folder);
  try {
    const numbers = numbersAbout(store, text);
    const histories = historiesOf(store, numbers);
    return rowsOf(store, numbers).map(({ number, ...row }) => ({
      ...findingOf(row),
      history: histories.get(number) ?? [],
    }));
  } catch (error) {
    throw folderError("read", folder, error);
  } finally {
    store.close();
  }
}
