// Carries requests to the mock over a socket.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse, STATUS_CODES } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { codeOf, InputError } from "@threat-intel/node-io/errors";
import { HttpError, isNeverSent, type MockRequest, type MockResponse } from "../http/message.ts";
import { bodyLimit } from "../limits.ts";
import type { App } from "./app.ts";

function collectBody(
  message: IncomingMessage,
  limit: number,
  done: (body: MockRequest["body"]) => void,
): void {
  const chunks: Buffer[] = [];
  let size = 0;
  const onEnd = (): void => done(Buffer.concat(chunks));
  const onData = (chunk: Buffer): void => {
    chunks.push(chunk);
    size += chunk.length;
    if (size <= limit) return;
    // The rest is discarded as it comes. Closing now could reset the connection before the response arrives.
    message.off("data", onData).off("end", onEnd);
    done("too large");
  };
  message.on("data", onData).on("end", onEnd);
}

function receive(message: IncomingMessage, done: (request: MockRequest) => void): void {
  const { url = "", method = "", headers } = message;
  const mark = url.indexOf("?");
  const [path, query] = mark < 0 ? [url, ""] : [url.slice(0, mark), url.slice(mark + 1)];
  const origin = headers.host ? `http://${headers.host}` : "";
  const finish = (body: MockRequest["body"]): void => done({ method, origin, path, query, headers, body });
  const limit = bodyLimit(path);
  const declaredLength = Number(headers["content-length"] ?? 0);
  if (declaredLength > limit) finish("too large");
  else if (declaredLength === 0 && !headers["transfer-encoding"]) finish(undefined);
  else collectBody(message, limit, finish);
}

function sendNow(outgoing: ServerResponse, response: MockResponse): void {
  if (isNeverSent(response)) {
    outgoing.destroy();
    return;
  }
  const { status, headers, body, drop } = response;
  if (status !== 204) headers["content-length"] = Buffer.byteLength(body);
  outgoing.writeHead(status, headers);
  if (drop) outgoing.write(body.slice(0, body.length / 2), () => outgoing.destroy());
  else outgoing.end(body);
}

function send(outgoing: ServerResponse, response: MockResponse): void {
  if (!response.delayMs) {
    sendNow(outgoing, response);
    return;
  }
  const timer = setTimeout(sendNow, response.delayMs, outgoing, response);
  outgoing.once("close", () => clearTimeout(timer));
}

/** Node's own response to malformed HTTP has no error body. */
function refuseMalformed(error: Error, socket: Duplex): void {
  if (!socket.writable) {
    socket.destroy();
    return;
  }
  const refusal =
    codeOf(error) === "HPE_HEADER_OVERFLOW"
      ? new HttpError(431, "The URL and the headers are too long")
      : new HttpError(400, "The request is not valid HTTP");
  const { status, body } = refusal.toResponse();
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    "connection: close",
    "access-control-allow-origin: *",
    "content-type: application/json",
    `content-length: ${body.length}`,
  ];
  socket.end(`${head.join("\r\n")}\r\n\r\n${body}`);
}

function whyCannotListen(code: string, port: number, host: string): string {
  if (code === "EADDRINUSE")
    return `Port ${port} on ${host} is already in use. Stop what uses it, or choose another port.`;
  if (code === "EACCES") return `Port ${port} needs privileges. Choose a port above 1023.`;
  return `Cannot listen on ${host} (${code}). Choose an address of this machine, such as 127.0.0.1.`;
}

/** How a URL names a host. For "every interface" it is the loopback address. */
function hostInUrl(host: string): string {
  if (host === "0.0.0.0") return "127.0.0.1";
  if (host === "::") return "[::1]";
  return host.includes(":") ? `[${host}]` : host;
}

export async function listen(app: App, port = 0): Promise<{ url: string; close(): Promise<void> }> {
  const { host = "127.0.0.1" } = app;
  if (!Number.isInteger(port) || port < 0 || port > 65_535)
    throw new InputError("The port must be a whole number from 0 to 65535.");
  // Node would take an empty host to mean every interface.
  if (!host) throw new InputError("The host is empty. Leave it out for 127.0.0.1.");

  // With a short timeout, a client that pauses could reuse a connection just as the mock closes it.
  const server = createServer({ keepAliveTimeout: 120_000 }, (incoming, outgoing) =>
    receive(incoming, (request) => {
      const response = app.handle(request);
      if ("then" in response) response.then((ready) => send(outgoing, ready));
      else send(outgoing, response);
    }),
  ).on("clientError", refuseMalformed);
  await once(server.listen(port, host), "listening").catch((error) => {
    throw new InputError(whyCannotListen(codeOf(error), port, host));
  });

  return {
    url: `http://${hostInUrl(host)}:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
