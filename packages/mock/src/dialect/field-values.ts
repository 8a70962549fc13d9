// Chooses the value of one of a profile's fields. The sample record supplies it where it can, so that records
// still agree with each other: a port's host is one of the hosts, and a credential's address is at its domain.

import { createHash } from "node:crypto";
import {
  type JsonObject,
  type JsonType,
  ownValue,
  type Role,
  type Scalar,
  valueAt,
} from "@threat-intel/model";
import { isNamedLikeId, lettersOf, usualRole } from "@threat-intel/profiling";
import { digits, pick } from "../random.ts";
import type { FieldNode } from "../records/field-tree.ts";
import { COUNTRIES, ransomGroupName, SEVERITIES, WORDS } from "../records/words.ts";

/** A record as the mock would send it with no profile. One with the profile's fields is made from it. */
export interface Sample {
  record: JsonObject;
  index: number;
  /** Unique in its list. */
  serial: number;
  date: string;
}

type ValueRole = Exclude<Role, "none">;

/** Where the sample records keep a value of each role. */
const SAMPLE_PATHS: Partial<Record<ValueRole, string[]>> = {
  account: ["email"],
  password: ["password"],
  url: ["url", "link"],
  host: ["host", "input", "matched_assets[]"],
  ip: ["ip"],
  port: ["port"],
  protocol: ["protocol"],
  fileName: ["filename"],
  victim: ["name"],
  victimSite: ["website"],
  ransomwareGroup: ["group", "name"],
  country: ["country", "countrycode"],
  date: ["created_at", "first_seen"],
  severity: ["severity", "base_severity"],
  source: ["source"],
};

/** No two sample records in a list have the same value for these. */
const UNIQUE_IN_SAMPLES: Role[] = ["account", "host", "victim", "victimSite"];

const secondOfDay = (second: number): string =>
  [Math.floor(second / 3600) % 24, Math.floor(second / 60) % 60, second % 60]
    .map((part) => digits(part, 2))
    .join(":");

/** Each differs from one record to the next, so it can be part of an identity. */
const MADE_UP: Record<ValueRole, (sample: Sample, path: string) => Scalar> = {
  account: ({ serial }) => `user${serial + 1}@example.com`,
  password: ({ serial }) => `made-up-${pick(WORDS, serial)}-${serial + 1}`,
  secret: ({ serial }, path) => createHash("sha256").update(`${path} ${serial}`).digest("hex").slice(0, 32),
  url: ({ serial }) => `https://site-${serial + 1}.example/login`,
  host: ({ serial }) => `host-${serial + 1}.example`,
  ip: ({ serial }) => `10.${(serial >>> 16) & 255}.${(serial >>> 8) & 255}.${serial & 255}`,
  port: ({ serial }) => 1 + (serial % 65_535),
  protocol: ({ serial }) => pick(["tcp", "udp"], serial),
  fileName: ({ serial }) => `${pick(WORDS, serial)}-${serial + 1}.pdf`,
  victim: ({ serial }) => `Example company ${serial + 1}`,
  victimSite: ({ serial }) => `company-${serial + 1}.example`,
  ransomwareGroup: ({ serial }) => ransomGroupName(serial),
  country: ({ serial }) => pick(COUNTRIES, serial),
  date: ({ date, serial }) => `${date}T${secondOfDay(serial)}Z`,
  severity: ({ serial }) => pick(SEVERITIES, serial),
  device: ({ serial }) => `DESKTOP-${digits(serial + 1, 7)}`,
  malware: ({ serial }) => `${pick(WORDS, serial)}-stealer-${serial + 1}`,
  source: ({ serial }) => `collection ${serial + 1}`,
  state: () => "open",
};

function valueForRole({ path, isKey }: FieldNode, role: ValueRole, sample: Sample): unknown {
  const canUseSample = !isKey || UNIQUE_IN_SAMPLES.includes(role);
  const paths = canUseSample ? (SAMPLE_PATHS[role] ?? []) : [];
  const values = paths.map((samplePath) => valueAt(sample.record, samplePath));
  return values.find((value) => value !== undefined) ?? MADE_UP[role](sample, path);
}

/** `userId` and `user_id` find the sample's `userid`. */
function valueByName({ path, role }: FieldNode, { record }: Sample): unknown {
  // The profile says that this field is not what its name suggests.
  if (role === "none" && usualRole(path)) return undefined;

  const name = Object.keys(record).find((candidate) => lettersOf(candidate) === lettersOf(path));
  return name && ownValue(record, name);
}

/** An id is kept where there is one, so that it still opens the record's details. */
const uniqueValue = ({ record, serial }: Sample): unknown => record.id ?? `rec-${serial + 1}`;

function fittingValue(node: FieldNode, sample: Sample): unknown {
  if (node.role && node.role !== "none") return valueForRole(node, node.role, sample);
  if (node.isKey) return uniqueValue(sample);
  return valueByName(node, sample) ?? (isNamedLikeId(node.path) ? uniqueValue(sample) : undefined);
}

function asInteger(value: unknown, role: Role | undefined): number | undefined {
  if (typeof value === "number") return value;
  if (typeof value !== "string") return undefined;
  if (role === "date") return Date.parse(value) / 1000;
  return /^\d+$/.test(value) ? Number(value) : undefined;
}

/** A value of `type`, or with no type, of whichever suits the field. `random` is for a field that nothing explains. */
export function scalarValue(
  node: FieldNode,
  type: JsonType | undefined,
  sample: Sample,
  random: number,
): Scalar {
  const value = fittingValue(node, sample);
  const anyNumber = node.isKey || isNamedLikeId(node.path) ? sample.serial + 1 : random % 100;
  if (type === "boolean") return typeof value === "boolean" ? value : anyNumber % 2 === 0;
  if (type === "integer") return asInteger(value, node.role) ?? anyNumber;
  // A fraction shows that the type is not integer. A port has none, whatever its type.
  if (type === "number") return (asInteger(value, node.role) ?? anyNumber) + (node.role === "port" ? 0 : 0.5);
  if (typeof value === "number") return type === "string" ? String(value) : value;
  return typeof value === "string" ? value : pick(WORDS, random);
}
