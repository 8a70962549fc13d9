import { type FieldProfile, type Operation, splitPath, typesOf, valuesAt } from "@threat-intel/model";
import { fingerprintWithout } from "./fingerprint.ts";

/** The records that one operation gave. */
export interface Sample {
  operation: Operation;
  records: unknown[];
  /** The paths of the fields that change at every read. */
  volatile: string[];
}

export function differentRecords({ records, volatile }: Sample): unknown[] {
  const fingerprint = fingerprintWithout(volatile);
  return [...new Map(records.map((record) => [fingerprint(record), record])).values()];
}

/** One field, with what the records hold in it. */
export interface Column {
  path: string;
  field: FieldProfile;
  /** Its different values, but for null and empty text. */
  values: unknown[];
  /** How many such values the records have, repeats included. */
  count: number;
}

/** The fields that hold text, numbers or nothing known. */
export function columnsOf(fields: Record<string, FieldProfile>, records: unknown[]): Column[] {
  return Object.entries(fields)
    .filter(([, field]) => !typesOf(field).some((type) => ["object", "array", "boolean"].includes(type)))
    .map(([path, field]) => {
      const steps = splitPath(path);
      const all = records.flatMap((record) => valuesAt(record, steps)).filter((v) => v !== null && v !== "");
      return { path, field, values: [...new Set(all)], count: all.length };
    });
}

/** Every record has one value there, and no two have the same. */
export const isUnique = ({ path, values, count }: Column, records: unknown[]): boolean =>
  count === records.length &&
  values.length === count &&
  splitPath(path).every((step) => typeof step === "string");

export const pathsOf = (columns: Column[]): string[] => columns.map(({ path }) => path);
