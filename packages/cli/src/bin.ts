import { ThreatIntelError } from "@threat-intel/client";
import manifest from "../package.json" with { type: "json" };
import { exportCommand } from "./export/command.ts";
import { HELP } from "./help.ts";
import { describe, Refusal } from "./problems.ts";
import { statusCommand } from "./status.ts";
import { warn } from "./terminal.ts";
import { listCommand } from "./watchlist/list.ts";
import { syncCommand } from "./watchlist/sync.ts";

const commands: [words: string[], run: (args: string[]) => Promise<number>][] = [
  [["watchlist", "sync"], syncCommand],
  [["watchlist", "list"], listCommand],
  [["export"], exportCommand],
  [["status"], statusCommand],
];

async function main(args: string[]): Promise<number> {
  const text =
    args[0] === "--version"
      ? manifest.version
      : args[0] === "help" || args.some((arg) => /^(--help|-h)$/.test(arg))
        ? HELP
        : "";
  if (text) {
    console.log(text);
    return 0;
  }
  for (const [words, run] of commands) {
    if (words.every((word, index) => args[index] === word)) return run(args.slice(words.length));
  }
  const names = commands.map(([words]) => words.join(" ")).join(", ");
  throw new Refusal(`Name a command first: ${names}. See threat-intel --help.`);
}

// A reader that leaves early, such as `head`, must not stop a sync or an export half-way.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

main(process.argv.slice(2))
  .catch((error: unknown) => {
    const isExpected = error instanceof Refusal || error instanceof ThreatIntelError;
    const lines = error instanceof Refusal ? error.details : [];
    for (const line of [...lines, `threat-intel: ${isExpected ? "" : "could not go on: "}${describe(error)}`])
      warn(line);
    return 2;
  })
  .then((exitCode) => {
    process.exitCode = exitCode;
  });
