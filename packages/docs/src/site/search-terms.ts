import { type Model, type Operation, PAGE_NUMBERS, type Schema } from "@threat-intel/model";
import type { SearchTerms } from "../browser/search.ts";
import { schemasIn } from "../schemas.ts";
import { quotaStatuses } from "./guide.ts";

/** What readers call the sections of the guide. */
const TOPICS: Record<string, string[]> = {
  Install: ["installation", "npm install", "setup", "getting started", "es module", "esm", "mock"],
  "Base-URL": ["server", "server url", "environment variable", "THREAT_INTEL_BASE_URL"],
  Authentication: [
    "api key",
    "key",
    "token",
    "bearer",
    "auth",
    "authorization",
    "scope",
    "THREAT_INTEL_API_KEY",
  ],
  Paging: ["pagination", "next page", "page size"],
  Errors: ["status code", "rate limit", "retry"],
  Quotas: ["limit"],
};

/** The names of a body's fields, and its fixed values, such as a quota's code. */
const termsOfBody = (body: Schema): string[] =>
  schemasIn(body).flatMap((schema) => [
    ...Object.keys(schema.properties ?? {}),
    ...(typeof schema.const === "string" ? [schema.const] : []),
  ]);

function termsOfOperation(operation: Operation): SearchTerms {
  const { id, method, path, clientMethod, parameters, requestBody, responses } = operation;
  const bodies = [requestBody ?? [], Object.values(responses)].flat();
  const details = [
    method,
    ...(operation.watchlist?.action === "create" ? ["add", "new"] : []),
    ...Object.values(responses).flatMap(({ headers }) => Object.keys(headers)),
    ...Object.keys(responses),
    ...parameters.map(({ name }) => name),
    ...bodies.flatMap(({ schema }) => termsOfBody(schema)),
  ];
  return { names: [id, path, clientMethod, `ti.${clientMethod}`], details: [...new Set(details)] };
}

/** By the id of an operation, or of a section of the guide. A status or a paging field leads to the section that explains it. */
export function searchTermsOf(model: Model): Record<string, SearchTerms> {
  const statuses = new Set(model.operations.flatMap(({ responses }) => Object.keys(responses)));
  const errors = [...statuses].filter((status) => /^[45]/.test(status));
  const quotas = quotaStatuses(model);
  const explained: Record<string, string[]> = {
    Paging: [PAGE_NUMBERS.hasMore, PAGE_NUMBERS.next].flatMap((path) => path?.split(".") ?? []),
    Quotas: quotas,
    Errors: errors.filter((status) => !quotas.includes(status)),
  };
  return Object.fromEntries([
    ...model.operations.map((operation) => [operation.id, termsOfOperation(operation)]),
    ...Object.entries(TOPICS).map(([section, names]) => [
      `section/${section}`,
      { names: [...names, ...(explained[section] ?? [])], details: [] },
    ]),
  ]);
}
