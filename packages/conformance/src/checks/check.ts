// A check is data: an id, the sentence that it enforces, and a function.
import type { Model, Operation } from "@threat-intel/model";
import type { Exchange } from "../http/exchange.ts";
import type { Session } from "../http/session.ts";
import type { RunPermissions } from "../http/settings.ts";

export type Requirement = keyof RunPermissions | "otherApiKey";

export interface Check {
  /** `area/rule/operationId`. */
  id: string;
  level: "MUST" | "SHOULD";
  /** The sentence that it enforces. */
  expected: string;
  /** The part of the specification. */
  spec: string;
  operation: Operation;
  /** Reads come first, while the account is unchanged. Reviews come last, and judge every response of the run. */
  phase: "read" | "write" | "review";
  /** Without these settings it is skipped. */
  needs: Requirement[];
  /** Called before the first request, to listen to responses. */
  prepare?(session: Session): void;
  /** Passes by returning, with a remark if it has one. Otherwise it throws an Outcome. */
  run(session: Session): Promise<Remark>;
  /** Present if a recording or the proxy can decide it. */
  exchangeRule?: ExchangeRule;
}

/** What one exchange shows of a check. It fails only what no sound server could have sent, whoever asked. */
export interface ExchangeRule {
  appliesTo(exchange: Exchange): boolean;
  /** Throws an Outcome unless the exchange passes. */
  judge(exchange: Exchange): void;
  /** A live run sees more, so a pass here does not show that a known failure is gone. */
  isPartial?: boolean;
  /** It sees the exchanges of every operation. */
  isWide?: boolean;
}

// biome-ignore lint/suspicious/noConfusingVoidType: most checks return nothing
export type Remark = string | void;

/** Makes the checks of one area for one operation. */
export type CheckMaker = (operation: Operation, model: Model) => Check[];

export type Rule = Pick<Check, "expected" | "spec" | "run"> &
  Partial<Pick<Check, "phase" | "needs" | "level" | "prepare" | "exchangeRule">>;

/** By default a check is a MUST, and one on a write operation needs `--allow-writes`. */
export function check(name: string, operation: Operation, rule: Rule): Check {
  const defaults: Pick<Check, "phase" | "needs"> = operation.isRead
    ? { phase: "read", needs: [] }
    : { phase: "write", needs: ["allowWrites"] };
  return { id: `${name}/${operation.id}`, level: "MUST", operation, ...defaults, ...rule };
}

export const areaOf = ({ id }: { id: string }): string => id.split("/")[0] ?? "";

/** Whether the specification itself says that the operation can give this status. */
export const statesStatus = ({ responses }: Operation, status: number): boolean =>
  responses[status] !== undefined && !responses[status].assumption;
