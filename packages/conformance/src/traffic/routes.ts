// Tells which operation of the contract a method and a path ask for.
import { unescape as unescapeUrl } from "node:querystring";
import type { Model, Operation } from "@threat-intel/model";
import { spellingsOf } from "../discovery/spellings.ts";
import type { Params } from "../http/exchange.ts";

export interface Route {
  /** With the method and the path as they were spelt. */
  operation: Operation;
  /** How it differs from the contract's spelling, if it does. */
  spelling?: string;
  params: Params;
}

const MAX_SHOWN_PARTS = 10;

function patternOf({ method, path }: Operation): RegExp {
  const source = path.replace(/[^\w/{}-]/g, "\\$&").replace(/\{.+?\}/g, "([^/]+)");
  return new RegExp(`^${method} ${source}$`);
}

const namesIn = ({ path }: Operation): string[] => path.match(/(?<=\{).+?(?=\})/g) ?? [];

export class Routes {
  readonly #table: (Omit<Route, "params"> & { pattern: RegExp; names: string[] })[];
  /** Every fixed part of a path. */
  readonly #words: Set<string>;
  /** What the paths that need a key begin with, such as `/api/v1/`. */
  readonly #prefix: string;

  constructor({ operations }: Model) {
    const respelt = operations
      .filter(({ isRead }) => isRead)
      .flatMap((operation) => spellingsOf({ operation }))
      .map(({ label, request }) => ({ operation: request.operation, spelling: label }));
    // A fixed path wins over one with an id, and the contract's spelling over another.
    this.#table = [...operations.map((operation) => ({ operation })), ...respelt]
      .map((route) => ({ ...route, pattern: patternOf(route.operation), names: namesIn(route.operation) }))
      .toSorted((a, b) => a.names.length - b.names.length);
    this.#words = new Set(operations.flatMap(({ path }) => path.split("/")));
    const [first = [], ...others] = operations
      .filter(({ needsKey }) => needsKey)
      .map(({ path }) => path.split("/"));
    const sharedParts = first.findIndex((part, index) => others.some((parts) => parts[index] !== part));
    this.#prefix = `${first.slice(0, sharedParts).join("/")}/`;
  }

  /** `path` is below the base URL, and has no query. */
  find(method: string, path: string): Route | undefined {
    const line = `${method} ${path}`;
    for (const { pattern, names, operation, spelling } of this.#table) {
      const values = pattern.exec(line)?.slice(1);
      if (!values) continue;
      const params = Object.fromEntries(names.map((name, index) => [name, unescapeUrl(values[index] ?? "")]));
      return { operation, spelling, params };
    }
    return undefined;
  }

  /** Whether the path was meant for the API, even if no operation has it. */
  covers(path: string): boolean {
    return path.startsWith(this.#prefix);
  }

  /** The base path, if the rest of a whole path is an operation. `/health` shows nothing, since any server has one. */
  baseOf(method: string, path: string): string | undefined {
    const start = path.lastIndexOf(this.#prefix);
    return start >= 0 && this.find(method, path.slice(start)) ? path.slice(0, start) : undefined;
  }

  /** The path with `*` for each part that the contract does not have, since that may be anyone's data. */
  masked(path: string): string {
    return path
      .split("/", MAX_SHOWN_PARTS)
      .map((part) => (this.#words.has(part) ? part : "*"))
      .join("/");
  }
}
