import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createClient } from "@threat-intel/client";
import type { paths } from "@threat-intel/types";
import createFetchClient from "openapi-fetch";
import { gzippedClientBytes } from "../support/client-bundle.ts";
import { fromRoot, spawnServer } from "../support/servers.ts";
import { inTurns, report } from "./report.ts";

const server = await spawnServer([fromRoot("tools/bench/client-server.js")]);
const ti = createClient({ baseUrl: server.url, apiKey: "test-key" });
const withMiddleware = createClient({
  baseUrl: server.url,
  apiKey: "test-key",
  middleware: [{ onRequest() {} }],
});
const bare = createFetchClient<paths>({ baseUrl: server.url, headers: { authorization: "Bearer test-key" } });

async function callsPerSecond(call: () => Promise<unknown>): Promise<number> {
  const calls = 1000;
  const started = performance.now();
  for (let done = 0; done < calls; done++) await call();
  return (calls * 1000) / (performance.now() - started);
}

async function walkMs(concurrency: number): Promise<number> {
  const started = performance.now();
  const records = await ti.exposure.cves({}, { concurrency, query: { total: 200, delay: 20 } }).toArray();
  if (records.length !== 10_000) throw new Error(`The walk gave ${records.length} records.`);
  return performance.now() - started;
}

async function liveHeapMb(): Promise<number> {
  setFlagsFromString("--expose-gc");
  // Twice, with a pause: fetch frees its requests in finalizers.
  for (let pass = 0; pass < 2; pass++) {
    runInNewContext("gc")();
    await sleep(50);
  }
  return process.memoryUsage().heapUsed / 1e6;
}

try {
  const contenders = {
    client: () => callsPerSecond(() => ti.watchlists.stats()),
    "with middleware": () => callsPerSecond(() => withMiddleware.watchlists.stats()),
    "openapi-fetch": () => callsPerSecond(() => bare.GET("/api/v1/watchlists/stats")),
  };
  await inTurns(3, contenders);
  const rates = await inTurns(21, contenders);
  report("Calls a second, against bare openapi-fetch", rates.client / rates["openapi-fetch"], rates, {
    atLeast: 0.8,
  });
  report("The same with a middleware", rates["with middleware"] / rates["openapi-fetch"], rates);

  const walks = await inTurns(3, { "ms one by one": () => walkMs(1), "ms with 8": () => walkMs(8) });
  report("Speed-up of a walk by concurrency", walks["ms one by one"] / walks["ms with 8"], walks, {
    atLeast: 5,
  });

  const heaps = { "MB after 100,000": 0, "MB after 1,000,000": 0 };
  let count = 0;
  for await (const _ of ti.exposure.cves({}, { query: { total: 20_000 } })) {
    if (++count === 100_000) heaps["MB after 100,000"] = await liveHeapMb();
    if (count === 1_000_000) heaps["MB after 1,000,000"] = await liveHeapMb();
  }
  report("Growth of the heap", heaps["MB after 1,000,000"] / heaps["MB after 100,000"], heaps, {
    atMost: 1.1,
  });

  const bytes = gzippedClientBytes();
  report("kB minified and gzipped, with openapi-fetch", bytes / 1000, { bytes }, { atMost: 21 });
} finally {
  await server.stop();
}
