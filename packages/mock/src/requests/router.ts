import { nearestName, type Operation } from "@threat-intel/model";
import { HttpError, type MockRequest, wrongMethod } from "../http/message.ts";
import { pathMatcher } from "../prism/prism.ts";

const MAX_REMEMBERED_PATHS = 1000;

/** Suggests an operation whose path is a typing mistake away, such as `domain` for `domains`. */
function pathHint(operations: Operation[], method: string, path: string): string {
  const segments = path.slice(0, 100).split("/");
  const withSameIds = (template: string): string =>
    template
      .split("/")
      .map((segment, index) => (segment.startsWith("{") && segments[index]) || segment)
      .join("/");
  const templates = operations.filter((operation) => operation.method === method).map(({ path }) => path);
  const otherPaths = templates.map(withSameIds).filter((other) => other !== path);
  const nearest = nearestName(path, otherPaths, 2);
  const template = templates.find((candidate) => withSameIds(candidate) === nearest);
  return template ? `. Did you mean ${method} ${template}?` : "";
}

/** Gives a function that finds a request's operation, or throws a 404 or a 405. */
export function createRouter(operations: Operation[]): (request: MockRequest) => Operation {
  const findTemplate = pathMatcher([...new Set(operations.map(({ path }) => path))]);
  // Prism's routing costs more than all the rest of a request, and depends on the path alone.
  const byPath = new Map<string, Operation[]>();

  function operationsAt(path: string): Operation[] {
    let found = byPath.get(path);
    if (!found) {
      const template = findTemplate(path);
      found = operations.filter((operation) => operation.path === template);
      if (byPath.size >= MAX_REMEMBERED_PATHS) byPath.clear();
      byPath.set(path, found);
    }
    return found;
  }

  return (request) => {
    const method = request.method === "HEAD" ? "GET" : request.method;
    const candidates = operationsAt(request.path);
    const operation = candidates.find((candidate) => candidate.method === method);
    if (operation) return operation;
    const hint = pathHint(operations, method, request.path);
    const allowed = candidates.map((candidate) => candidate.method);
    if (allowed.length > 0) throw wrongMethod(allowed, hint);
    throw new HttpError(404, `No operation has this path. The reference is at /docs${hint}`);
  };
}
