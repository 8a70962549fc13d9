// The watchlists decide what a request may ask for.
import type { Operation, Parameter } from "@threat-intel/model";
import type { Account } from "../account/account.ts";
import { domainOf, scopeOf } from "../account/scope.ts";
import { badParameter, type ParameterValues } from "../dialect/request.ts";
import { HttpError } from "../http/message.ts";

function domainIn(parameter: Parameter, value: unknown): string {
  if (parameter.name === "email" && !/^[^\s@]+@[^@]+$/.test(scopeOf(value)))
    throw badParameter(parameter, "must be an address");
  if (parameter.name === "domain" && String(value).includes("@"))
    throw badParameter(parameter, "must be a domain, not an address");
  return domainOf(value);
}

/** What the request asks for, by kind of entry. Throws a 403 unless it is all watched. */
export function checkedScope(
  account: Account,
  operation: Operation,
  parameters: ParameterValues,
): Record<string, string> {
  const scope: Record<string, string> = {};
  for (const parameter of operation.parameters) {
    const { name, scope: kind } = parameter;
    const value = parameters[name];
    if (!kind || value === undefined) continue;
    const wanted = kind === "domain" ? domainIn(parameter, value) : scopeOf(value);
    if (!account.watchlists.of(kind).watched.has(wanted))
      throw new HttpError(403, `No ${kind} entry on a watchlist covers the parameter ${name}`);
    scope[kind] = wanted;
  }
  return scope;
}
