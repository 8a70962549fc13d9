// The names by which readers know an operation. Redoc shows no id, and searches only titles, paths and descriptions.
import {
  type Contract,
  jsonOf,
  type Operation,
  parametersOf,
  quotaCodeOf,
  resolve,
  type Schema,
} from "./contract.ts";
import { code } from "./markup.ts";

function fieldsOf(contract: Contract, schema: Schema | undefined, seen = new Set<Schema>()): string[] {
  if (!schema || seen.has(schema)) return [];
  seen.add(schema);
  const { properties = {}, items, allOf = [], anyOf = [] } = schema;
  const parts = [resolve(contract, schema), items, ...allOf, ...anyOf, ...Object.values(properties)];
  return [...Object.keys(properties), ...parts.flatMap((part) => fieldsOf(contract, part, seen))];
}

/** Shows the id and the client's method, and hands the search every name in a comment. */
export function namesOf(contract: Contract, operation: Operation): string {
  const { operationId, "x-client-method": method, requestBody = [], responses } = operation;
  const messages = [requestBody, ...Object.values(responses)].flat();
  const terms = new Set([
    operationId,
    method,
    `ti.${method}`,
    quotaCodeOf(contract, operation) ?? "",
    ...parametersOf(contract, operation).map(({ name }) => name),
    ...messages.flatMap((message) => fieldsOf(contract, jsonOf(resolve(contract, message))?.schema)),
  ]);
  const searchable = [...terms].join(" ").replace(/[<>]|-{2,}/g, " ");
  return `Operation id: ${code(operationId)}<br>Client method: ${code(method)}\n\n<!-- ${searchable} -->`;
}
