// The curl line that repeats a request.
import type { Model } from "@threat-intel/model";
import { shellQuoted } from "@threat-intel/node-io/terminal";
import { sourceField, sourceOf } from "../discovery/inputs.ts";
import { type ApiRequest, bodyTextOf, keyOf, type Params, targetOf } from "../http/exchange.ts";
import { KEYS } from "../http/keys.ts";
import { scrub } from "../http/scrub.ts";
import type { Target } from "../http/settings.ts";

/** Stands for a shell variable until the text has been quoted. It survives JSON and URL encoding. */
const placeholder = (variable: string): string => `~~${variable}~~`;
const PLACEHOLDER = /~~(GROUP_ID|RECORD_IDS?)~~/g;

/** `:?` makes the shell refuse the line while the variable is not set. */
const quoted = (text: string): string =>
  shellQuoted(text).replace(PLACEHOLDER, `'"\${$1:?}"'`).replace(/"''$/, '"');

/** A value that came from a leaked record is named, not shown. `notes` say what to put in its place. */
function withoutLeakedValues(
  model: Model,
  { operation, params }: ApiRequest,
): { params: Params; notes: string[] } {
  const shown = { ...params };
  const notes: string[] = [];
  for (const parameter of operation.parameters) {
    const source = sourceOf(model, parameter);
    const isLeaked = Object.values(source?.success.statedRecord.properties ?? {}).some(
      (field) => field["x-masked"],
    );
    if (!isLeaked || !(parameter.name in shown)) continue;
    const field = sourceField(parameter);
    shown[parameter.name] = field.toUpperCase();
    notes.push(`# In place of ${field.toUpperCase()}, put the ${field} of a record from ${source?.path}.`);
  }
  return { params: shown, notes };
}

/** The run's records are gone by now, and their ids may be someone else's. So the reader must supply new ones. */
function withoutStaleIds(request: ApiRequest): { request: ApiRequest; setUp: string[] } {
  const { operation, ownGroupId } = request;
  const { kind, action } = operation.watchlist ?? {};
  const record = kind === "group" ? "group" : `${kind} entry`;
  const setUp: string[] = [];
  let [params, rawBody] = [request.params, bodyTextOf(request)];
  if (action === "delete") {
    rawBody = rawBody?.replace(/\[.*\]/, `[${placeholder("RECORD_IDS")}]`);
    setUp.push(`RECORD_IDS to test ${record} ids, such as ${kind === "group" ? `'"a","b"'` : "7,8"}`);
  }
  if (action === "update") {
    params = { [operation.parameters[0]?.name ?? ""]: placeholder("RECORD_ID") };
    setUp.push(`RECORD_ID to the id of a test ${record}`);
  }
  const inBody = JSON.stringify(ownGroupId);
  if (ownGroupId !== undefined && rawBody?.includes(inBody)) {
    rawBody = rawBody.replaceAll(`:${inBody}`, `:"${placeholder("GROUP_ID")}"`);
    setUp.push("GROUP_ID to the id of a test group");
  }
  return { request: { ...request, params, rawBody }, setUp };
}

export function curlCommand(request: ApiRequest, baseUrl: string): string {
  const { method } = request.operation;
  const [key, body] = [KEYS[keyOf(request)], bodyTextOf(request)];
  const words = [
    "curl -i",
    method !== "GET" && (method === "HEAD" ? "--head" : `-X ${method}`),
    key && `-H "Authorization: Bearer ${key.shell}"`,
    body !== undefined && `-H 'Content-Type: application/json' -d ${quoted(body)}`,
    quoted(baseUrl + targetOf(request)),
  ];
  return words.filter(Boolean).join(" ");
}

export function curlLine(model: Model, original: ApiRequest, target: Target): string {
  const clean = (line: string): string => scrub(line, target);
  if (original.operation.isRead) {
    const { params, notes } = withoutLeakedValues(model, original);
    return [...notes, clean(curlCommand({ ...original, params }, target.baseUrl))].join("\n");
  }
  const { request, setUp } = withoutStaleIds(original);
  const advice = setUp.length > 0 ? `First set ${setUp.join(", and ")}.` : "Delete what it creates.";
  return `# This request writes to the account. ${advice}\n${clean(curlCommand(request, target.baseUrl))}`;
}
