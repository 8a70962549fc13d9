// Reads a request's parameters, and refuses any that is missing or invalid.
import type { Operation, Parameter, ServerParameter } from "@threat-intel/model";
import { badParameter, type ParameterValues, serverParameters } from "../dialect/request.ts";
import { HttpError, type MockRequest } from "../http/message.ts";
import { oncePerOperation } from "../per-operation.ts";
import { parameterValidator, type Validator } from "../prism/prism.ts";

interface ParameterRule {
  parameter: ServerParameter;
  validate: Validator<string | string[]>;
}

const rulesOf = oncePerOperation((operation): ParameterRule[] =>
  serverParameters(operation).map((parameter) => ({ parameter, validate: parameterValidator(parameter) })),
);

function pathValue(parameter: Parameter, template: string, path: string): string {
  const position = template.split("/").indexOf(`{${parameter.name}}`);
  try {
    return decodeURIComponent(path.split("/")[position] ?? "");
  } catch {
    throw badParameter(parameter, "is not percent-encoded UTF-8");
  }
}

function checkedValue({ parameter, validate }: ParameterRule, sent: string[]): ParameterValues[string] {
  const { required, schema } = parameter;
  const [value] = sent;
  if (value === undefined) {
    if (required) throw badParameter(parameter, "is required");
    return undefined;
  }
  if (sent.length > 1 && schema.type !== "array") throw badParameter(parameter, "must be given once");
  // Prism accepts an empty value.
  if (value.trim() === "") throw badParameter(parameter, "must not be empty");
  const problem = validate(sent.length > 1 ? sent : value);
  if (problem) throw new HttpError(400, problem);
  if (schema.type !== "integer") return value;
  // Prism takes `0x10` and `1e3` for integers.
  if (!/^-?\d{1,15}$/.test(value)) throw badParameter(parameter, "must be an integer of up to 15 digits");
  return Number(value);
}

export function readParameters(operation: Operation, request: MockRequest): ParameterValues {
  const query = new URLSearchParams(request.query);
  const sentValues = (parameter: Parameter): string[] => {
    if (parameter.in === "query") return query.getAll(parameter.name);
    if (parameter.in === "path") return [pathValue(parameter, operation.path, request.path)];
    return [request.headers[parameter.name.toLowerCase()] ?? []].flat();
  };
  const values: ParameterValues = {};
  for (const rule of rulesOf(operation))
    values[rule.parameter.key] = checkedValue(rule, sentValues(rule.parameter));
  return values;
}
