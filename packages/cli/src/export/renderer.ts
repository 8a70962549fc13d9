// Shares the making of ids and lines, which costs more than all the rest of an export, with a second thread.
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { batchRenderer, type Origin, type Rendered } from "./lines.ts";
import type { State } from "./state.ts";

/** A small export is over before a thread has started. */
const RECORDS_BEFORE_THREAD = 5000;
/** One to work on and one to follow. A batch beyond that is rendered here. */
const MOST_BATCHES_IN_THREAD = 2;

export class Renderer {
  readonly #state: State;
  readonly #renderHere: ReturnType<typeof batchRenderer>;
  readonly #waiting: { resolve(batch: Rendered): void; reject(error: unknown): void }[] = [];
  #thread: Worker | undefined;
  #records = 0;

  constructor(state: State) {
    this.#state = state;
    this.#renderHere = batchRenderer(state);
  }

  async render(records: unknown[], origin: Origin): Promise<Rendered> {
    this.#records += records.length;
    const isWorthIt = this.#records > RECORDS_BEFORE_THREAD && availableParallelism() > 1;
    if (!isWorthIt || this.#waiting.length >= MOST_BATCHES_IN_THREAD)
      return this.#renderHere(records, origin);
    this.#thread ??= this.#startThread();
    // As text, which is quicker to copy than objects.
    this.#thread.postMessage([JSON.stringify(records), origin]);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  async close(): Promise<void> {
    await this.#thread?.terminate();
  }

  #startThread(): Worker {
    return new Worker(new URL("./thread.js", import.meta.url), { workerData: this.#state, execArgv: [] })
      .on("message", (batch: Rendered) => this.#waiting.shift()?.resolve(batch))
      .on("error", (error) => {
        this.#thread = undefined;
        for (const { reject } of this.#waiting.splice(0)) reject(error);
      });
  }
}
