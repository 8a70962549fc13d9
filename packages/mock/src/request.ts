// Turns what arrived into an operation and its checked inputs, or refuses it.
import { type Fields, type Operation, operations, type Parameter } from "./contract.ts";
import { type Incoming, Refusal, wrongMethod } from "./exchange.ts";
import { isTooDeep, MAX_BODY_BYTES, MAX_DEPTH, MEBIBYTE } from "./limits.ts";
import { Memo } from "./memo.ts";
import { bodyProblem, findPath, parameterProblem } from "./prism.ts";
import { nearest } from "./spelling.ts";

export type Parameters = Record<string, string | number | undefined>;

// Routing costs more than all the rest of a request, and depends on the contract alone.
const routes = new Memo<Operation[]>(1000);

/** Points to an operation of this method whose path is a slip away, such as `domain` for `domains`. */
function pathHint(method: string, path: string): string {
  const segments = path.slice(0, 100).split("/");
  const others = operations.filter((operation) => operation.method === method);
  const filled = others.map((operation) =>
    operation.path
      .split("/")
      .map((segment, index) => (segment.startsWith("{") && segments[index]) || segment)
      .join("/"),
  );
  const near = nearest(
    path,
    filled.filter((one) => one !== path),
    2,
  );
  return near ? `. Did you mean ${method} ${others[filled.indexOf(near)]?.path}?` : "";
}

export function findOperation({ method, path }: Incoming): Operation {
  let candidates = routes.get(path);
  if (!candidates) {
    const template = findPath(path);
    candidates = operations.filter((operation) => operation.path === template);
    routes.set(path, candidates);
  }
  const wanted = method === "HEAD" ? "GET" : method;
  const operation = candidates.find((candidate) => candidate.method === wanted);
  if (operation) return operation;
  const hint = pathHint(wanted, path);
  const allowed = candidates.map((candidate) => candidate.method);
  if (allowed.length > 0) throw wrongMethod(allowed, hint);
  throw new Refusal(404, `No operation has this path. The reference is at /docs${hint}`);
}

/** Prism's own check takes any token, and refuses `bearer`, though a scheme has no letter case. */
export const keyOf = ({ headers }: Incoming): string | undefined =>
  /^bearer +(\S+)$/i.exec(String(headers.authorization))?.[1];

function valuesOf(
  parameter: Parameter,
  operation: Operation,
  request: Incoming,
  query: URLSearchParams,
): string[] {
  if (parameter.in === "query") return query.getAll(parameter.name);
  if (parameter.in !== "path") return [request.headers[parameter.name.toLowerCase()] ?? []].flat();
  const segment = request.path.split("/")[operation.path.split("/").indexOf(`{${parameter.name}}`)];
  try {
    return [decodeURIComponent(segment ?? "")];
  } catch {
    throw new Refusal(400, `Request path parameter ${parameter.name} is not percent-encoded UTF-8`);
  }
}

export function readParameters(operation: Operation, request: Incoming): Parameters {
  const parameters: Parameters = {};
  if (operation.parameters.length === 0) return parameters;
  const query = new URLSearchParams(request.query);
  for (const parameter of operation.parameters) {
    const { name, required, schema } = parameter;
    const refuse = (why: string): Refusal =>
      new Refusal(400, `Request ${parameter.in} parameter ${name} ${why}`);
    const values = valuesOf(parameter, operation, request, query);
    const [value] = values;
    if (value === undefined) {
      if (required) throw refuse("is required");
      continue;
    }
    if (values.length > 1 && schema.type !== "array") throw refuse("must be given once");
    // Prism lets an empty value pass, and takes `0x10` and `1e3` for integers.
    if (value.trim() === "") throw refuse("must not be empty");
    const problem = parameterProblem(parameter, values.length > 1 ? values : value);
    if (problem) throw new Refusal(400, problem);
    if (schema.type === "integer" && !/^-?\d{1,15}$/.test(value))
      throw refuse("must be an integer of up to 15 digits");
    parameters[name] = schema.type === "integer" ? Number(value) : value;
  }
  return parameters;
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    // The parser's own message quotes the body.
    const place = / at position \d+/.exec((error as Error).message) ?? "";
    throw new Refusal(400, `Request body is not valid JSON in UTF-8${place}`);
  }
}

export function readBody({ body: spec }: Operation, { body: bytes, headers }: Incoming): Fields {
  if (bytes === "too large") throw new Refusal(413, `Request body is over ${MAX_BODY_BYTES / MEBIBYTE} MiB`);
  if (!spec || !bytes?.length) {
    if (spec?.required) throw new Refusal(400, "Request body is required");
    return {};
  }
  if (!/^application\/json\s*(;|$)/i.test(String(headers["content-type"])))
    throw new Refusal(415, "Request header Content-Type must be application/json");
  const body = parseJson(bytes);
  if (isTooDeep(body)) throw new Refusal(400, `Request body is nested more than ${MAX_DEPTH} deep`);
  const problem = bodyProblem(spec.schema, body);
  if (problem) throw new Refusal(400, problem);
  return body as Fields;
}
