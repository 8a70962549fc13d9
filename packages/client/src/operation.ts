/** One row of the table that is generated from the contract. */
export interface Operation {
  /** The method's path in the client, such as `exposure.cves`. */
  name: string;
  method: string;
  path: string;
  /** The top level of a successful response. */
  shape: "page" | "single" | "array" | "object" | "delete";
  /** What the argument after the path's ids holds. */
  input?: "query" | "body" | "ids";
  /** The query parameters that must be given. */
  required?: string[];
  /** A field that tells the stated object from any other. */
  has?: string;
  /** The response body is not shown, so other shapes are legal. */
  assumed?: boolean;
  readOnly?: boolean;
  keyless?: boolean;
}

export const labelOf = ({ name, method, path }: Operation): string => `${name} (${method} ${path})`;

export const isWrite = ({ method, readOnly }: Operation): boolean =>
  method !== "GET" && method !== "HEAD" && !readOnly;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
