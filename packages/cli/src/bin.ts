import { contractModel } from "@threat-intel/model/contract";
import { runProgram } from "./commands/program.ts";
import { standardOutput, Terminal } from "./output/terminal.ts";

function catchSignals(): AbortSignal {
  const controller = new AbortController();
  // Only once, so that a second Ctrl-C ends the process.
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => controller.abort(name));
  return controller.signal;
}

const terminal = new Terminal(standardOutput(), process.stderr, process.env);
process.exitCode = await runProgram(process.argv.slice(2), {
  model: contractModel(),
  env: process.env,
  terminal,
  catchSignals,
});
