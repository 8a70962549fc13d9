// A request and its answer, apart from how they travel.
import { STATUS_CODES } from "node:http";
import type { Fields, Operation } from "./contract.ts";
import type { Fault } from "./scenario.ts";

export interface Incoming {
  method: string;
  path: string;
  /** What follows the `?`. */
  query: string;
  /** By lower-case name. */
  headers: Record<string, string | string[] | undefined>;
  /** `"too large"` when it went past the limit, and was not kept. */
  body: Buffer | "too large" | undefined;
}

export interface Answer {
  status: number;
  headers: Record<string, string | number>;
  body: string | Buffer;
  delayMs?: number;
  drop?: Fault["drop"];
}

export const jsonText = (status: number, body: Answer["body"]): Answer => ({
  status,
  headers: { "content-type": "application/json" },
  body,
});

export const json = (status: number, body: unknown): Answer => jsonText(status, JSON.stringify(body));

export const noContent = (headers: Answer["headers"] = {}): Answer => ({ status: 204, headers, body: "" });

/** Thrown to end a request with an error. Its message never quotes a value that was sent. */
export class Refusal {
  readonly status: number;
  readonly fields: Fields;
  readonly headers: Answer["headers"];

  constructor(status: number, detail: string | Fields = {}, headers: Answer["headers"] = {}) {
    this.status = status;
    this.fields = typeof detail === "string" ? { message: detail } : detail;
    this.headers = headers;
  }

  /** The contract's example for this status where it has one, with the details of this case. */
  answer(operation?: Operation): Answer {
    // The contract's example of a 400 speaks of a missing parameter, which is one cause among many.
    const example =
      this.status === 400 ? undefined : (operation?.examples[this.status] as Fields | undefined);
    const answer = json(this.status, {
      error: STATUS_CODES[this.status] ?? "Error",
      ...example,
      ...this.fields,
    });
    Object.assign(answer.headers, this.headers);
    return answer;
  }
}

export const wrongMethod = (allowed: string[], hint = ""): Refusal =>
  new Refusal(405, `The method must be ${allowed.join(" or ")}${hint}`, { allow: allowed.join(", ") });

export function answerTo(thrown: unknown, operation?: Operation): Answer {
  const refusal = thrown instanceof Refusal ? thrown : new Refusal(500, `The mock has a fault: ${thrown}`);
  return refusal.answer(operation);
}
