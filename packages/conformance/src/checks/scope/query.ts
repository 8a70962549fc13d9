// A read whose input must be on a watchlist, such as the BIN query.
import type { Operation, Parameter } from "@threat-intel/model";
import { withPrefix } from "../../discovery/inputs.ts";
import { firstValidRequest, readsOf } from "../../discovery/reads.ts";
import type { ApiRequest, Exchange } from "../../http/exchange.ts";
import type { Session } from "../../http/session.ts";
import { statesStatus } from "../check.ts";

export interface ScopedQuery {
  operation: Operation;
  parameter: Parameter;
  /** The kind of entry that must watch the input. */
  kind: string;
  /** The specification itself says that an input outside the scope gets 403. */
  isStated: boolean;
}

export function scopedQueryOf(operation: Operation): ScopedQuery | undefined {
  const parameter = operation.parameters.find(({ scope }) => scope);
  if (!parameter?.scope || !operation.isRead) return undefined;
  return { operation, parameter, kind: parameter.scope, isStated: statesStatus(operation, 403) };
}

export const UNDER_REVIEW = "its entry may be waiting for review";

/** The server objects to the value itself, as ill-formed or as no BIN that it knows. */
export const isMalformed = ({ status }: Exchange): boolean => [400, 404, 422].includes(status);

export async function requestFor(session: Session, query: ScopedQuery, value: string): Promise<ApiRequest> {
  const { operation, parameter, isStated } = query;
  const request = await firstValidRequest(session, operation);
  const params = { ...request.params, [parameter.name]: withPrefix(parameter, value) };
  return { ...request, params, purpose: isStated ? undefined : "unstated" };
}

/** What this server takes for the second and third page, which may be a cursor. */
export async function laterPages(session: Session, { operation }: ScopedQuery): Promise<number[]> {
  const reads = await readsOf(session, operation);
  const asked = reads.flatMap(({ pages }) => pages.slice(1, 3).flatMap((page) => page.asked ?? []));
  return asked.length > 0 ? [...new Set(asked)].slice(0, 2) : [2];
}
