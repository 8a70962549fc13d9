// Which facts say that two different records are one finding, before and after a change.
import { type JsonObject, type Operation, ownValue, splitPath, valuesAt } from "@threat-intel/model";
import { hostOf, type Login, type RecordFacts } from "../reading/facts.ts";
import type { ReadRecord } from "../reading/read.ts";
import { canonicalJson } from "./canonical.ts";
import { type Ignored, ignoresTopField } from "./comparable.ts";

/** The key, and then the details that tell apart records which share it, as the ports of one host do. */
type NaturalKey = (
  facts: RecordFacts,
  record: JsonObject,
) => [key: unknown, ...details: unknown[]] | undefined;

const asSet = (texts: string[]): string[] => [...new Set(texts.map((text) => text.toLowerCase()))].sort();

const loginText = ({ account, site, password, hashes }: Login): string =>
  JSON.stringify([account, site, password ?? hashes.toSorted()]);

const hostIn = ({ machines: [machine] }: RecordFacts): string | undefined =>
  (machine && hostOf({ ...machine, names: machine.names.toSorted() })) || machine?.hostId;
const addressesIn = ({ machines }: RecordFacts): string[] =>
  asSet(machines.flatMap(({ addresses }) => addresses));
const portsIn = ({ machines }: RecordFacts): string[] =>
  asSet(machines.flatMap(({ ports }) => ports.map(({ number, protocol }) => `${number}/${protocol}`)));

const ofHost: NaturalKey = (facts) =>
  hostIn(facts) ? [hostIn(facts), portsIn(facts), addressesIn(facts)] : undefined;

/** By the name of the record's schema. */
const NATURAL_KEYS: Record<string, NaturalKey> = {
  Credential: ({ logins, device, sources }) =>
    logins[0]?.account ? [[asSet(logins.map(loginText)), asSet(device), asSet(sources)]] : undefined,
  Vulnerability: (_, { id: __, ...record }) => [
    [record.template_name, String(record.host).toLowerCase(), record.type],
    record,
  ],
  Subdomain: ofHost,
  Host: ofHost,
  Port(facts) {
    const [host, ports, addresses] = [hostIn(facts), portsIn(facts), addressesIn(facts)];
    if (!host || ports.length === 0) return undefined;
    return facts.listsPorts ? [host, addresses, ports] : [[host, ports], addresses];
  },
  RansomGroup: ({ group: [name] }) => (name ? [name.toLowerCase()] : undefined),
  RansomVictim({ victim, group: [group] }) {
    const name = victim?.names[0] ?? victim?.sites[0];
    return name ? [[name.toLowerCase(), group?.toLowerCase()]] : undefined;
  },
};

/** The most details that a natural key has. */
export const MAX_DETAILS = 2;

interface Keys {
  id: string | null;
  /** For when there is no id, or it cannot be trusted. Each is the one before it, with one more detail. */
  natural: string[];
}

export interface Identity {
  /** The contract or the profile names the id. Otherwise it is a field named `id`, which must prove unique. */
  isDeclared: boolean;
  /** Each scan may give the same exposure other ids. */
  mayBeRenumbered: boolean;
  /** Records that share a natural key are copies, and it does not matter which becomes which. */
  hasCopies: boolean;
  /** Where the id, or its first part, is, as SQLite writes a path. Absent unless plain names lead to it. */
  idJsonPath: string | undefined;
  keysOf(record: JsonObject): Keys;
}

const isGiven = (value: unknown): boolean => value !== undefined && value !== null && value !== "";

/** 7 and "7" are one id. */
const idText = (value: unknown): string => (typeof value === "object" ? canonicalJson(value) : String(value));

export function identityOf(operation: Operation, ignored: Ignored, read: ReadRecord): Identity {
  const { recordId } = operation.dialect;
  const isDeclared = recordId.length > 0;
  const guessedId = ignoresTopField(ignored, "id") ? [] : ["id"];
  const idPaths = (isDeclared ? recordId : guessedId).map(splitPath);
  const [firstId = "id"] = recordId;
  const naturalKey = ownValue(NATURAL_KEYS, operation.success.recordName ?? "");

  function idOf(record: JsonObject, { logins }: RecordFacts): string | null {
    const parts = idPaths.map((path) => valuesAt(record, path).filter(isGiven).map(idText).sort());
    if (parts.every((values) => values.length === 0)) return null;
    // A field named `id` may be a row number. Whatever it says, two people's leaks are two findings.
    const [owner] = isDeclared ? [] : asSet(logins.flatMap(({ account }) => account ?? []));
    return JSON.stringify({ id: parts, owner });
  }

  return {
    isDeclared,
    mayBeRenumbered: operation.category === "exposure",
    hasCopies: operation.success.recordName === "Credential",
    idJsonPath: /^\w+(\.\w+)*$/.test(firstId) ? `$.${firstId}` : undefined,
    keysOf(record) {
      const facts = read(record);
      const parts = naturalKey?.(facts, record) ?? [];
      return {
        id: idOf(record, facts),
        natural: parts.map((_, last) => JSON.stringify(parts.slice(0, last + 1))),
      };
    },
  };
}
