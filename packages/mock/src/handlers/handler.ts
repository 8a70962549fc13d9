import type { Operation } from "@threat-intel/model";
import type { operations } from "@threat-intel/types";
import type { Call } from "../dialect/call.ts";

type Handler<Result> = (call: Pick<Call, "account" | "parameters">) => Result;

/** An operation that has no handler is served from the contract's example. */
export type Handlers<Result> = Partial<Record<keyof operations, Handler<Result>>>;

export const handlerOf = <Result>(
  handlers: Handlers<Result>,
  { id }: Operation,
): Handler<Result> | undefined => handlers[id as keyof operations];
