// Runs `threat-intel show`.
import { type FindingWithHistory, lookUpFindings } from "@threat-intel/findings";
import { printable, printableJson, shellWord } from "@threat-intel/node-io/terminal";
import { counted, formatCount } from "@threat-intel/text/counts";
import { layOutTable } from "../output/table.ts";
import type { Terminal } from "../output/terminal.ts";
import { shortId } from "./list.ts";
import { timeText } from "./time-text.ts";

const MAX_VALUE_LENGTH = 300;
const MAX_IDS_IN_COMMAND = 50;

const joined = (parts: (string | null)[]): string => parts.filter(Boolean).join(", ");

function historyRow(entry: FindingWithHistory["history"][number]): string[] {
  const time = timeText(entry.time);
  if (entry.event !== "marked") {
    const event = entry.isReassessment ? "reassessed" : entry.event;
    return [time, `${event}: ${joined([entry.severity, ...entry.tags])}`];
  }
  const { triage, until, by, note } = entry;
  if (!triage && !by) return [time, note ?? ""];
  const what = joined([`marked ${triage ?? "open"}`, until && `until ${until}`, by && `by ${by}`]);
  return [time, note ? `${what}: ${note}` : what];
}

function valueText(value: unknown): string {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return text.length > MAX_VALUE_LENGTH
    ? `${text.slice(0, MAX_VALUE_LENGTH)}… (whole with --format json)`
    : text;
}

const indented = (indent: string, rows: string[][]): string[] =>
  layOutTable(rows.map((row) => row.map(printable)))
    .split("\n")
    .filter(Boolean)
    .map((line) => indent + line);

function findingLines(finding: FindingWithHistory): string[] {
  const { id, title, severity, tags, status, triage, dataset, scope, groups, record, history } = finding;
  const facts = [
    ["Id", id],
    ["State", joined([severity, ...tags, status, triage])],
    ["Found in", `${dataset} of ${scope}`],
    ["Groups", joined(groups)],
    ["Seen", `${timeText(finding.firstSeen)} to ${timeText(finding.lastSeen)}`],
  ];
  return [
    printable(title),
    ...indented(
      "  ",
      facts.filter(([, value]) => value),
    ),
    "  Record",
    ...indented(
      "    ",
      Object.entries(record).map(([name, value]) => [name, valueText(value)]),
    ),
    "  History",
    ...indented("    ", history.map(historyRow)),
  ];
}

export async function show(folder: string, thing: string, format: string, terminal: Terminal): Promise<void> {
  const findings = lookUpFindings(folder, thing);
  if (format === "json") return terminal.write(`${printableJson(JSON.stringify({ findings }, null, 2))}\n`);
  for (const finding of findings) await terminal.write(`${findingLines(finding).join("\n")}\n\n`);
  const left = findings.filter(({ status, triage }) => status === "open" && !triage);
  terminal.print(
    findings.length > 0
      ? `${counted(findings.length, "finding")}, ${formatCount(left.length)} open and not marked.`
      : "No finding in this folder names that. To search all their text: threat-intel findings DIR --match TEXT",
  );
  if (left.length === 0 || left.length > MAX_IDS_IN_COMMAND) return;
  // Not by `print`, which could take ids that are all digits for a card number.
  const command = `threat-intel mark ${shellWord(folder)} ${left.map(shortId).join(" ")} --as handled`;
  await terminal.write(`To close them: ${printable(command)}\n`);
}
