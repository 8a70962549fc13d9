// The types from which the generated method signatures are made.
import type { operations } from "@threat-intel/types";

type QueryValue = string | number | boolean;

export interface CallOptions {
  /** Aborts the call, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Query parameters that the contract does not know. */
  query?: Record<string, QueryValue | readonly QueryValue[] | undefined> | undefined;
}

export interface ListOptions extends CallOptions {
  /** How many pages to fetch at once, where the server gives totals. From 1 (the default) to 64. */
  concurrency?: number | undefined;
}

/** A method with no parameters takes its options with or without an empty object before them. */
export type OptionsOnly =
  [options?: CallOptions] | [parameters: Record<string, never> | undefined, options?: CallOptions];

type Json<Message> = Message extends { content: { "application/json": infer Value } } ? Value : never;
type WithDates<Values, Dates> = {
  [Name in keyof Values]: Name extends Dates ? Values[Name] | Date : Values[Name];
};

export type Path<Id extends keyof operations> = NonNullable<operations[Id]["parameters"]["path"]>;
export type Query<Id extends keyof operations, Dates> = WithDates<
  NonNullable<operations[Id]["parameters"]["query"]>,
  Dates
>;
export type Body<Id extends keyof operations> = Json<NonNullable<operations[Id]["requestBody"]>>;
export type Result<Id extends keyof operations> = Json<operations[Id]["responses"][200]>;

declare global {
  /**
   * A server's own record fields, by operation id. The file from `threat-intel profile types` fills it in.
   * It is global so that one file serves `import`, `require` and any name that the client is installed under.
   */
  interface ThreatIntelRecords {}
}

/** A record as the contract has it, with the fields that a profile's types add. */
export type WithProfile<Id, Fields> = Id extends keyof ThreatIntelRecords
  ? ThreatIntelRecords[Id] & Fields
  : Fields;
