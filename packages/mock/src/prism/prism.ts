// The only file that imports Prism. It takes just the router and the validators: the rest is slow to load.
import router from "@stoplight/prism-http/dist/router/index.js";
import {
  header,
  path as pathStyles,
  query,
} from "@stoplight/prism-http/dist/validator/deserializers/index.js";
import { ValidationContext } from "@stoplight/prism-http/dist/validator/validators/types.js";
import { validateAgainstSchema } from "@stoplight/prism-http/dist/validator/validators/utils.js";
import type { JsonObject, Parameter, Schema } from "@threat-intel/model";

const MAX_PROBLEMS = 3;

// Node hands over a CommonJS module's default export wrapped, and some bundlers unwrap it.
const route = router.default ?? router;

/** Gives a function that finds which of the path templates a request's path matches. */
export function pathMatcher(templates: string[]): (path: string) => string | undefined {
  // Prism is told of one method only. Given all, it would send `PUT /watchlists/stats` to `PUT /watchlists/{id}`.
  const resources = templates.map((path) => ({ id: path, path, method: "get", responses: [] }));
  return (path) => {
    // Prism throws without a leading slash, and takes an empty segment for an id.
    if (!/^(\/[^/]+)+$/.test(path)) return undefined;
    const found = route({ resources, input: { method: "get", url: { path } } });
    return found._tag === "Right" ? found.right.path : undefined;
  };
}

/** Says what is wrong with a value, if anything is. */
export type Validator<Value> = (value: Value) => string | undefined;

const schemasByJson = new Map<string, JsonObject>();

/** Prism compiles each schema object that it is given, and never frees it. So all mocks share equal ones. */
function shared(schema: Schema): JsonObject {
  const json = JSON.stringify(schema);
  const known = schemasByJson.get(json) ?? (schema as JsonObject);
  schemasByJson.set(json, known);
  return known;
}

/** `part` is where the value came: in the body, or as a parameter, whose text may stand for a number. */
export function schemaValidator(schema: Schema, part: "body" | Parameter["in"]): Validator<unknown> {
  const sharedSchema = shared(schema);
  const isText = part !== "body";
  return (value) => {
    const problems = validateAgainstSchema(value, sharedSchema, isText, ValidationContext.Input, part);
    if (problems._tag === "None") return undefined;
    const messages = problems.value.map(({ message }) => message);
    return messages.slice(0, MAX_PROBLEMS).join(". ");
  };
}

type Deserializer = (name: string, values: JsonObject, schema: Schema, explode: boolean) => unknown;
/** By where the parameter is, and then by its style. */
const DESERIALIZERS = { header, path: pathStyles, query, cookie: query } as Record<
  Parameter["in"],
  Record<string, Deserializer>
>;

/** Prism's own check of parameters joins the same two steps, but is slower, and ignores the case of names. */
export function parameterValidator(parameter: Parameter): Validator<string | string[]> {
  const { name, in: part, schema, explode = true, style = part === "query" ? "form" : "simple" } = parameter;
  const deserialize = DESERIALIZERS[part][style];
  const validate = schemaValidator({ type: "object", properties: { [name]: schema } }, part);
  return (value) => validate({ [name]: deserialize?.(name, { [name]: value }, schema, explode) });
}
