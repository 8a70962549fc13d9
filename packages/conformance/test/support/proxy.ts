// A server that stands between the suite and a mock of its own, and may tamper with anything that passes.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { createMock, type Scenario } from "@threat-intel/mock";
import { type Json, kinds, type Operation, operation, operations, resolve } from "./contract.ts";
import { answeredFromExample } from "./expected.ts";

export const apiKey = "s3cret-key-of-the-account";
export const authorization = `Bearer ${apiKey}`;
export const otherApiKey = "key-of-the-0ther-workspace";
export const otherAuthorization = `Bearer ${otherApiKey}`;

export interface Asked {
  operation: Operation;
  id?: string;
  query: Record<string, string>;
  /** Only if it is a JSON object. Any other body is in `rawBody`. */
  body?: Json;
  rawBody?: string;
  authorization?: string;
  /** The method and path, if they are not the contract's own spelling. */
  spelling?: string;
}

export interface Reply {
  status: number;
  body?: Json;
  /** Sent in place of the body. */
  raw?: string | Buffer;
  headers?: Record<string, string>;
  drop?: boolean;
}

/** Passes the request on, with any changes. */
export type Send = (changes?: Partial<Asked>) => Promise<Reply>;
export type Tamper = (asked: Asked, send: Send) => Reply | Promise<Reply>;

export interface ServerPlan {
  scenario?: Scenario;
  tamper?: Tamper;
  /** Its router takes a closing slash, capitals and the like. Otherwise they get 404, and no tamper sees them. */
  isLenient?: boolean;
  /** Put before every path. */
  prefix?: string;
  /** How many groups, and entries of each kind, the other workspace starts with. */
  otherRecords?: number;
  /** What the tamper itself has stored, and nobody has deleted. */
  leftBehind?(): unknown[];
}

// Fixed paths win over those with an id.
const routes = operations
  .toSorted((a, b) => Number(a.path.includes("{")) - Number(b.path.includes("{")))
  .map((each) => ({ each, pattern: new RegExp(`^${each.method} ${each.path.replace("{id}", "([^/]+)")}$`) }));

const plainSpelling = (line: string): string =>
  line
    .replace(/^HEAD/, "GET")
    .replace("//", "/")
    .replace(/(\/|\.json)$/, "")
    .replace(/(?<=\/)(V1|[A-Z]+)(?=\/|$)/g, (part) => part.toLowerCase())
    .replace(/^GET(?= .*ransom\/stats)/, "POST");

export const refusal = (status: number, error = "Refused"): Reply => ({ status, body: { error } });

/** Asks the mock something else than the suite did, with the right key. */
export const ask = (send: Send, other: Operation, changes?: Partial<Asked>): Promise<Reply> =>
  send({ operation: other, query: {}, body: undefined, rawBody: undefined, authorization, ...changes });

/** Paging faults need several pages, so a list that has only its example gets distinct copies of it. */
function copiesOfExample(id: string, length: number): Json[] {
  const { schema, example } = resolve(operation(id).responses[200]).content["application/json"];
  const field = resolve(resolve(schema).properties?.data.items)?.["x-record-id"] ?? "copy";
  const [record] = example.data;
  return Array.from({ length }, (_, index) => ({ ...record, [field]: (record[field] ?? 0) + index }));
}

function readBody(text: string): Pick<Asked, "body" | "rawBody"> {
  try {
    const body = JSON.parse(text);
    return body?.constructor === Object ? { body } : { rawBody: text };
  } catch {
    return { rawBody: text };
  }
}

const otherValue = (kind: string, number: number): string =>
  ({ asset: `192.0.2.${number}`, bin: `00077${number}`, domain: `other${number}.example` })[kind] ??
  `other ${number}`;

