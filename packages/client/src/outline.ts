// What the client knows of the contract. `npm run generate` writes it to generated/outline.ts.
import type { OperationOutline, Outline } from "@threat-intel/model";

export interface ClientOutline extends Outline {
  operations: ClientOperation[];
}

export interface ClientOperation extends OperationOutline {
  /** What the method takes after the ids of its path. */
  argument: "query" | "body" | "ids" | "none";
  /** The names of the query parameters that must be given. */
  requiredQuery: string[];
  /** The names of the query parameters that take a day. */
  dateQuery: string[];
  /** The contract's query parameter for a page number, whatever the server's is. */
  pageParameter?: string;
  /** The contract explains a 403 of this operation by billing, and not by the watchlists. */
  isBilled: boolean;
}

/** Enough to send a request and to name it in an error. `raw` can reach routes that the contract lacks. */
export type Endpoint = Pick<OperationOutline, "clientMethod" | "method" | "path" | "isRead" | "needsKey">;
