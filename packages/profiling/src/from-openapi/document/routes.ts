// Finds the document's operation for each of the contract's, by method and path.
import { type JsonObject, type Operation, objectOf } from "@threat-intel/model";
import { listed, type Noter } from "../notes.ts";
import { arrayOf, type Resolver, textOf } from "./resolver.ts";

const METHODS = ["get", "post", "put", "patch", "delete"];
const MAX_SERVERS = 10;

export interface DocumentOperation {
  method: string;
  /** As the document writes it. */
  path: string;
  /** The path under each of its servers, made comparable. */
  fullPaths: string[];
  item: JsonObject;
  operation: JsonObject;
}

/** Path parameters match whatever they are named, and a closing slash does not count. */
const comparable = (path: string): string =>
  path
    .replace(/{[^{}]*}/g, "{}")
    .replace(/\/+/g, "/")
    .replace(/\/$/, "");

function basePathOf(server: unknown): string {
  const { url, variables } = objectOf(server);
  const defaultOf = (name: string): string => textOf(objectOf(objectOf(variables)[name]).default);
  const filled = textOf(url)
    .slice(0, 2000)
    .replace(/{([^{}]*)}/g, (_, name) => defaultOf(name).slice(0, 200));
  // Whatever comes before the first slash of the path is the scheme and the host.
  return filled.replace(/^([^/]*\/\/)?[^/]*/, "");
}

export function routesOf(resolver: Resolver): DocumentOperation[] {
  const { document } = resolver;
  return Object.entries(objectOf(document.paths)).flatMap(([path, node]) => {
    const item = resolver.follow(node);
    return METHODS.filter((method) => item[method]).map((method) => {
      resolver.spend(MAX_SERVERS);
      const operation = resolver.follow(item[method]);
      const servers = [operation, item, document]
        .map((level) => arrayOf(level.servers))
        .find(({ length }) => length > 0);
      const basePaths = servers?.slice(0, MAX_SERVERS).map(basePathOf) ?? [""];
      const fullPaths = basePaths.map((basePath) => comparable(`${basePath}/${path}`));
      return { method: method.toUpperCase(), path, fullPaths, item, operation };
    });
  });
}

export const describeRoute = ({ method, path }: Pick<DocumentOperation, "method" | "path">): string =>
  `${method} ${path}`;

/** From the surest way to match to the least sure. */
const MATCHES: ((route: DocumentOperation, wanted: string) => boolean)[] = [
  ({ fullPaths }, wanted) => fullPaths.includes(wanted),
  // Under a gateway's prefix, which belongs in the base URL.
  ({ path }, wanted) => comparable(path) === wanted,
  ({ fullPaths }, wanted) => fullPaths.some((path) => path.endsWith(wanted)),
  // The document leaves the version prefix to a server that it does not name.
  ({ fullPaths }, wanted) => fullPaths.includes(wanted.replace(/^\/api\/v\d+/, "")),
];

export function matchRoute(
  operation: Operation,
  routes: DocumentOperation[],
  note: Noter,
): DocumentOperation | undefined {
  const wanted = comparable(operation.path);
  for (const isMatch of MATCHES) {
    const matching = routes.filter((route) => route.method === operation.method && isMatch(route, wanted));
    if (matching.length === 1) return matching[0];
    if (matching.length > 1) {
      note("gap", `Several paths match, so none was used: ${listed(matching.map(({ path }) => path))}.`);
      return undefined;
    }
  }
  note("disagreement", `The document has no ${describeRoute(operation)}.`);
  return undefined;
}

export const isExactMatch = ({ fullPaths }: DocumentOperation, { path }: Operation): boolean =>
  fullPaths.includes(comparable(path));
