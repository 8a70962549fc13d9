// Checks what a user hands to the mock. The result is a copy, so nothing is shared with the caller or another mock.
import { isObject, type JsonObject, type Model, mapValues } from "@threat-intel/model";
import { Ajv } from "ajv";
import formats from "ajv-formats";
import { isTooDeep, MAX_DEPTH } from "../limits.ts";
import { explain, mistakeAt, quoted, suggestion } from "./explain.ts";
import type { Fault, Scenario } from "./format.ts";
import { faultSchema, recordsSchema, scenarioProperties, scenarioSchema, takesRecords } from "./schema.ts";

function checkedCopy(name: string, input: unknown, schema: JsonObject): unknown {
  if (isTooDeep(input)) throw mistakeAt(name, `is nested more than ${MAX_DEPTH} deep.`);
  const copy: unknown = JSON.parse(JSON.stringify(input) ?? "null");
  const ajv = new Ajv({
    meta: false,
    validateSchema: false,
    strict: false,
    verbose: true,
    code: { optimize: false },
  });
  const validate = formats.default(ajv).compile(schema);
  validate(copy);
  const error = validate.errors?.[0];
  if (!error) return copy;

  const keys = error.instancePath.split("/").slice(1);
  const place = keys.map((key) => (/^\d+$/.test(key) ? `[${key}]` : `.${key}`)).join("");
  const original = keys.reduce((parent, key) => Reflect.get(Object(parent), key), input);
  throw mistakeAt(name + place, explain(error, original));
}

/** This comes before the schema, since a later version may have keys that this one does not know. */
function checkVersion(version: unknown): void {
  if (typeof version === "number" && version > 1)
    throw mistakeAt(
      "scenario.version",
      `is ${version}, and this mock reads version 1. Upgrade @threat-intel/mock.`,
    );
  if (version !== 1) throw mistakeAt("scenario.version", "must be the number 1, without quotes.");
}

function checkEffect({ status, body, drop, delayMs }: Fault, place: string): void {
  const responds = status !== undefined || body !== undefined;
  if (!responds && !drop && delayMs === undefined)
    throw mistakeAt(place, "does nothing. Give it a status, body, drop or delayMs.");
  if (responds && drop) throw mistakeAt(place, "cannot both respond and drop. Make it two faults.");
}

export function checkScenario(model: Model, input: unknown): Scenario {
  if (input === undefined) return {};
  if (isObject(input)) checkVersion(input.version ?? 1);
  // Only the keys in use are compiled, to keep start-up short.
  const properties = mapValues(scenarioProperties(model), (schema, key) =>
    key in Object(input) ? schema : true,
  );
  const scenario = checkedCopy("scenario", input, scenarioSchema(properties)) as Scenario;
  for (const [index, fault] of (scenario.faults ?? []).entries())
    checkEffect(fault, `scenario.faults[${index}]`);
  return scenario;
}

export function checkFault(model: Model, input: unknown): Fault {
  const fault = checkedCopy("fault", input, faultSchema(model)) as Fault;
  checkEffect(fault, "fault");
  return fault;
}

export function checkRecords(model: Model, operationId: string, input: unknown): JsonObject[] {
  const operations = model.operations.filter(takesRecords);
  const operation = operations.find(({ id }) => id === operationId);
  if (operation) return checkedCopy("records", input, recordsSchema(operation)) as JsonObject[];
  const typed = String(operationId);
  const advice = suggestion(
    typed,
    operations.map(({ id }) => id),
  );
  throw mistakeAt(quoted(typed), `is not the id of a dataleaks, exposure or ransomware operation.${advice}`);
}
