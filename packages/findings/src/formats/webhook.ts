// The message for a chat's incoming webhook. It reads the same in Slack and in Mattermost.
import { formatCount } from "@threat-intel/text/counts";
import { SEVERITIES, type Severity } from "../finding.ts";
import { shortened } from "../shortened.ts";

export interface Alert {
  type: "new" | "reopened";
  severity: Severity;
  dataset: string;
  title: string;
}

export interface Alerts {
  counts: Partial<Record<Severity, number>>;
  /** The first few, the most severe first. */
  listed: Alert[];
}

const MAX_TITLE_LENGTH = 160;

/** In the middle of an address, `@` mentions no one. */
const MENTION = /(?<![a-z\d])@|@(?![a-z\d-]+\.[a-z])|@(?=(all|channel|everyone|here)\b)/gi;

/** A title is a server's text. As code, and without these characters, it can neither mention, link nor format. */
function asCode(title: string): string {
  const inert = shortened(title, MAX_TITLE_LENGTH)
    .replace(MENTION, "＠")
    .replaceAll("<", "‹")
    .replaceAll(">", "›")
    .replaceAll("`", "'")
    .replaceAll("://", "[:]//")
    .replace(/&(?=#?\w+;)/g, "＆");
  return `\`${inert}\``;
}

export function webhookMessage({ counts, listed }: Alerts): { text: string } {
  const total = Object.values(counts).reduce((sum, count) => sum + count, 0);
  const bySeverity = SEVERITIES.flatMap((severity) => {
    const count = counts[severity];
    return count ? `${formatCount(count)} ${severity}` : [];
  });
  const lines = [
    `Threat intelligence: ${formatCount(total)} new or reopened ${total === 1 ? "finding" : "findings"} (${bySeverity.join(", ")})`,
    ...listed.map(
      ({ severity, type, dataset, title }) => `• ${severity}, ${type} in ${dataset}: ${asCode(title)}`,
    ),
  ];
  if (total > listed.length)
    lines.push(`And ${formatCount(total - listed.length)} more. List them with \`threat-intel findings\`.`);
  return { text: lines.join("\n") };
}
