import { Ajv, type ErrorObject } from "ajv";
import formats from "ajv-formats";
import { distance } from "fastest-levenshtein";
import type { Fields } from "./contract.ts";
import schema from "./generated/scenario.schema.json" with { type: "json" };
import { isTooDeep, MAX_DEPTH } from "./limits.ts";
import { type Scenario, SetupError } from "./scenario.ts";
import { printable } from "./text.ts";

export const invalid = (place: string, why: string): SetupError =>
  new SetupError(printable(`scenario${place} ${why}`));

export function suggestion(wrong: string, names: string[]): string {
  const typed = wrong.slice(0, 100).toLowerCase();
  const away = (name: string): number => distance(typed, name.toLowerCase());
  const [nearest] = names.toSorted((a, b) => away(a) - away(b));
  return nearest === undefined ? "" : ` Did you mean "${nearest}"?`;
}

const quoted = (text: string): string => JSON.stringify(text.slice(0, 100));

// Names are quoted back. Other values are not, since a record may hold a secret.
function explain({ keyword, params, parentSchema, data, message }: ErrorObject): string {
  if (keyword === "additionalProperties") {
    const names = Object.keys(parentSchema?.properties).filter((name) => name !== "$schema");
    return `has the unknown key ${quoted(params.additionalProperty)}.${suggestion(params.additionalProperty, names)}`;
  }
  if (data === null) return "has no value. Give it one, or leave it out.";
  if (keyword === "enum") {
    const typed = typeof data === "string" ? data : JSON.stringify(data);
    return `cannot be ${quoted(typed)}.${suggestion(typed, params.allowedValues)}`;
  }
  if (keyword !== "type") return `${message}.`;
  const wanted = [params.type].flat().join(" or ");
  if (typeof data === "number" && wanted.includes("string"))
    return "is a number, which loses leading zeros. Put it in quotes, with all its digits.";
  if (wanted === "boolean") return "must be true or false, without quotes.";
  const isQuoted = typeof data === "string" && /^-?\d+$/.test(data);
  return `must be ${/^[aio]/.test(wanted) ? "an" : "a"} ${wanted}${isQuoted ? ", without quotes" : ""}.`;
}

function checkShape(input: unknown): void {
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
  throw invalid(place, explain(error));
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
  checkShape(copy);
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
