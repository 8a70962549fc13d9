// A server that keeps every stated fact, and fills the gaps of the specification as its seed decides.
// It shares no code with the toolkit, so that the two cannot agree on a mistake.
import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { frameworks } from "./frameworks.ts";
import { type List, type ListOptions, makeLists } from "./lists.ts";
import { type Exchange, type Json, nested, type Reply, refusal } from "./messages.ts";
import { Random } from "./random.ts";
import { Watchlists } from "./watchlists.ts";

export interface DialectOptions extends Pick<ListOptions, "twinIn" | "length"> {
  seed: number;
  /** A key of `frameworks`. */
  framework?: string;
  isEmpty?: boolean;
  /** Answers in the server's place, to add a fault. */
  intercept?(url: URL, method: string, body: Json): Reply | undefined;
}

export interface DialectServer {
  url: string;
  apiKey: string;
  lists: List[];
  watchlists: Watchlists;
  /** Such as `GET /api/v1/watchlists`. */
  requests: string[];
  exchanges: Exchange[];
  /** Those that reached the other origin that some links name. */
  foreignRequests: string[];
  close(): Promise<void>;
}

const API_KEY = "dialect-key-5f2a9c";

async function listen(listener: RequestListener): Promise<{ server: Server; origin: string }> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { server, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

function answerList(list: List, url: URL, watchlists: Watchlists): Reply {
  if (!list.input) return list.answer(url, list.rows.get("") ?? []);
  const input = url.searchParams.get(list.input);
  if (!input) return refusal(400, `${list.input} is required`);
  const entry = watchlists
    .of(list.input === "bin" ? "bin" : "domain")
    .find(({ id, value }) => input === (list.input === "domainId" ? `${id}` : value));
  return entry ? list.answer(url, list.rows.get(entry.value) ?? []) : refusal(403, "Access denied");
}

/** The reads that no dataset covers. Their maps have keys that are data. */
function answerOther(path: string, url: URL, lists: List[], wrapper: string): Reply {
  const single = (resource: Json): Reply => ({ body: wrapper ? nested({ [wrapper]: resource }) : resource });
  const listOf = (dataset: string): List => lists.find((list) => list.dataset === dataset) as List;
  const leaks = [...listOf("credentials").rows.values()].flat();
  const required = {
    "dataleaks/credentials/email": "email",
    "dataleaks/stats": "domain",
    "dataleaks/user": "id",
  };
  const missing = Object.entries(required).find(([at, name]) => at === path && !url.searchParams.get(name));
  if (missing) return refusal(400, `${missing[1]} is required`);

  if (path === "dataleaks/credentials/email") {
    const ofAddress = leaks.filter(({ mark }) => mark === url.searchParams.get("email"));
    return listOf("credentials").answer(url, ofAddress);
  }
  if (path === "dataleaks/stats") {
    const commonest = Object.fromEntries(
      leaks.slice(0, 3).map(({ secrets }, rank) => [secrets[0], 9 - rank]),
    );
    return single({ total: leaks.length, commonest, domain: url.searchParams.get("domain") });
  }
  if (path === "dataleaks/user") return single({ id: url.searchParams.get("id"), infections: 2 });
  if (path === "ransom/stats") return single({ victims: 3, active: { bandicoot: 2, "gang-0-locker": 1 } });
  if (path === "ransom/country/victims") return { body: [{ country: "FR", victims: 3 }] };
  const [, parent, id = ""] = /^(exposure\/cves|ransom\/groups)\/([^/]+)$/.exec(path) ?? [];
  const rows = lists.find((list) => list.path === parent)?.rows.get("") ?? [];
  const row = rows.find(({ record }) => Object.values(record).includes(decodeURIComponent(id)));
  if (!row) return refusal(404, "Not found");
  if (parent === "ransom/groups") return single(row.record);
  return { body: { data: { ...row.record, link: "https://cve.example/", references: [] } } };
}

export async function startDialect(options: DialectOptions): Promise<DialectServer> {
  if (options.framework && !frameworks[options.framework])
    throw new Error(`No list shape is named ${options.framework}.`);
  const random = new Random(`${options.seed}`);
  const requests: string[] = [];
  const exchanges: Exchange[] = [];
  const foreignRequests: string[] = [];
  const foreign = await listen((request, response) => {
    foreignRequests.push(`${request.url}`);
    response.end();
  });
  const watchlists = new Watchlists(random, options.isEmpty ?? false);
  const valuesOf = (kind: string): string[] => watchlists.of(kind).map(({ value }) => value);
  const lists = makeLists(random, {
    scopes: { domain: valuesOf("domain"), domainId: valuesOf("domain"), bin: valuesOf("bin") },
    foreignOrigin: foreign.origin,
    framework: frameworks[options.framework ?? ""],
    twinIn: options.twinIn,
    length: options.isEmpty ? 0 : options.length,
  });
  const wrapper = random.pick(["data", "", "result", "data.item"]);

  function answer(method: string, url: URL, authorization: string | undefined, body: Json): Reply {
    if (url.pathname === "/health") return { body: { status: "ok" } };
    if (authorization !== `Bearer ${API_KEY}`) return refusal(401, "Invalid API key");
    const path = url.pathname.replace("/api/v1/", "");
    const [module, ...steps] = path.split("/");
    if (module === "watchlists") return watchlists.answer(method, steps, url, body);
    const list = lists.find((candidate) => candidate.path === path);
    return list ? answerList(list, url, watchlists) : answerOther(path, url, lists, wrapper);
  }

  const own = await listen(async (request, response) => {
    const { method = "GET", headers } = request;
    const url = new URL(`http://${headers.host}${request.url}`);
    const body = method === "GET" ? {} : await json(request).catch(() => ({}));
    requests.push(`${method} ${request.url}`);
    const reply =
      options.intercept?.(url, method, Object(body)) ??
      answer(method, url, headers.authorization, Object(body));
    const [status, text] = [reply.status ?? 200, JSON.stringify(reply.body)];
    exchanges.push({ method, url, body, status, headers: reply.headers ?? {}, text });
    response.writeHead(status, { "content-type": "application/json", ...reply.headers });
    response.end(text);
  });

  async function close(): Promise<void> {
    for (const { server } of [own, foreign]) {
      server.close().closeAllConnections();
      await once(server, "close");
    }
  }
  return { url: own.origin, apiKey: API_KEY, lists, watchlists, requests, exchanges, foreignRequests, close };
}
