// The renderer's second thread.
import { parentPort, workerData } from "node:worker_threads";
import { type Origin, pageRenderer } from "./lines.ts";

const render = pageRenderer(workerData);
parentPort?.on("message", ([records, origin]: [string, Origin]) =>
  parentPort?.postMessage(render(JSON.parse(records), origin)),
);
