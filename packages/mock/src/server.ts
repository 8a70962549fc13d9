// Carries requests to the mock over a socket.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse, STATUS_CODES } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import type { App } from "./app.ts";
import { type Answer, type Incoming, Refusal } from "./exchange.ts";
import { bodyLimit } from "./limits.ts";
import { SetupError } from "./scenario.ts";

function receive(message: IncomingMessage, done: (request: Incoming) => void): void {
  const { url = "", method = "", headers } = message;
  const mark = url.indexOf("?");
  const [path, query] = mark < 0 ? [url, ""] : [url.slice(0, mark), url.slice(mark + 1)];
  const finish = (body: Incoming["body"]): void => done({ method, path, query, headers, body });
  const limit = bodyLimit(path);
  const declared = Number(headers["content-length"] ?? 0);
  if (declared > limit) finish("too large");
  else if (declared === 0 && !headers["transfer-encoding"]) finish(undefined);
  else collect(message, limit, finish);
}

function collect(message: IncomingMessage, limit: number, done: (body: Incoming["body"]) => void): void {
  const chunks: Buffer[] = [];
  let size = 0;
  const onEnd = (): void => done(Buffer.concat(chunks));
  const onData = (chunk: Buffer): void => {
    chunks.push(chunk);
    size += chunk.length;
    if (size <= limit) return;
    // The rest flows away unread: closing now could reset the connection before the client has the answer.
    message.off("data", onData).off("end", onEnd);
    done("too large");
  };
  message.on("data", onData).on("end", onEnd);
}

function send(response: ServerResponse, { status, headers, body, drop }: Answer): void {
  if (drop && drop !== "during") {
    response.destroy();
    return;
  }
  if (status !== 204) headers["content-length"] = Buffer.byteLength(body);
  response.writeHead(status, headers);
  if (drop) response.write(body.slice(0, body.length >> 1), () => response.destroy());
  else response.end(body);
}

function deliver(response: ServerResponse, answer: Answer): void {
  if (answer.delayMs) {
    const timer = setTimeout(send, answer.delayMs, response, answer);
    response.once("close", () => clearTimeout(timer));
  } else send(response, answer);
}

/** Node's own answer to what is not HTTP has no body. */
function refuseMalformed(error: NodeJS.ErrnoException, socket: Duplex): void {
  const { status, body } = (
    error.code === "HPE_HEADER_OVERFLOW"
      ? new Refusal(431, "The URL and the headers are too long")
      : new Refusal(400, "The request is not valid HTTP")
  ).answer();
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\naccess-control-allow-origin: *`;
  if (socket.writable)
    socket.end(`${head}\r\ncontent-type: application/json\r\ncontent-length: ${body.length}\r\n\r\n${body}`);
  else socket.destroy();
}

function cannotListen({ code }: NodeJS.ErrnoException, port: number, host: string): SetupError {
  if (code === "EADDRINUSE")
    return new SetupError(
      `Port ${port} on ${host} is already in use. Stop what uses it, or choose another port.`,
    );
  if (code === "EACCES") return new SetupError(`Port ${port} needs privileges. Choose a port above 1023.`);
  return new SetupError(
    `Cannot listen on ${host} (${code}). Choose an address of this machine, such as 127.0.0.1.`,
  );
}

export async function listen(app: App, port = 0): Promise<{ url: string; close(): Promise<void> }> {
  const { host = "127.0.0.1" } = app;
  if (!Number.isInteger(port) || port < 0 || port > 65_535)
    throw new SetupError("The port must be a whole number from 0 to 65535.");
  // Node would take an empty host for every interface.
  if (!host) throw new SetupError("The host is empty. Leave it out for 127.0.0.1.");

  // A client that pauses between requests should not race the mock for an idle connection.
  const server = createServer({ keepAliveTimeout: 120_000 }, (message, response) =>
    receive(message, (request) => {
      const answer = app.handle(request);
      if (answer instanceof Promise) answer.then((ready) => deliver(response, ready));
      else deliver(response, answer);
    }),
  ).on("clientError", refuseMalformed);
  await once(server.listen(port, host), "listening").catch((error) => {
    throw cannotListen(error, port, host);
  });

  const reachable = host === "0.0.0.0" ? "127.0.0.1" : host === "::" ? "::1" : host;
  return {
    url: `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
