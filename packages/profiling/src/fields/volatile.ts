// Finds the fields that change at every read.
import { type FieldProfile, typesOf, valuesAt } from "@threat-intel/model";
import { fingerprintWithout } from "./fingerprint.ts";
import { inferFields } from "./infer.ts";

const isScalar = (field: FieldProfile): boolean =>
  !typesOf(field).some((type) => type === "object" || type === "array");
const scalarPaths = (records: unknown[]): string[] =>
  Object.entries(inferFields(records)).flatMap(([path, field]) => (isScalar(field) ? [path] : []));

/** The paths whose values differ in most records that have them, between two reads of a page. */
function changedPaths(before: unknown[], after: unknown[]): string[] {
  const textAt = (record: unknown, path: string): string => `${valuesAt(record, path).toSorted()}`;
  return scalarPaths(before).filter((path) => {
    const pairs = before.map((record, index) => [textAt(record, path), textAt(after[index], path)]);
    const present = pairs.filter(([old]) => old !== "");
    return present.filter(([old, fresh]) => old !== fresh).length > present.length / 2;
  });
}

/** A timestamp of this very minute may be the time of the read, to the second. */
function showsPresentTime(records: unknown[]): boolean {
  const isNow = (value: unknown): boolean => {
    const time = typeof value === "number" ? value * 1000 : Date.parse(`${value}`);
    return Math.abs(Date.now() - time) < 120_000;
  };
  return scalarPaths(records).some((path) => records.every((record) => valuesAt(record, path).some(isNow)));
}

export interface Rereader {
  readAgain(): Promise<unknown[]>;
  wait(ms: number): Promise<void>;
}

/** `records` are those of a first page, or a single resource. */
export async function findVolatile(records: unknown[], { readAgain, wait }: Rereader): Promise<string[]> {
  if (records.length === 0) return [];
  const readLater = async (): Promise<unknown[]> => {
    if (showsPresentTime(records)) await wait(1100);
    return readAgain();
  };
  const second = await readLater();
  const changedOnce = changedPaths(records, second);
  if (changedOnce.length === 0) return [];
  // A list that gains a record changes everywhere, but only once.
  const changedAgain = changedPaths(second, await readLater());
  const volatile = changedOnce.filter((path) => changedAgain.includes(path));
  // If the other fields do not tell the records apart, it is their order that changes.
  const distinct = new Set(records.map(fingerprintWithout(volatile))).size;
  return distinct > records.length / 2 && volatile.length <= scalarPaths(records).length / 2 ? volatile : [];
}
