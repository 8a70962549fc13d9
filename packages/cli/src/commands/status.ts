import { ApiError, AuthenticationError } from "@threat-intel/client";
import { mayBeInactive } from "@threat-intel/model";
import { type Command, Option } from "commander";
import { connect } from "../connection/connect.ts";
import { type ConnectionFlags, withConnectionOptions } from "../connection/options.ts";
import type { Context } from "../context.ts";
import { CannotRunError, describeError } from "../errors.ts";
import type { FolderStatusFlags } from "../findings/status.ts";
import { CliCommand, maxAgeOption } from "../flags.ts";
import { WatchlistAccount } from "../watchlist/account.ts";
import { countByStatus } from "../watchlist/statuses.ts";

type Outcome = PromiseSettledResult<unknown>;

const gotResponse = (call: Outcome): boolean =>
  call.status === "fulfilled" || call.reason instanceof ApiError;

function keyStatus(call: Outcome): "accepted" | "refused" | "not confirmed" {
  if (call.status === "fulfilled") return "accepted";
  return call.reason instanceof AuthenticationError ? "refused" : "not confirmed";
}

/** Empty if all are active. The statistics may count only the active entries, so a kind with none is listed too. */
async function statusesOf(account: WatchlistAccount, kind: string): Promise<string> {
  const list = await account.listEntries(kind).catch(() => undefined);
  if (!list || list.problem) return "not known: see watchlist list";
  return list.entries.some(({ status }) => mayBeInactive(status)) ? countByStatus(list.entries) : "";
}

async function showStatus(flags: ConnectionFlags, context: Context): Promise<number> {
  const { terminal } = context;
  const { client, model, baseUrl } = await connect(flags, context);
  const [stats, health] = await Promise.allSettled([client.watchlists.stats(), client.health()]);
  const isReachable = [stats, health].some(gotResponse);
  const key = keyStatus(stats);

  terminal.print(`Service  ${isReachable ? "reachable" : "not reachable"} at ${baseUrl.href}`);
  terminal.print(`API key  ${key}`);
  if (stats.status === "fulfilled") {
    const account = new WatchlistAccount(client, model);
    const rows = await Promise.all(
      model.entryKinds.map(async ({ name, statistic }) => [
        name,
        String(stats.value[statistic] ?? "?"),
        await statusesOf(account, name),
      ]),
    );
    terminal.print();
    terminal.printTable([
      ["KIND", "ENTRIES", rows.some(([, , statuses]) => statuses) ? "STATUS" : ""],
      ...rows,
    ]);
  }
  const failure = [stats, health].find((call) => call.status === "rejected");
  if (!failure) return 0;
  terminal.warn(`threat-intel: ${describeError(failure.reason)}`);
  return isReachable && key !== "refused" ? 1 : 2;
}

async function runStatus(
  folder: string | undefined,
  flags: ConnectionFlags & FolderStatusFlags,
  context: Context,
): Promise<number> {
  if (folder !== undefined) {
    const { showFolderStatus } = await import("../findings/status.ts");
    return showFolderStatus(folder, flags, context.terminal);
  }
  if (flags.maxAge || flags.format) {
    throw new CannotRunError("--max-age and --format are for an export folder: threat-intel status DIR");
  }
  return showStatus(flags, context);
}

export function statusCommand(context: Context): Command {
  const command = new CliCommand("status")
    .description("Check the service and the API key or, with no network, the exports into a folder")
    .argument("[dir]", "An export folder")
    .addOption(maxAgeOption("With a folder: the oldest that its last run may be (default: 26h)"))
    .addOption(new Option("--format <format>", "With a folder: how to print it").choices(["text", "json"]))
    .examples(
      "status",
      "status --base-url https://ti.example --api-key-file /run/secrets/key",
      "status findings --max-age 2h",
    )
    .action(async (folder, flags) => {
      context.exitCode = await runStatus(folder, flags, context);
    });
  return withConnectionOptions(command);
}
