import type { Model } from "@threat-intel/model";
import type { Environment } from "@threat-intel/node-io/proxy";
import type { Terminal } from "./output/terminal.ts";

/** All that a command gets from outside. Nothing else reads `process`, so tests run commands in-process. */
export interface Context {
  /** The contract's model, with no profile. `connect` gives the one that fits the server. */
  model: Model;
  env: Environment;
  terminal: Terminal;
  /** From this call on, a signal aborts the result, with its name, and does not end the process. */
  catchSignals?(): AbortSignal;
  /** Closed when the command ends, since a silent proxy would keep the process alive. */
  connections?: { close(): void }[];
  /** A command sets 1 when it ran and met a problem. If it cannot run, it throws, and the code is 2. */
  exitCode?: number;
}
