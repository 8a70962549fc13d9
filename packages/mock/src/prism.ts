// The only file that imports Prism. It takes the router and the validators alone: the rest is slow to load.
import router from "@stoplight/prism-http/dist/router/index.js";
import { validate as validateBody } from "@stoplight/prism-http/dist/validator/validators/body.js";
import { validate as validateHeaders } from "@stoplight/prism-http/dist/validator/validators/headers.js";
import { validate as validatePath } from "@stoplight/prism-http/dist/validator/validators/path.js";
import { validate as validateQuery } from "@stoplight/prism-http/dist/validator/validators/query.js";
import { ValidationContext } from "@stoplight/prism-http/dist/validator/validators/types.js";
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

type Verdict = { _tag: "Left"; left: { message: string }[] } | { _tag: "Right" };
type Validator = (value: unknown, specs: object[], context: ValidationContext) => Verdict;

const validators = { path: validatePath, query: validateQuery, header: validateHeaders } as Record<
  string,
  Validator
>;

// Prism keeps a compiled schema for as long as it is handed the same array.
const specs = new Map<object, object[]>();

function problemOf(validate: Validator | undefined, value: unknown, spec: object): string | undefined {
  const same = specs.get(spec) ?? [{ explode: true, ...spec }];
  specs.set(spec, same);
  const verdict = validate?.(value, same, ValidationContext.Input);
  if (verdict?._tag !== "Left") return undefined;
  return verdict.left
    .slice(0, 3)
    .map(({ message }) => message)
    .join(". ");
}

/** Prism matches names in any letter case, so it is given one value, and its message gets the name back. */
export const parameterProblem = (parameter: Parameter, value: string | string[]): string | undefined =>
  problemOf(validators[parameter.in], { [parameter.name]: value }, parameter)?.replaceAll(
    ` ${parameter.name.toLowerCase()} `,
    ` ${parameter.name} `,
  );

export const bodyProblem = (spec: { schema: Fields }, body: unknown): string | undefined =>
  problemOf(validateBody as Validator, body, spec);
