// The query parameters that a list requires, beyond the specification's.
import { type OperationProfile, type ParameterValue, requiredParameters } from "@threat-intel/model";
import { listedStyleOf } from "../../names/paging.ts";
import { adviceForParameters, usualParameterValue } from "../../required-parameters.ts";
import type { Described, QueryParameter } from "../document/described.ts";
import { listed } from "../notes.ts";

export function extraRequiredQuery({ operation, query }: Described): QueryParameter[] {
  const alwaysSent = requiredParameters(operation).map(({ name }) => name);
  return query.filter(({ name, isRequired }) => isRequired && !alwaysSent.includes(name));
}

/** A profile can add a parameter only to a paged list, and not the one that asks for a page. */
export const fitsProfile = ({ operation }: Described, { name }: QueryParameter): boolean =>
  operation.envelope === "page" && !listedStyleOf(name);

/** An example would narrow the list to what the document's author happened to think of, so none is taken. */
function valueFor({ name, shape: { keywords, choices = [] } }: QueryParameter): ParameterValue | undefined {
  const constant = choices.length === 1 ? choices[0] : keywords.default;
  const isUsable = ["string", "number", "boolean"].includes(typeof constant) && constant !== "";
  return usualParameterValue(name) ?? (isUsable ? (constant as ParameterValue) : undefined);
}

export function importParameters(described: Described): OperationProfile["parameters"] {
  const values = new Map<string, ParameterValue>();
  const unknown: string[] = [];
  for (const parameter of extraRequiredQuery(described).filter((each) => fitsProfile(described, each))) {
    const value = valueFor(parameter);
    if (value === undefined) unknown.push(parameter.name);
    else values.set(parameter.name, value);
  }
  for (const [name, value] of values) {
    const what = typeof value === "object" ? "each watched domain's id" : listed([`${value}`]);
    described.note(
      "assumption",
      `The query requires ${listed([name])}, which is sent as ${what}.`,
      "parameters",
    );
  }
  if (unknown.length > 0) {
    const text = `The query requires ${listed(unknown)}. ${adviceForParameters(unknown)}.`;
    described.note("gap", text, "parameters");
  }
  return Object.fromEntries(values);
}
