export type * from "./generated/records.ts";
export type { components, operations, paths } from "./generated/schema.ts";
