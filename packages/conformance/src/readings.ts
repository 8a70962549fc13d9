// Valid calls of each read operation, with inputs that are found in the account itself.
import {
  hasStatedFields,
  type Operation,
  operations,
  type Parameter,
  requiredParameters,
} from "./contract.ts";
import { type Call, isSuccess, type Params } from "./exchange.ts";
import { asParameter, fieldOf, isObject } from "./json.ts";
import type { Session } from "./session.ts";
import { recordsOf, type Walk, walk } from "./walk.ts";

/** From the least to the most certain to be valid. `listed` is by the field that the contract names. */
const origins = ["example", "guessed", "supplied", "listed", "none-needed"] as const;
type Origin = (typeof origins)[number];

export interface Reading extends Walk {
  origin: Origin;
}

interface ValidCalls {
  origin: Origin;
  calls: [Call, ...Call[]];
}

const maxInputs = 5;

/** The name under which a user supplies a parameter's value: `victimId` in code, `--victim-id` as a flag. */
const inputName = (parameter: Parameter): string =>
  (parameter["x-component"] ?? parameter.name).replace(/^./, (letter) => letter.toLowerCase());
export const flagName = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
export const inputNames = [
  ...new Set(
    operations
      .filter(({ isRead }) => isRead)
      .flatMap(requiredParameters)
      .map(inputName),
  ),
];

export const sourceOf = (parameter: Parameter): Operation | undefined =>
  operations.find(({ id }) => id === parameter["x-value-from"]?.operation);
export const sourceField = (parameter: Parameter): string =>
  parameter["x-value-from"]?.field ?? parameter.name;

function valuesIn(records: unknown[], pick: (record: unknown) => unknown): string[] {
  return [...new Set(records.flatMap((record) => asParameter(pick(record)) ?? []))];
}

/** Where a record's fields are not stated, the value may be under another name. */
function guessValue(parameter: Parameter, record: unknown): unknown {
  const fields = isObject(record) ? Object.entries(record) : [];
  if (sourceField(parameter) === "id") return fields.find(([name]) => /(^|_)id$|Id$|^slug$/.test(name))?.[1];
  const isDigits = (value: unknown): boolean => typeof value === "string" && /^\d{6,8}$/.test(value);
  return (
    isDigits(parameter.example) && fields.find(([name, value]) => !/id$/i.test(name) && isDigits(value))?.[1]
  );
}

async function findValues(
  session: Session,
  parameter: Parameter,
): Promise<{ origin: Origin; values: string[] }> {
  const supplied = session.settings.inputs[inputName(parameter)];
  if (supplied) return { origin: "supplied", values: [supplied] };
  const source = sourceOf(parameter);
  const records = source ? (await readingsOf(session, source)).flatMap(recordsOf) : [];
  const listed = valuesIn(records, (record) => fieldOf(record, sourceField(parameter)));
  const found = listed.length > 0 ? listed : valuesIn(records, (record) => guessValue(parameter, record));
  if (found.length === 0) return { origin: "example", values: [String(parameter.example)] };
  const spread = new Set(
    Array.from(
      { length: maxInputs },
      (_, step) => found[Math.round((step * (found.length - 1)) / (maxInputs - 1))],
    ),
  );
  const values = [...spread].map((value) => `${parameter["x-value-from"]?.prefix ?? ""}${value}`);
  return { origin: listed.length > 0 ? "listed" : "guessed", values };
}

/** Up to five calls that should succeed. With no input to be found, one made of the contract's examples. */
export function validCalls(session: Session, operation: Operation): Promise<ValidCalls> {
  return session.once(`calls ${operation.id}`, async (): Promise<ValidCalls> => {
    const found = await Promise.all(
      requiredParameters(operation).map(async (parameter) => ({
        parameter,
        ...(await findValues(session, parameter)),
      })),
    );
    const origin = origins.find((each) => found.some((input) => input.origin === each)) ?? "none-needed";
    const callAt = (index: number): Call => {
      const params: Params = {};
      for (const { parameter, values } of found) params[parameter.name] = values[index % values.length] ?? "";
      return {
        operation,
        params,
        body: operation.exampleBody,
        purpose: origin === "example" ? "unstated" : undefined,
      };
    };
    const count = Math.max(1, ...found.map(({ values }) => values.length));
    return {
      origin,
      calls: [callAt(0), ...Array.from({ length: count - 1 }, (_, index) => callAt(index + 1))],
    };
  });
}

/** For a detail or stated fields, every input is read. Elsewhere, they are tried until one gives something. */
export function readingsOf(session: Session, operation: Operation): Promise<Reading[]> {
  return session.once(`readings ${operation.id}`, async () => {
    const { origin, calls } = await validCalls(session, operation);
    const read = async (call: Call): Promise<Reading> => ({ ...(await walk(session, call)), origin });
    const isDetail = operation.parameters.some((parameter) => parameter.in === "path");
    if (isDetail || hasStatedFields(operation)) return Promise.all(calls.map(read));
    const readings: Reading[] = [];
    for (const call of calls) {
      const reading = await read(call);
      readings.push(reading);
      if (operation.isList ? recordsOf(reading).length > 0 : isSuccess(reading.first)) break;
    }
    return readings;
  });
}

/** Whether the call's inputs are in the account even now. One may have been removed since it was listed. */
export async function isStillListed(session: Session, { operation, params }: Call): Promise<boolean> {
  for (const parameter of requiredParameters(operation)) {
    const source = sourceOf(parameter);
    if (!source) return false;
    const { calls } = await validCalls(session, source);
    const records = (await Promise.all(calls.map((call) => walk(session, call)))).flatMap(recordsOf);
    const prefix = parameter["x-value-from"]?.prefix ?? "";
    const values = valuesIn(records, (record) => fieldOf(record, sourceField(parameter)));
    if (!values.some((value) => prefix + value === params?.[parameter.name])) return false;
  }
  return true;
}

export function noInput(operation: Operation): string {
  const flags = requiredParameters(operation).map((parameter) => `--${flagName(inputName(parameter))}`);
  return `records not checked: the account gave no input; supply ${flags.join(" and ")}`;
}
