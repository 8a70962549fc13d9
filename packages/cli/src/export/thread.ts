// The renderer's second thread.
import { parentPort, workerData } from "node:worker_threads";
import { batchRenderer, type Origin } from "./lines.ts";

const render = batchRenderer(workerData);
parentPort?.on("message", ([records, origin]: [string, Origin]) =>
  parentPort?.postMessage(render(JSON.parse(records), origin)),
);
