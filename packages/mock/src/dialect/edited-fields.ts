// The sample records have the fields that the contract began with. This brings them up to date with its edits.
import {
  flatten,
  isObject,
  type JsonObject,
  type Operation,
  ownValue,
  type Schema,
  valueAt,
} from "@threat-intel/model";
import { HttpError } from "../http/message.ts";
import { oncePerOperation } from "../per-operation.ts";
import { seededRandom } from "../random.ts";
import { historicDate } from "../records/dates.ts";
import { type Call, exampleOf } from "./call.ts";
import { type ValueMaker, valueMaker } from "./schema-values.ts";

const editsOf = oncePerOperation((operation) => {
  const { properties = {}, "x-removed": removed = [], "x-record-id": idField } = operation.success.record;
  const body = exampleOf(operation);
  const examples = [operation.envelope === "plain" ? body : valueAt(body, "data")].flat().filter(isObject);
  const edited = Object.entries(properties)
    .filter(([, schema]) => schema["x-edited"])
    .map(([name, schema]) => {
      const facts = { name, examples: examples.map((each) => ownValue(each, name)), isKey: name === idField };
      return { name, makeValue: valueMaker(schema, facts) };
    });
  return { edited, removed, idField };
});

function noValueFits({ id, success }: Operation, name: string): never {
  const field = `the field ${name} of ${success.recordName ?? id}`;
  throw new HttpError(500, `The mock found no value that fits ${field}. Give it an example in the contract`);
}

/** A made-up value depends on the record's identity alone, so it is the same in every response. */
export function withEdits(
  { account, operation }: Pick<Call, "account" | "operation">,
  record: JsonObject,
  revision = 0,
): JsonObject {
  const { edited, removed, idField = "id" } = editsOf(operation);
  if (edited.length + removed.length === 0) return record;
  const identity = JSON.stringify(record[idField] ?? record.id ?? record);
  const serial = seededRandom(account.seed, identity)(0, 0);
  const date = typeof record.created_at === "string" ? record.created_at.slice(0, 10) : historicDate(0);
  const result = Object.fromEntries(Object.entries(record).filter(([name]) => !removed.includes(name)));
  for (const { name, makeValue } of edited) {
    const random = seededRandom(account.seed, name)(serial, 0) + revision;
    const value = makeValue(ownValue(record, name), { record, index: 0, serial, date }, random);
    result[name] = value === undefined ? noValueFits(operation, name) : value;
  }
  return result;
}

/** Fits the edited fields of an object, and of the objects in it. Undefined if there are none. */
function editorOf(schema: Schema, example: unknown): ValueMaker | undefined {
  const makers = Object.entries(flatten(schema).properties).flatMap(([name, field]) => {
    if (name === "data") return [];
    const shown = valueAt(example, name);
    const make = field["x-edited"] ? valueMaker(field, { name, examples: [shown] }) : editorOf(field, shown);
    return make ? { name, make } : [];
  });
  if (makers.length === 0) return undefined;
  return (present, sample, random) => {
    if (!isObject(present)) return present;
    return {
      ...present,
      ...Object.fromEntries(makers.map(({ name, make }) => [name, make(present[name], sample, random)])),
    };
  };
}

const envelopeEditorOf = oncePerOperation((operation) => ({
  edit:
    ["page", "single"].includes(operation.envelope) &&
    editorOf(operation.success.schema, exampleOf(operation)),
}));

/** For what lies around the records of a page or a detail, such as `paging`. */
export function withEnvelopeEdits({ account, operation }: Call, body: unknown): unknown {
  const { edit } = envelopeEditorOf(operation);
  return edit ? edit(body, { record: {}, index: 0, serial: 0, date: historicDate(0) }, account.seed) : body;
}
