import { ApiError, AuthenticationError } from "@threat-intel/client";
import { connect } from "./connect.ts";
import { readFlags } from "./flags.ts";
import { KIND_NAMES, KINDS } from "./kinds.ts";
import { describe } from "./problems.ts";
import { say, sayTable, warn } from "./terminal.ts";

export async function statusCommand(args: string[]): Promise<number> {
  const { ti, target } = await connect(readFlags(args, {}, 0).values);
  const [health, stats] = await Promise.allSettled([ti.health(), ti.watchlists.stats()]);
  const failure: unknown =
    stats.status === "rejected" ? stats.reason : health.status === "rejected" ? health.reason : undefined;
  const isReachable = [health, stats].some(
    (call) => call.status === "fulfilled" || call.reason instanceof ApiError,
  );
  const isKeyRefused = failure instanceof AuthenticationError && stats.status === "rejected";

  say(`Service  ${isReachable ? "reachable" : "not reachable"} at ${target.href}`);
  say(`API key  ${stats.status === "fulfilled" ? "accepted" : isKeyRefused ? "refused" : "not confirmed"}`);
  if (stats.status === "fulfilled") {
    say("");
    sayTable([
      ["KIND", "ENTRIES"],
      ...KIND_NAMES.map((kind) => [kind, String(stats.value[KINDS[kind].statistic] ?? "?")]),
    ]);
  }
  if (!failure) return 0;
  warn(`threat-intel: ${describe(failure)}`);
  return isReachable && !isKeyRefused ? 1 : 2;
}
