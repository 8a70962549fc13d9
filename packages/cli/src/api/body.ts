// The value of --body.
import { flatten, isObject, type Operation, valuesOf } from "@threat-intel/model";
import { MEBIBYTE, readTextFile } from "@threat-intel/node-io/files";
import { parseJson } from "@threat-intel/node-io/json";
import { CannotRunError } from "../errors.ts";

const MAX_DEPTH = 100;

/** Parsing has rounded such a number, and a rounded id would name another entry. */
function checkNumbers(value: unknown, depth = 0): void {
  if (depth > MAX_DEPTH) throw new CannotRunError(`--body is nested deeper than ${MAX_DEPTH} levels.`);
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw new CannotRunError(
      "--body has a number with too many digits to be sent exactly. Put it in quotes.",
    );
  }
  for (const child of valuesOf(value)) checkNumbers(child, depth + 1);
}

export async function readBody(flag: string): Promise<unknown> {
  const text = flag.startsWith("@") ? await readTextFile(flag.slice(1), { maxBytes: 4 * MEBIBYTE }) : flag;
  const body = parseJson(text, "--body");
  if (typeof body !== "object" || body === null) throw new CannotRunError("--body must be a JSON object.");
  checkNumbers(body);
  return body;
}

function idOfWord(word: string, operation: Operation): string | number {
  const ids = flatten(flatten(operation.requestBody?.schema).properties.ids);
  if (flatten(ids.items).type !== "integer") return word;
  if (!/^\d+$/.test(word))
    throw new CannotRunError("Each id must be a whole number. Separate ids with spaces.");
  return Number.isSafeInteger(Number(word)) ? Number(word) : word;
}

export function readIdsToDelete(operation: Operation, words: string[], body: unknown): unknown[] {
  if (body === undefined && words.length > 0) return words.map((word) => idOfWord(word, operation));
  const hasOnlyIds = isObject(body) && Object.keys(body).length === 1;
  const ids = hasOnlyIds ? body.ids : body;
  if (Array.isArray(ids) && words.length === 0) return ids;
  throw new CannotRunError(`Give the ids to delete either after the method, or as --body '{"ids":[…]}'.`);
}
