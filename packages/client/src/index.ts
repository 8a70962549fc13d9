export { type Client, createClient } from "./client.ts";
export * from "./errors.ts";
export type { ClientOptions } from "./options.ts";
export type { Page, PagedList } from "./paging.ts";
export type { CallOptions, ListOptions } from "./signatures.ts";
