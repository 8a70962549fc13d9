import type { Operation, Schema } from "@threat-intel/model";
import type { SearchTerms } from "../browser/search.ts";
import { schemasIn } from "../schemas.ts";

/** The names of a body's fields, and its fixed values, such as a quota's code. */
const termsOfBody = (body: Schema): string[] =>
  schemasIn(body).flatMap((schema) => [
    ...Object.keys(schema.properties ?? {}),
    ...(typeof schema.const === "string" ? [schema.const] : []),
  ]);

export function searchTermsOf(operation: Operation): SearchTerms {
  const { id, method, path, clientMethod, parameters, requestBody, responses } = operation;
  const bodies = [requestBody ?? [], Object.values(responses)].flat();
  const details = [
    method,
    ...Object.keys(responses),
    ...parameters.map(({ name }) => name),
    ...bodies.flatMap(({ schema }) => termsOfBody(schema)),
  ];
  return { names: [id, path, clientMethod, `ti.${clientMethod}`], details: [...new Set(details)] };
}
