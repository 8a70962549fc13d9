import { contractModel } from "@threat-intel/model/contract";
import { catchSignals } from "@threat-intel/node-io/signals";
import { runProgram } from "./commands/program.ts";
import { standardOutput, Terminal } from "./output/terminal.ts";

const terminal = new Terminal(standardOutput(), process.stderr, process.env);
process.exitCode = await runProgram(process.argv.slice(2), {
  model: contractModel(),
  env: process.env,
  terminal,
  catchSignals,
});
