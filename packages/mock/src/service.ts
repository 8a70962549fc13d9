// What the service does with one request to one operation.
import type { Account } from "./account.ts";
import type { Operation } from "./contract.ts";
import { type Answer, answerTo, type Incoming, jsonText, Refusal } from "./exchange.ts";
import type { Call } from "./handlers/call.ts";
import { handleModule } from "./handlers/modules.ts";
import { watchlistHandlers } from "./handlers/watchlists.ts";
import { keyOf, readBody, readParameters } from "./request.ts";
import { domainOf, scopeOf } from "./watchlists.ts";

function checkKey(request: Incoming, apiKey: string): void {
  const key = keyOf(request);
  if (key === apiKey) return;
  const missing = { error: "Missing API key", message: "Send the header Authorization: Bearer <API_KEY>" };
  throw new Refusal(401, key === undefined ? missing : {}, { "www-authenticate": "Bearer" });
}

function checkScope({ account, operation, parameters }: Call): void {
  for (const { name, scope } of operation.parameters) {
    const value = parameters[name];
    if (!scope || value === undefined) continue;
    if (name === "email" && !/^[^\s@]+@[^@]+$/.test(scopeOf(value)))
      throw new Refusal(400, "Request query parameter email must be an address");
    if (name === "domain" && String(value).includes("@"))
      throw new Refusal(400, "Request query parameter domain must be a domain, not an address");
    if (!account.watchlists.of(scope).watched.has(scope === "domain" ? domainOf(value) : scopeOf(value)))
      throw new Refusal(403, `No ${scope} entry on a watchlist covers the parameter ${name}`);
  }
}

const MAX_REMEMBERED_PAGE_BYTES = 65_536;

function bodyFor(call: Call, { path, query }: Incoming): Answer["body"] {
  const { account, operation } = call;
  const { watchlist } = operation;
  if (watchlist) {
    if (operation.method !== "GET" && account.sentPages.size > 0) account.sentPages.clear();
    return JSON.stringify(watchlistHandlers[watchlist.action](call, account.watchlists.of(watchlist.kind)));
  }
  if (operation.envelope !== "page") return JSON.stringify(handleModule(call)) ?? "";
  // Writing a page as JSON costs more than all the rest, and tests ask for the same few pages.
  const url = `${path}?${query}`;
  const sent = account.sentPages.get(url);
  if (sent) return sent;
  const page = Buffer.from(JSON.stringify(handleModule(call)));
  if (page.length <= MAX_REMEMBERED_PAGE_BYTES) account.sentPages.set(url, page);
  return page;
}

export function serve(account: Account, apiKey: string, operation: Operation, request: Incoming): Answer {
  try {
    if (operation.needsKey) checkKey(request, apiKey);
    const parameters = readParameters(operation, request);
    const call: Call = { account, operation, parameters, body: readBody(operation, request) };
    checkScope(call);
    return jsonText(operation.status, bodyFor(call, request));
  } catch (thrown) {
    return answerTo(thrown, operation);
  }
}
