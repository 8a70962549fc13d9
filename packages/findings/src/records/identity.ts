// Which fields say that two different records are one finding, before and after a change.
import { type Operation, ownValue, type Role, splitPath, valuesAt } from "@threat-intel/model";
import { roleReader } from "../reading/roles.ts";
import { canonicalJson } from "./canonical.ts";
import { type Ignored, ignoresTopField } from "./comparable.ts";

/**
 * By the name of the record's schema. Each part of a key is the first of its roles that the record has.
 * A leak has no natural key: the same account in another breach is another finding.
 */
const NATURAL_KEYS: Record<string, { required: Role[][]; optional?: Role }> = {
  Subdomain: { required: [["host"]] },
  Host: { required: [["host", "ip"]] },
  Port: { required: [["host", "ip"], ["port"]], optional: "protocol" },
  RansomGroup: { required: [["ransomwareGroup"]] },
  RansomVictim: { required: [["victim", "victimSite"]], optional: "ransomwareGroup" },
};

interface Keys {
  id: string | null;
  /** For when there is no id, or it is not unique. */
  natural: string | null;
  /** For when the natural key is not unique either, as when a host has two addresses. */
  naturalWithIp: string | null;
}

export interface Identity {
  /** The contract or the profile names the id. Otherwise it is a field named `id`, which must prove unique. */
  isDeclared: boolean;
  keysOf(record: unknown): Keys;
}

const isGiven = (value: unknown): boolean => value !== undefined && value !== null && value !== "";

/** 7 and "7" are one id. */
const idText = (value: unknown): string => (typeof value === "object" ? canonicalJson(value) : String(value));

export function identityOf(operation: Operation, ignored: Ignored): Identity {
  const roles = roleReader(operation);
  const { recordId } = operation.dialect;
  const isDeclared = recordId.length > 0;
  const guessedId = ignoresTopField(ignored, "id") ? [] : ["id"];
  const idPaths = (isDeclared ? recordId : guessedId).map(splitPath);
  const naturalKey = ownValue(NATURAL_KEYS, operation.success.recordName ?? "");

  function idOf(record: unknown): unknown[] | undefined {
    const parts = idPaths.map((path) => valuesAt(record, path).filter(isGiven).map(idText).sort());
    if (parts.every((values) => values.length === 0)) return undefined;
    // A field named `id` may be a row number. Whatever it says, two people's leaks are two findings.
    return isDeclared ? parts : [...parts, roles.text(record, "account")?.toLowerCase()];
  }

  function naturalKeyOf(record: unknown): unknown[] | undefined {
    if (!naturalKey) return undefined;
    const textOf = (role: Role): string | undefined => roles.text(record, role)?.toLowerCase();
    const parts = naturalKey.required.map((choices) => choices.map(textOf).find(isGiven));
    if (!parts.every(isGiven)) return undefined;
    return [...parts, naturalKey.optional && textOf(naturalKey.optional)];
  }

  return {
    isDeclared,
    keysOf(record) {
      const id = idOf(record);
      const natural = naturalKeyOf(record);
      // A declared id that is not unique still tells records apart.
      const key = natural && { natural, id: isDeclared ? id : undefined };
      return {
        id: id ? JSON.stringify({ id }) : null,
        natural: key ? JSON.stringify(key) : null,
        naturalWithIp: key ? JSON.stringify({ ...key, ip: roles.values(record, "ip").toSorted() }) : null,
      };
    },
  };
}
