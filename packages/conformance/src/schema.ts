import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";
import { fullFormats } from "ajv-formats/dist/formats.js";
import { typeOf } from "./json.ts";

export interface Schema {
  type?: string | string[];
  required?: string[];
  properties?: Record<string, Schema>;
  items?: Schema;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  "x-assumed"?: string;
  "x-record-id"?: string;
  "x-masked"?: { first: number; last: number };
  /** Its name under `components`, kept when the reference to it is resolved. */
  "x-component"?: string;
}

export interface Problem {
  /** Such as `data[3].cve_id`. It holds only names from the contract, never a server's. */
  path: string;
  text: string;
}

/** What the specification itself says: the schema without its assumed parts. */
export function statedPart(schema: Schema): Schema {
  if (schema["x-assumed"]) return {};
  const { properties, required, items } = schema;
  const stated = { ...schema };
  const isStated = (name: string): boolean => !properties?.[name]?.["x-assumed"];
  if (required) stated.required = required.filter(isStated);
  if (items) stated.items = statedPart(items);
  if (properties) {
    const entries = Object.entries(properties).filter(([name]) => isStated(name));
    stated.properties = Object.fromEntries(entries.map(([name, part]) => [name, statedPart(part)]));
  }
  for (const keyword of ["allOf", "anyOf", "oneOf"] as const) {
    if (schema[keyword]) stated[keyword] = schema[keyword].map(statedPart);
  }
  return stated;
}

/** One schema with the keywords of all that `allOf` joins. For looking things up, not for validating. */
export function flatten({ allOf = [], ...own }: Schema = {}): Schema {
  const parts = [own, ...allOf.map(flatten)];
  return Object.assign({}, ...parts, {
    properties: Object.assign({}, ...parts.map((part) => part.properties)),
    required: parts.flatMap((part) => part.required ?? []),
  });
}

// The contract is linted when it is built, so Ajv need not spend start-up time on its meta-schema.
const ajv = new Ajv({
  allErrors: true,
  verbose: true,
  strict: false,
  meta: false,
  validateSchema: false,
  code: { optimize: false },
  // The specification says "URL", and those in use hold brackets and accents that RFC 3986 forbids.
  formats: { ...fullFormats, uri: (text: string) => !/\s/.test(text) && URL.canParse(text) },
});

function describe({ instancePath, keyword, params, data, message }: ErrorObject): Problem {
  const pointer = keyword === "required" ? `${instancePath}/${params.missingProperty}` : instancePath;
  const path = pointer
    .replace(/\/(\d+)/g, "[$1]")
    .replaceAll("/", ".")
    .replace(/^\./, "");
  const texts: Record<string, string> = {
    required: "is required; it is missing",
    type: `must be ${[params.type].flat().join(" or ")}; it is ${typeOf(data)}`,
  };
  return { path, text: `${path || "the body"} ${texts[keyword] ?? `${message}; it does not`}` };
}

const validators = new WeakMap<Schema, ValidateFunction>();
const validatorsByText = new Map<string, ValidateFunction>();

/** Many operations have the same schema under different descriptions, and compiling is slow. */
function validatorOf(schema: Schema): ValidateFunction {
  const known = validators.get(schema);
  if (known) return known;
  const isNote = (key: string, value: unknown): boolean =>
    typeof value === "string" && /^(x-|description$)/.test(key);
  const text = JSON.stringify(schema, (key, value) => (isNote(key, value) ? undefined : value));
  const validate = validatorsByText.get(text) ?? ajv.compile(schema);
  validatorsByText.set(text, validate);
  validators.set(schema, validate);
  return validate;
}

/** Each way in which the value breaks the schema, by path and type alone: a value may be a leaked secret. */
export function problemsOf(schema: Schema, value: unknown): Problem[] {
  const validate = validatorOf(schema);
  if (validate(value)) return [];
  return (validate.errors ?? []).filter(({ keyword }) => keyword !== "anyOf").map(describe);
}

export function summarize(problems: Problem[]): string {
  const kinds = new Map(problems.toReversed().map(({ text }) => [text.replace(/\[\d+\]/g, ""), text]));
  const shown = [...kinds.values()].reverse().slice(0, 3);
  const more = problems.length - shown.length;
  return shown.join(". ") + (more > 0 ? ` (and ${more} more)` : "");
}
