// The validating proxy: it listens on loopback until it is told to stop.
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf } from "@threat-intel/node-io/errors";
import { createHttpClient } from "@threat-intel/node-io/http-client";
import { CannotRunError } from "../errors.ts";
import { forward, OUTSIDE, type Upstream } from "./forward.ts";
import type { TrafficJudge } from "./judge.ts";

export interface ProxyOptions {
  /** 0 for any that is free. */
  port: number;
  baseUrl: string;
  signal: AbortSignal;
  onListening(url: string): void;
  onWarning(message: string): void;
}

const HOST = "127.0.0.1";
/** How long the requests under way get to finish. */
const GRACE_MS = 2000;

async function listen(server: Server, port: number): Promise<string> {
  if (!Number.isInteger(port) || port < 0 || port > 65_535)
    throw new CannotRunError("--listen takes a port from 1 to 65535, or 0 for any that is free.");
  await once(server.listen(port, HOST), "listening").catch((error: unknown) => {
    const cause = codeOf(error) === "EADDRINUSE" ? "it is in use" : codeOf(error);
    throw new CannotRunError(`Cannot listen on port ${port}: ${cause}. Give --listen another port.`);
  });
  return `http://${HOST}:${(server.address() as AddressInfo).port}`;
}

function upstreamOf({ baseUrl, port, onWarning }: ProxyOptions): Upstream {
  const url = new URL(baseUrl);
  if ([HOST, "localhost", "0.0.0.0"].includes(url.hostname) && Number(url.port || 80) === port)
    throw new CannotRunError("The base URL is the proxy itself. Give --base-url the server's address.");
  const told = new Set<string>();
  return {
    http: createHttpClient(url, process.env, onWarning),
    baseUrl,
    origin: url.origin,
    basePath: baseUrl.slice(url.origin.length),
    onUnreachable(cause) {
      if (!told.has(cause)) onWarning(cause);
      told.add(cause);
    },
  };
}

/** Resolves once the signal has stopped it, and every request has been judged or counted. */
export async function judgeAsProxy(judge: TrafficJudge, options: ProxyOptions): Promise<void> {
  const upstream = upstreamOf(options);
  const underWay = new Set<Promise<void>>();
  let count = 0;
  // The server behind it decides how long a header or an idle connection may be.
  const server = createServer({ maxHeaderSize: 2 ** 20, keepAliveTimeout: 0 }, (request, response) => {
    const place = `Request ${++count} to the proxy`;
    const judging = forward(upstream, request, response).then((seen) => {
      underWay.delete(judging);
      if (typeof seen === "string") judge.passOver(seen);
      else judge.add({ place, ...seen });
    });
    underWay.add(judging);
  });
  server.on("connect", (_, socket) => {
    judge.passOver(OUTSIDE);
    socket.on("error", () => {}).end("HTTP/1.1 405 Method Not Allowed\r\n\r\n", () => socket.destroy());
  });

  options.onListening(await listen(server, options.port));
  if (!options.signal.aborted) await once(options.signal, "abort");
  server.close();
  await Promise.race([Promise.all(underWay), sleep(GRACE_MS, undefined, { ref: false })]);
  server.closeAllConnections();
  await Promise.all(underWay);
  upstream.http.close();
}
