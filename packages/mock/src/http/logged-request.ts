import type { OperationId } from "../generated/operations.ts";
import type { Suggested } from "../scenario/format.ts";

/** A request without its headers, and without any secret that strayed into its URL or its body. */
export interface LoggedRequest {
  /** The response's `x-request-id`. */
  id: string;
  method: string;
  path: string;
  query: Record<string, string>;
  body?: unknown;
  /** `null` if the request matched no operation. */
  operation: Suggested<OperationId> | null;
  /** `null` if the connection was dropped before any response. */
  status: number | null;
}
