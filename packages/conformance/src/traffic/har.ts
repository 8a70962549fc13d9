// Reads a HAR 1.2 file. Recorders differ in what they leave out, and what is left out must not look like a breach.
import type { IncomingHttpHeaders } from "node:http";
import { valueAt, valuesOf } from "@threat-intel/model";
import { labelOf, MEBIBYTE, readJsonFile } from "@threat-intel/node-io/files";
import { CannotRunError } from "../errors.ts";
import { type Body, type HttpResponse, parseBody } from "../http/transport.ts";
import { fieldOf, isInteger } from "../json.ts";
import { bodyFrom } from "./seen.ts";

export interface HarEntry {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  /** The browser answered it itself, so its headers may never have been completed. */
  wasNotSent: boolean;
  /** Bodies are decoded on demand, since most of a recording is not the API's. */
  requestBody(): Promise<Body>;
  response(): Promise<HttpResponse | string>;
}

const MAX_BYTES = 128 * MEBIBYTE;
const UNREADABLE: Body = { body: "unreadable" };

const textAt = (value: unknown, name: string): string | undefined => {
  const text = fieldOf(value, name);
  return typeof text === "string" ? text : undefined;
};

function headersOf(message: unknown): IncomingHttpHeaders {
  const pairs = valuesOf(fieldOf(message, "headers")).map((header) => [
    textAt(header, "name")?.toLowerCase(),
    textAt(header, "value")?.trim(),
  ]);
  return Object.fromEntries(pairs);
}

/** `size` is that of the whole decoded body, where the recorder knew it. */
async function bodyOf(content: unknown, size: unknown, headers: IncomingHttpHeaders): Promise<Body> {
  const text = textAt(content, "text");
  const declared = headers["content-length"];
  if (!text) {
    const isEmpty = declared === undefined ? size === 0 && text === "" : declared === "0";
    return isEmpty ? { body: "empty" } : UNREADABLE;
  }
  const isBase64 = textAt(content, "encoding") === "base64";
  const bytes = Buffer.from(text, isBase64 ? "base64" : "utf8");
  const body = parseBody(bytes);
  if (body.body !== "not-json") return body;
  // Firefox keeps only the first mebibyte. It may fill up the rest with zeros, and give the packed size.
  if (bytes.length >= MEBIBYTE || (isInteger(size) && size > bytes.length)) return UNREADABLE;
  // The format wants a body unpacked, but not every recorder can do that.
  return isBase64 ? bodyFrom(bytes, headers) : body;
}

async function responseOf(response: unknown): Promise<HttpResponse | string> {
  const [status, content, headers] = [
    fieldOf(response, "status"),
    fieldOf(response, "content"),
    headersOf(response),
  ];
  // A browser gives no status to a request that the page cancelled, or that CORS blocked.
  if (!isInteger(status) || status < 200) return "requests with no recorded response";
  if (fieldOf(response, "_fetchedViaServiceWorker") === true) return "responses from a service worker";
  const body =
    status === 204 ? parseBody(Buffer.alloc(0)) : await bodyOf(content, fieldOf(content, "size"), headers);
  return {
    // Beside a 304, a browser records the body from its cache, which the server has just vouched for.
    status: status === 304 && body.body === "json" ? 200 : status,
    headers: { "content-type": textAt(content, "mimeType"), ...headers },
    ...body,
  };
}

/** Undefined if it is not an HTTP request, such as one for a `data:` URL. */
function entryOf(entry: unknown): HarEntry | undefined {
  const request = fieldOf(entry, "request");
  const [method, address = ""] = [textAt(request, "method"), textAt(request, "url")];
  if (!method || !/^https?:/i.test(address) || !URL.canParse(address)) return undefined;
  const [postData, size] = [fieldOf(request, "postData"), fieldOf(request, "bodySize")];
  const headers = { "content-type": textAt(postData, "mimeType"), ...headersOf(request) };
  return {
    method: method.toUpperCase(),
    url: new URL(address),
    headers,
    wasNotSent: Boolean(fieldOf(entry, "_fromCache")),
    requestBody: () => bodyOf(postData, size, headers),
    response: () => responseOf(fieldOf(entry, "response")),
  };
}

export async function readHar(file: string): Promise<(HarEntry | undefined)[]> {
  const sizeRemedy = "Record less, or filter the recording by the API's host before you save it.";
  const remedy = "Give --har the .har file itself, and not a zip of it.";
  const entries = valueAt(
    await readJsonFile(file, { maxBytes: MAX_BYTES, sizeRemedy, remedy }),
    "log.entries",
  );
  if (Array.isArray(entries)) return entries.map(entryOf);
  throw new CannotRunError(
    `${labelOf(file)} is not a HAR file: it has no log.entries. Save the traffic as HAR.`,
  );
}
