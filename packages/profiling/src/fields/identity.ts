// Finds the fields that identify a record. Being unique in a sample is not enough: a user's id may be, and
// that user's next leak would then pass for a change to the first.

import { listsCredentials, type Role, valueAt } from "@threat-intel/model";
import { isNamedLikeId } from "../names/ids.ts";
import { wordsOf } from "../names/words.ts";
import { type Column, isUnique, pathsOf, type Sample } from "./column.ts";
import { fingerprintWithout } from "./fingerprint.ts";

const PARTS_OF_A_KEY: (Role | undefined)[] = ["port", "protocol"];

/** A unique field whose name says that it is this record's own id. */
function ownId(columns: Column[], { operation, records }: Sample): string | undefined {
  const noun = wordsOf(operation.success.recordName ?? "").replace(/.* /, "");
  const name = new RegExp(`^((${noun}|record|entry|node) ?)?(id|uid|uuid|guid|pk)$`);
  return columns.find((column) => name.test(wordsOf(column.path)) && isUnique(column, records))?.path;
}

/** The fields in which alone two records differ. Any identity needs them, and they are one if they suffice. */
function necessaryFields(columns: Column[], { records, volatile }: Sample): string[] {
  const isNecessary = (path: string): boolean =>
    new Set(records.map(fingerprintWithout([...volatile, path]))).size < records.length;
  const necessary = pathsOf(columns.filter(({ count }) => count === records.length)).filter(isNecessary);
  const keys = new Set(
    records.map((record) => JSON.stringify(necessary.map((path) => valueAt(record, path)))),
  );
  return keys.size === records.length && necessary.length < columns.length ? necessary : [];
}

/** `sample` holds no record twice. */
export function findIdentity(columns: Column[], sample: Sample): string[] {
  const { operation, records, volatile } = sample;
  if (operation.dialect.recordId.length > 0 || !operation.isList || records.length < 2) return [];
  const steady = columns.filter(({ path }) => !volatile.includes(path));
  const id = ownId(steady, sample);
  if (id) return [id];
  const necessary = necessaryFields(steady, sample);
  // A leak with no id is known by its logins, its device and its source, and a sample cannot show less to do.
  if (listsCredentials(operation)) return necessary.length === 1 ? necessary.filter(isNamedLikeId) : [];
  // Where each host has shown one port so far, the host alone would seem to do.
  const isLeftOut = ({ path, field }: Column): boolean =>
    PARTS_OF_A_KEY.includes(field.role) && !necessary.includes(path);
  return steady.some(isLeftOut) ? [] : necessary;
}
