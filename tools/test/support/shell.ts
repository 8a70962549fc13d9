// Runs programs as a user would: in a folder of their own, with none of this checkout's settings.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fromRoot } from "../../support/servers.ts";

const isOurs =
  /^(npm_(package|lifecycle|command|execpath|config_(user_agent|local_prefix))|INIT_CWD$|NODE_(ENV|PATH)$|VITEST|THREAT_INTEL_|GIT_(DIR|INDEX_FILE|WORK_TREE)$)/;

export const userEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !isOurs.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(fromRoot("")))
    .join(delimiter),
  NO_COLOR: "1",
  npm_config_update_notifier: "false",
};

/** An empty folder outside the checkout. */
export function scratchFolder() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), "threat-intel-")));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/** Gives the exit code and what was printed. `output` has both streams. */
export async function attempt(cwd: string, [program, ...args]: string[], env = {}) {
  const child = spawn(program, args, { cwd, env: { ...userEnv, ...env }, stdio: ["ignore", "pipe", "pipe"] });
  const printed = { stdout: "", stderr: "", output: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      printed[stream] += text;
      printed.output += text;
    });
  }
  const [status] = await once(child, "close");
  return { status, ...printed };
}

/** Gives the standard output, and throws with all that was printed unless the exit code is 0. */
export async function succeed(cwd: string, command: string[], env = {}): Promise<string> {
  const { status, stdout, output } = await attempt(cwd, command, env);
  if (status !== 0) throw new Error(`${command.join(" ")} exited with ${status}:\n${output}`);
  return stdout;
}
