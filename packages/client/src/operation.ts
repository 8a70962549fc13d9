/** One row of the table that is generated from the contract. */
export type Row = [
  /** The method's path in the client, such as `exposure.cves`. */
  name: string,
  method: string,
  path: string,
  /** The top level of a successful response. `any`: not even that is shown. */
  shape: "page" | "single" | "array" | "object" | "delete" | "any",
  /** What the argument after the path's ids holds: a body, or a query with these required parameters. */
  input?: "body" | "ids" | string[],
  traits?: Traits,
];

interface Traits {
  /** The response body is not shown, so other shapes are legal. */
  assumed?: boolean;
  readOnly?: boolean;
  keyless?: boolean;
}

export interface Operation extends Traits {
  /** Opens every message about a call. */
  label: string;
  path: string;
  shape: Row[3];
  input: Row[4];
  isWrite: boolean;
}

export const toOperation = ([name, method, path, shape, input, traits]: Row): Operation => ({
  label: `${name} (${method} ${path})`,
  path,
  shape,
  input,
  isWrite: method !== "GET" && !traits?.readOnly,
  ...traits,
});

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
