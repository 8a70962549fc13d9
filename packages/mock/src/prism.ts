// The only file that imports Prism. It takes the router and the validators alone: the rest is slow to load.
import router from "@stoplight/prism-http/dist/router/index.js";
import { validate as validateHeaders } from "@stoplight/prism-http/dist/validator/validators/headers.js";
import { validate as validatePath } from "@stoplight/prism-http/dist/validator/validators/path.js";
import { validate as validateQuery } from "@stoplight/prism-http/dist/validator/validators/query.js";
import { ValidationContext } from "@stoplight/prism-http/dist/validator/validators/types.js";
import { validateAgainstSchema } from "@stoplight/prism-http/dist/validator/validators/utils.js";
import { type Fields, operations, type Parameter } from "./contract.ts";

// Node hands over a CommonJS module's default export wrapped, and some bundlers unwrap it.
const route = router.default ?? router;

// Prism sees one method a path. Given all, it would send `PUT /watchlists/stats` to `PUT /watchlists/{id}`.
const resources = [...new Set(operations.map(({ path }) => path))].map((path) => ({
  id: path,
  path,
  method: "get",
  responses: [],
}));

/** The contract's path that `path` is an instance of. */
export function findPath(path: string): string | undefined {
  // Prism throws without a leading slash, and takes an empty segment for an id.
  if (!/^(\/[^/]+)+$/.test(path)) return undefined;
  const found = route({ resources, input: { method: "get", url: { path } } });
  return found._tag === "Right" ? found.right.path : undefined;
}

type Problems = { message: string }[];
type Validator = (
  values: Fields,
  specs: object[],
  context: ValidationContext,
) => { _tag: "Left"; left: Problems } | { _tag: "Right" };

const validators = { path: validatePath, query: validateQuery, header: validateHeaders } as Record<
  string,
  Validator
>;

// Prism keeps a compiled schema for as long as it is handed the same array.
const specs = new Map(
  operations.flatMap(({ parameters }) =>
    parameters.map((parameter) => [parameter, [{ explode: true, ...parameter }]]),
  ),
);

const summary = (problems: Problems): string =>
  problems
    .slice(0, 3)
    .map(({ message }) => message)
    .join(". ");

/** Prism matches names in any letter case, so it is given one value, and its message gets the name back. */
export function parameterProblem(parameter: Parameter, value: string | string[]): string | undefined {
  const { name } = parameter;
  const verdict = validators[parameter.in]?.(
    { [name]: value },
    specs.get(parameter) ?? [],
    ValidationContext.Input,
  );
  if (verdict?._tag !== "Left") return undefined;
  return summary(verdict.left).replaceAll(`parameter ${name.toLowerCase()}`, `parameter ${name}`);
}

/** Goes straight to the schema: the body is known to be JSON, and Prism is slow to find that out again. */
export function bodyProblem(schema: Fields, body: unknown): string | undefined {
  const problems = validateAgainstSchema(body, schema, false, ValidationContext.Input, "body");
  return problems._tag === "Some" ? summary(problems.value) : undefined;
}
