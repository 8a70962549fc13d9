import { Ajv, type ErrorObject } from "ajv";
import formats from "ajv-formats";
import type { Fields } from "./contract.ts";
import schema from "./generated/scenario.schema.json" with { type: "json" };
import { isTooDeep, MAX_DEPTH } from "./limits.ts";
import { type Scenario, SetupError } from "./scenario.ts";
import { nearest } from "./spelling.ts";
import { printable } from "./text.ts";

export const invalid = (place: string, why: string): SetupError =>
  new SetupError(printable(`scenario${place} ${why}`));

function suggestion(wrong: string, names: string[]): string {
  const name = nearest(wrong, names);
  return name === undefined ? "" : ` Did you mean "${name}"?`;
}

const quoted = (text: string): string => JSON.stringify(text.slice(0, 100));

// Names are quoted back. Other values are not, since a record may hold a secret.
function explain({ keyword, params, parentSchema, data, message }: ErrorObject, given: unknown): string {
  if (keyword === "additionalProperties" || keyword === "required") {
    // A required key is most often missing because it is misspelt.
    const names = Object.keys(parentSchema?.properties ?? {}).filter((name) => name !== "$schema");
    const unknown = Object.keys(data as Fields).filter((name) => !names.includes(name));
    const isClosed = parentSchema?.additionalProperties === false;
    const key =
      params.additionalProperty ?? nearest(params.missingProperty, unknown, isClosed ? undefined : 2);
    if (key !== undefined) return `has the unknown key ${quoted(key)}.${suggestion(key, names)}`;
  }
  // The checked copy is JSON, in which these are null.
  if (typeof given === "number" && !Number.isFinite(given))
    return `cannot be ${given}. Give it a finite value, or leave it out. ${parentSchema?.description ?? ""}`.trim();
  if (data === null) return "has no value. Give it one, or leave it out.";
  if (keyword === "enum") {
    const typed = typeof data === "string" ? data : JSON.stringify(data);
    return `cannot be ${quoted(typed)}.${suggestion(typed, params.allowedValues)}`;
  }
  if (keyword !== "type") return `${message}.`;
  const types: string[] = [params.type].flat();
  if (Number.isInteger(data) && types.includes("string"))
    return "is a number, which loses leading zeros. Put it in quotes, with all its digits.";
  if (params.type === "boolean") return "must be true or false, without quotes.";
  const wanted = types.map((type) => `${/^[aio]/.test(type) ? "an" : "a"} ${type}`).join(" or ");
  if (typeof data !== "string" || !/^-?\d+$/.test(data) || !/integer|number/.test(wanted))
    return `must be ${wanted}.`;
  // A file's unquoted 007 arrives as text, as a BIN must.
  return `must be ${wanted}, without ${/^0\d/.test(data) ? "leading zeros or quotes" : "quotes"}.`;
}

function checkShape(input: unknown, original: unknown): void {
  // Only the keys in use are compiled, to keep start-up short.
  const properties = Object.fromEntries(
    Object.entries(schema.properties).map(([key, part]) => [key, key in Object(input) ? part : true]),
  );
  const ajv = new Ajv({
    meta: false,
    validateSchema: false,
    strict: false,
    verbose: true,
    code: { optimize: false },
  });
  const validate = formats.default(ajv).compile({ ...schema, properties });
  const [error] = validate(input) ? [] : (validate.errors ?? []);
  if (!error) return;
  const place = error.instancePath.replace(/\/(\d+)(?=\/|$)/g, "[$1]").replaceAll("/", ".");
  const keys = error.instancePath.split("/").slice(1);
  const given = keys.reduce((parent, key) => Reflect.get(Object(parent), key), original);
  throw invalid(place, explain(error, given));
}

/** A checked copy, so that nothing is shared with the caller or with another mock. */
export function checkScenario(input: unknown): Scenario {
  if (input === undefined) return {};
  if (isTooDeep(input)) throw invalid("", `is nested more than ${MAX_DEPTH} deep.`);
  const copy: unknown = JSON.parse(JSON.stringify(input) ?? "null");
  const version = (copy as Fields | null)?.version ?? 1;
  if (typeof version === "number" && version > 1)
    throw invalid(".version", `is ${version}, and this mock reads version 1. Upgrade @threat-intel/mock.`);
  if (version !== 1) throw invalid(".version", "must be the number 1, without quotes.");
  checkShape(copy, input);
  const scenario = copy as Scenario;
  for (const [index, { status, body, drop, delayMs }] of (scenario.faults ?? []).entries()) {
    const answers = status !== undefined || body !== undefined;
    if (!answers && !drop && delayMs === undefined)
      throw invalid(`.faults[${index}]`, "does nothing. Give it a status, body, drop or delayMs.");
    if (answers && drop)
      throw invalid(`.faults[${index}]`, "cannot both answer and drop. Make it two faults.");
  }
  return scenario;
}