export async function startServer({
  scenario,
  tamper,
  isLenient,
  prefix = "",
  otherRecords = 0,
}: ServerPlan = {}) {
  const quotas = { domains: 6, keywords: 6, bins: 6 };
  const { records = 8, data } = scenario ?? {};
  const copies = Object.fromEntries(answeredFromExample.map((id) => [id, copiesOfExample(id, records)]));
  const own = { ...data, records: { ...copies, ...data?.records } };
  const mock = await createMock({
    apiKey,
    scenario: { pageSize: 3, quotas, ...scenario, records, data: own },
  });
  const requests: Asked[] = [];

  async function forward({
    operation: { method, path },
    id = "",
    query,
    body,
    rawBody,
    authorization: given,
  }: Asked): Promise<Reply> {
    const authorization = given === otherAuthorization ? `Bearer ${mock.otherApiKey}` : given;
    const text = body ? JSON.stringify(body) : rawBody;
    const answer = await mock.fetch(`${mock.url}${path.replace("{id}", id)}?${new URLSearchParams(query)}`, {
      method,
      headers: {
        ...(text !== undefined && { "content-type": "application/json" }),
        ...(authorization && { authorization }),
      },
      body: text,
    });
    return { status: answer.status, body: await answer.json() };
  }

  async function answer(request: IncomingMessage): Promise<Reply> {
    const url = new URL(request.url ?? "", "http://proxy.invalid");
    const line = url.pathname.startsWith(prefix)
      ? `${request.method} ${url.pathname.slice(prefix.length)}`
      : "";
    const isExact = line === plainSpelling(line);
    const route =
      isExact || isLenient ? routes.find(({ pattern }) => pattern.test(plainSpelling(line))) : undefined;
    if (!route) return refusal(404);
    const asked: Asked = {
      operation: route.each,
      id: route.pattern.exec(plainSpelling(line))?.[1],
      ...(!isExact && { spelling: line }),
      query: Object.fromEntries(url.searchParams),
      ...(!["GET", "HEAD"].includes(request.method ?? "") && readBody(await text(request))),
      authorization: request.headers.authorization,
    };
    requests.push(asked);
    const send: Send = (changes) => forward({ ...asked, ...changes });
    return tamper ? tamper(asked, send) : send();
  }

  const askMock = (other: Operation, changes?: Partial<Asked>) =>
    forward({ operation: other, query: {}, authorization, ...changes });
  const everyKind = ["group", ...Object.keys(kinds)];
  for (let number = 1; number <= otherRecords; number++) {
    for (const kind of everyKind) {
      const body = { [kinds[kind]?.valueField ?? "name"]: otherValue(kind, number), watchlistid: "grp-1" };
      await askMock(operation(kind, "create"), { body, authorization: otherAuthorization });
    }
  }

  const crashes: unknown[] = [];
  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const reply = await answer(request).catch((error: unknown): Reply => {
      crashes.push(error);
      return { status: 0, drop: true };
    });
    if (reply.drop) return void response.destroy();
    response.writeHead(reply.status, { "content-type": "application/json", ...reply.headers });
    response.end(reply.raw ?? JSON.stringify(reply.body));
  }

  const server = createServer({ keepAliveTimeout: 60_000 }, handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`,
    apiKey,
    requests,
    handle,
    /** Goes straight to the mock. */
    ask: askMock,
    /** Every group and entry of a workspace, as the mock really has them. */
    account: (key = authorization) =>
      Promise.all(
        everyKind.map(async (kind) => (await askMock(operation(kind, "list"), { authorization: key })).body),
      ),
    /** Throws if a tamper did, since the suite would then have been right for the wrong reason. */
    async close(): Promise<void> {
      server.closeAllConnections();
      await once(server.close(), "close");
      if (crashes.length > 0) throw crashes[0];
    },
  };
}

/** Applies a tamper to the requests of some operations only. */
export const on =
  (applies: (each: Operation) => boolean, tamper: Tamper): Tamper =>
  (asked, send) =>
    applies(asked.operation) ? tamper(asked, send) : send();

/** Changes each body that comes with this status: in place, or by returning another. */
export const edit =
  (change: (body: Json, asked: Asked) => Json, status = 200): Tamper =>
  async (asked, send) => {
    const reply = await send();
    return reply.status === status ? { ...reply, body: change(reply.body, asked) ?? reply.body } : reply;
  };

export const assign = (target: Json, fields: Json): void => void (target && Object.assign(target, fields));

/** Replaces each reply that has this status. */
export const replace =
  (status: number, changes: Partial<Reply>): Tamper =>
  async (_, send) => {
    const reply = await send();
    return reply.status === status ? { ...reply, ...changes } : reply;
  };
