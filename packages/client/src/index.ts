export type { Middleware } from "openapi-fetch";
export * from "./errors/classes.ts";
export type { ClientOptions } from "./http/options.ts";
export { type Client, createClient } from "./methods/client.ts";
export type { Page, PagedList } from "./paged-list.ts";
export type { CallOptions, ListOptions } from "./signatures.ts";
