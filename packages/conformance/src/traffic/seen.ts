// Someone else's request and its response, as a recording or the proxy hands them over.
import type { IncomingHttpHeaders } from "node:http";
import { Readable } from "node:stream";
import { canDecompress, decompressed } from "@threat-intel/node-io/http-client";
import { type Body, type HttpResponse, parseBody, readBody } from "../http/transport.ts";

export interface SeenRequest extends Body {
  baseUrl: string;
  method: string;
  /** The path below the base URL, and the query. */
  target: string;
  headers: IncomingHttpHeaders;
  /** A sanitised recording has no Authorization header, whether or not the request had one. */
  mayHideKey: boolean;
}

export interface SeenExchange {
  /** Where the user finds it, such as "Entry 12 of the recording". */
  place: string;
  request: SeenRequest;
  /** A text stands for responses that say nothing about the server, such as "cancelled requests". */
  response: HttpResponse | string;
}

/** The body of a message, from its bytes as they were sent. */
export async function bodyFrom(bytes: Buffer, headers: IncomingHttpHeaders): Promise<Body> {
  if (bytes.length === 0 || !headers["content-encoding"]) return parseBody(bytes);
  if (!canDecompress(headers)) return { body: "unreadable" };
  return readBody(decompressed({ headers, body: Readable.from([bytes]) }));
}

export const keyIn = ({ headers }: SeenRequest): string =>
  headers.authorization?.replace(/^\S+\s+/, "").trim() ?? "";
