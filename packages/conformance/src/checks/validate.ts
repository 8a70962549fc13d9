// Validates a body against a schema. A problem gives a path and a type, never a value: that may be a leaked secret.
import { jsonTypeOf, type Schema } from "@threat-intel/model";
import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";
import { fullFormats } from "ajv-formats/dist/formats.js";
import type { Citation } from "../http/outcome.ts";

export interface Problem {
  /** Such as `data[3].cve_id`. It holds only names from the schema, never a server's. */
  path: string;
  text: string;
  /** The rule comes from an edit of the contract, and so not from the specification. */
  isFromEdit: boolean;
}

const MAX_SHOWN = 3;

let ajv: Ajv | undefined;
const validators = new WeakMap<Schema, ValidateFunction>();
const validatorsByText = new Map<string, ValidateFunction>();

// The contract is linted when it is built, so Ajv need not spend start-up time on its meta-schema.
const createAjv = (): Ajv =>
  new Ajv({
    allErrors: true,
    verbose: true,
    strict: false,
    meta: false,
    validateSchema: false,
    code: { optimize: false },
    // The specification says "URL", and real ones hold brackets and accents that RFC 3986 forbids.
    formats: { ...fullFormats, uri: (text: string) => !/\s/.test(text) && URL.canParse(text) },
  });

/** Many operations have the same schema under different descriptions, and compiling is slow. */
function validatorOf(schema: Schema): ValidateFunction {
  const known = validators.get(schema);
  if (known) return known;
  const isNote = (key: string, value: unknown): boolean =>
    typeof value === "string" && /^(x-|description$)/.test(key);
  const text = JSON.stringify(schema, (key, value) => (isNote(key, value) ? undefined : value));
  ajv ??= createAjv();
  const validate = validatorsByText.get(text) ?? ajv.compile(schema);
  validatorsByText.set(text, validate);
  validators.set(schema, validate);
  return validate;
}

function describe({ instancePath, keyword, params, data, message, parentSchema }: ErrorObject): Problem {
  const pointer = keyword === "required" ? `${instancePath}/${params.missingProperty}` : instancePath;
  const path = pointer
    .replace(/\/(\d+)/g, "[$1]")
    .replaceAll("/", ".")
    .replace(/^\./, "");
  const texts: Record<string, string> = {
    required: "is required; it is missing",
    type: `must be ${[params.type].flat().join(" or ")}; it is ${jsonTypeOf(data)}`,
  };
  const field: Schema | undefined = parentSchema?.properties?.[params.missingProperty] ?? parentSchema;
  return {
    path,
    text: `${path || "the body"} ${texts[keyword] ?? `${message}; it does not`}`,
    isFromEdit: field?.["x-edited"] === true,
  };
}

export function problemsOf(schema: Schema, value: unknown): Problem[] {
  const validate = validatorOf(schema);
  if (validate(value)) return [];
  const errors = validate.errors ?? [];
  // The errors point into the body, which must not outlive this call.
  validate.errors = null;
  return errors.filter(({ keyword }) => keyword !== "anyOf").map(describe);
}

const EDITED_FIELD = "The contract, where a field was added or changed";

/** No part of the specification is cited for what only the contract demands. */
export function citationFor(problems: Problem[]): Citation | undefined {
  if (!problems.some(({ isFromEdit }) => isFromEdit)) return undefined;
  const isAllFromEdits = problems.every(({ isFromEdit }) => isFromEdit);
  return (spec) => (isAllFromEdits ? EDITED_FIELD : `${spec}; ${EDITED_FIELD}`);
}

/** The first few different problems, as one line. */
export function summarize(problems: Problem[]): string {
  const firstOfEachKind = new Map<string, string>();
  for (const { text } of problems) {
    const kind = text.replace(/\[\d+\]/g, "");
    if (!firstOfEachKind.has(kind)) firstOfEachKind.set(kind, text);
  }
  const shown = [...firstOfEachKind.values()].slice(0, MAX_SHOWN);
  const more = problems.length - shown.length;
  return shown.join(". ") + (more > 0 ? ` (and ${more} more)` : "");
}
