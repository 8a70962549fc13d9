import { ownValue } from "./json.ts";
import type { Operation, Parameter } from "./model.ts";
import { PAGE_NUMBERS } from "./read/dialect.ts";

export interface ServerParameter extends Parameter {
  /** The contract's name for it. `name` is the server's. */
  key: string;
}

/** The parameters that the server heeds, under its names, but for the one that asks for a page. */
export function heededParameters({ parameters, dateParameters, dialect }: Operation): ServerParameter[] {
  const ignored = [
    ...(dialect.paging ? [PAGE_NUMBERS.parameter, dialect.paging.parameter] : []),
    ...(dialect.ignoresDates ? [dateParameters?.from, dateParameters?.to] : []),
  ];
  return parameters
    .filter(({ name }) => !ignored.includes(name))
    .map((parameter) => ({
      ...parameter,
      key: parameter.name,
      name: ownValue(dialect.queryNames, parameter.name) ?? parameter.name,
    }));
}
