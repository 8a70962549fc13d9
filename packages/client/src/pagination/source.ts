// The pages of one call, by their tokens.

import { styleOf } from "@threat-intel/model";
import { type Call, outgoingOf } from "../calls/arguments.ts";
import type { Reply } from "../http/exchange.ts";
import type { Transport } from "../http/transport.ts";
import type { Layout } from "./layout.ts";
import { readPage, type ServerPage, type Token } from "./page.ts";

export interface PageSource {
  call: Call;
  baseUrl: string;
  /** With no token, the first page. */
  request(token: Token | undefined): Promise<Reply>;
  read(reply: Reply, layout: Layout): ServerPage;
}

export function createPageSource(call: Call, transport: Transport): PageSource {
  const { operation, signals } = call;
  const { baseUrl, apiKey } = transport.settings;
  const { paging } = operation.dialect;
  const parameter = paging?.parameter;
  const isLink = paging && styleOf(paging).token === "link";

  function request(token: Token | undefined): Promise<Reply> {
    const query = parameter && !isLink ? { ...call.query, [parameter]: token } : call.query;
    const target = isLink ? token?.toString() : undefined;
    return transport.send(operation, { ...outgoingOf({ ...call, query }), target }, signals);
  }

  return { call, baseUrl, request, read: (reply, layout) => readPage(operation, reply, layout, apiKey) };
}
