// Turns a validator's error into a cause and a remedy. Names are quoted back, but never a value of a record.
import { type JsonObject, nearestName } from "@threat-intel/model";
import { InputError } from "@threat-intel/node-io/errors";
import { printable } from "@threat-intel/node-io/terminal";
import type { ErrorObject } from "ajv";

/** `place` is such as `scenario.faults[0].status`. `problem` gives the cause and the remedy. */
export const mistakeAt = (place: string, problem: string): InputError =>
  new InputError(printable(`${place} ${problem}`));

export const quoted = (text: string): string => JSON.stringify(text.slice(0, 100));

export function suggestion(wrong: string, names: string[]): string {
  const name = nearestName(wrong, names);
  return name === undefined ? "" : ` Did you mean "${name}"?`;
}

/** A required key is most often missing because it is misspelt, so that case is covered too. */
function explainUnknownKey({ params, parentSchema, data }: ErrorObject): string | undefined {
  const known = Object.keys(parentSchema?.properties ?? {}).filter((name) => name !== "$schema");
  const unknown = Object.keys(data as JsonObject).filter((name) => !known.includes(name));
  const maxEdits = parentSchema?.additionalProperties === false ? undefined : 2;
  const key = params.additionalProperty ?? nearestName(params.missingProperty, unknown, maxEdits);
  return key === undefined ? undefined : `has the unknown key ${quoted(key)}.${suggestion(key, known)}`;
}

function explainWrongChoice({ params, data }: ErrorObject): string {
  const typed = typeof data === "string" ? data : JSON.stringify(data);
  return `cannot be ${quoted(typed)}.${suggestion(typed, params.allowedValues)}`;
}

function explainWrongType({ params, data }: ErrorObject): string {
  const types: string[] = [params.type].flat();
  if (Number.isInteger(data) && types.includes("string"))
    return "is a number, which loses leading zeros. Put it in quotes, with all its digits.";
  if (params.type === "boolean") return "must be true or false, without quotes.";
  const wanted = types.map((type) => `${/^[aio]/.test(type) ? "an" : "a"} ${type}`).join(" or ");
  const isQuotedNumber = typeof data === "string" && /^-?[\d.]+$/.test(data) && /integer|number/.test(wanted);
  if (!isQuotedNumber) return `must be ${wanted}.`;
  // A file's unquoted 007 arrives as text, as a BIN must.
  return `must be ${wanted}, without ${/^0\d/.test(data) ? "leading zeros or quotes" : "quotes"}.`;
}

/** `original` is the value as the caller gave it. In the JSON copy that was validated, NaN and Infinity are null. */
export function explain(error: ErrorObject, original: unknown): string {
  const { keyword, parentSchema, data, message } = error;
  if (keyword === "additionalProperties" || keyword === "required")
    return explainUnknownKey(error) ?? `${message}.`;
  if (typeof original === "number" && !Number.isFinite(original))
    return `cannot be ${original}. Give it a finite value, or leave it out. ${parentSchema?.description ?? ""}`.trim();
  if (data === null) return "has no value. Give it one, or leave it out.";
  if (keyword === "enum") return explainWrongChoice(error);
  return keyword === "type" ? explainWrongType(error) : `${message}.`;
}
