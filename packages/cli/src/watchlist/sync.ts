import { connect } from "../connect.ts";
import { readFlags, wholeNumberFlag } from "../flags.ts";
import { Refusal } from "../problems.ts";
import { counted, say, sayTable } from "../terminal.ts";
import { applyPlan } from "./apply.ts";
import { type Change, makePlan, type Plan, type Target } from "./plan.ts";
import { readRows, refuseRows } from "./rows.ts";

const FLAGS = {
  "dry-run": { type: "boolean" },
  prune: { type: "boolean" },
  "max-deletes": { type: "string" },
} as const;

function sayParts({ newGroups, deletes, creates }: Plan, isShown: (part: Change | Target) => boolean): void {
  const row = (sign: string, { kind, value, target }: Change): string[] => [
    `${sign} ${kind}`,
    value,
    target.name,
  ];
  sayTable([
    ...newGroups.filter(isShown).map(({ name }) => ["+ group", name]),
    ...deletes.filter(isShown).map((change) => row("-", change)),
    ...creates.filter(isShown).map((change) => row("+", change)),
  ]);
}

export async function syncCommand(args: string[]): Promise<number> {
  const { values: flags, positionals } = readFlags(args, FLAGS, 1);
  const [file] = positionals;
  if (!file) throw new Refusal("Name the CSV file: threat-intel watchlist sync FILE.");
  const maxDeletes = wholeNumberFlag("max-deletes", flags["max-deletes"]) ?? 10;
  const rows = await readRows(file);
  const { ti } = await connect(flags);

  const plan = await makePlan(ti, rows, flags.prune ?? false);
  const { newGroups, creates, deletes, unchanged } = plan;
  refuseRows(
    file,
    creates.flatMap(({ line, fault }) => (fault ? [[line, fault]] : [])),
  );
  const total = newGroups.length + creates.length + deletes.length;
  if (total === 0) {
    say(
      rows.length > 0
        ? `No changes: ${counted(unchanged, "entry", "entries")} in place.`
        : "No changes: the file has no rows, and such a file never prunes.",
    );
    return 0;
  }

  sayParts(plan, () => true);
  say(
    `Plan: create ${counted(newGroups.length, "group")} and ${counted(creates.length, "entry", "entries")}, delete ${deletes.length}, keep ${unchanged}.`,
  );
  if (deletes.length > maxDeletes) {
    throw new Refusal(
      `The plan has ${counted(deletes.length, "delete")}, more than --max-deletes (${maxDeletes}), so nothing was changed. ` +
        `The file may be cut short. If it is whole, pass --max-deletes ${deletes.length}.`,
    );
  }
  if (flags["dry-run"]) {
    say("Dry run: nothing was changed.");
    return 0;
  }

  const leftOut = await applyPlan(ti, plan);
  for (const reason of new Set(leftOut.values())) {
    say(`Left out: ${reason}`);
    sayParts(plan, (part) => leftOut.get(part) === reason);
  }
  say(
    `Done: ${counted(total - leftOut.size, "change")} made${leftOut.size > 0 ? `, ${leftOut.size} left out` : ""}.`,
  );
  return leftOut.size > 0 ? 1 : 0;
}
