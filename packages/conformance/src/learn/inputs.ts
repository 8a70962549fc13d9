// The requests by which an operation is learnt, with inputs from what was learnt before it.
import { type Operation, type Parameter, requiredParameters, stringsIn, valueAt } from "@threat-intel/model";
import { inferFields, isNamedLikeId, usualRole } from "@threat-intel/profiling";
import { inputName, sourceField, spread, withPrefix } from "../discovery/inputs.ts";
import type { ApiRequest } from "../http/exchange.ts";
import { asParameter } from "../json.ts";

/** On a large account most domains have no leaks, so many may have to be tried. */
const MAX_INPUTS = 40;

export interface InputSources {
  /** What the user gave, by input name. */
  supplied: Record<string, string>;
  /** The records of the operation that lists values for the parameter, and where in them the value is. */
  sourceOf(parameter: Parameter): Promise<{ operation: Operation; records: unknown[]; path?: string }>;
  /** The records of the dataset that holds the same kind of record as this operation, if there is one. */
  relatedRecords(operation: Operation): Promise<unknown[]>;
}

/** Where records that lack the contract's field for an id may have one. */
function likelyIdPath(source: Operation, records: unknown[]): string | undefined {
  const paths = Object.keys(inferFields(records));
  return (
    paths.find(isNamedLikeId) ??
    paths.find((path) => path === "slug" || usualRole(path, source) === "ransomwareGroup")
  );
}

async function valuesFor(
  operation: Operation,
  parameter: Parameter,
  sources: InputSources,
): Promise<string[]> {
  const supplied = parameter.constant ?? sources.supplied[inputName(parameter)];
  if (supplied) return [supplied];
  if (!parameter.valueFrom) return [String(parameter.example)];
  const source = await sources.sourceOf(parameter);
  const valuesAt = (path?: string): string[] =>
    path === undefined ? [] : source.records.flatMap((record) => asParameter(valueAt(record, path)) ?? []);
  let values = valuesAt(source.path ?? sourceField(parameter));
  if (values.length === 0 && parameter.in === "path")
    values = valuesAt(likelyIdPath(source.operation, source.records));
  if (!parameter.valueFrom.prefix) return values;
  // An address that we make up has no leaks, so one that has leaked is better.
  const domains = new Set(values);
  const leaked = stringsIn(await sources.relatedRecords(operation)).filter((text) =>
    domains.has(/^[\w.+-]+@(.+)$/.exec(text)?.[1] ?? ""),
  );
  return leaked.length > 0 ? leaked.slice(0, 5) : values.map((value) => withPrefix(parameter, value));
}

/** Empty if the account has no value for a required parameter. */
export async function requestsFor(operation: Operation, sources: InputSources): Promise<ApiRequest[]> {
  let requests: ApiRequest[] = [{ operation, params: {}, body: operation.requestBody?.examples[0] }];
  for (const parameter of requiredParameters(operation)) {
    const values = spread([...new Set(await valuesFor(operation, parameter, sources))], MAX_INPUTS);
    const [base] = requests;
    requests = base
      ? values.map((value) => ({ ...base, params: { ...base.params, [parameter.name]: value } }))
      : [];
  }
  return requests;
}
