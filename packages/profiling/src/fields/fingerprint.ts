import { childPath, EACH_ITEM, EACH_VALUE, type FieldProfile, isObject } from "@threat-intel/model";

/** The same for two reads of a record, and different for different records. */
export type Fingerprint = (record: unknown) => string;

export const volatilePaths = (fields: Record<string, FieldProfile> = {}): string[] =>
  Object.keys(fields).filter((path) => fields[path]?.volatile);

/** The order of keys and of an array's items does not count, nor do the fields at the `volatile` paths. */
export function fingerprintWithout(volatile: string[]): Fingerprint {
  function canonical(value: unknown, path: string): string {
    if (volatile.includes(path)) return "";
    if (Array.isArray(value)) {
      return `[${value.map((item) => canonical(item, childPath(path, EACH_ITEM))).sort()}]`;
    }
    if (!isObject(value)) return JSON.stringify(value);
    if (volatile.includes(childPath(path, EACH_VALUE))) return "";
    const members = Object.entries(value).map(
      ([key, member]) => `${key}:${canonical(member, childPath(path, key))}`,
    );
    return `{${members.sort()}}`;
  }
  return (record) => canonical(record, "");
}
