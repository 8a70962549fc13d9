// The messages for an incoming webhook. Slack's reads the same in Mattermost.
import { formatCount } from "@threat-intel/text/counts";
import { type Finding, SEVERITIES, type Severity, type Tag } from "../finding.ts";
import { shortened } from "../shortened.ts";

export interface Alert {
  type: "new" | "reopened" | "raised" | "tagged" | "mark-lapsed";
  severity: Severity;
  dataset: string;
  title: string;
  tags?: Tag[];
}

export interface Alerts {
  counts: Partial<Record<Severity, number>>;
  /** Some are neither new nor reopened. */
  hasChanges?: boolean;
  /** The first few, in order of priority. */
  listed: Alert[];
}

/** About the job, and not about a finding. */
export interface Notice {
  type: "failed" | "recovered" | "all-resolved";
  text: string;
  /** It may hold a server's text. */
  detail?: string;
}

/** Our own words, and then what a server may have written. */
interface Line {
  text: string;
  quoted?: string | undefined;
  isHeading?: boolean;
}

const MAX_TITLE_LENGTH = 160;
const MAX_DETAIL_LENGTH = 400;
const MAX_NOTICES = 3;

export const totalOf = ({ counts }: Alerts): number =>
  Object.values(counts).reduce((sum, count) => sum + count, 0);

function alertLines(alerts: Alerts): Line[] {
  const { counts, hasChanges, listed } = alerts;
  const total = totalOf(alerts);
  if (total === 0) return [];
  const bySeverity = SEVERITIES.flatMap((severity) => {
    const count = counts[severity];
    return count ? `${formatCount(count)} ${severity}` : [];
  });
  const what = `new or ${hasChanges ? "changed" : "reopened"} ${total === 1 ? "finding" : "findings"}`;
  const lines: Line[] = [
    {
      text: `Threat intelligence: ${formatCount(total)} ${what} (${bySeverity.join(", ")})`,
      isHeading: true,
    },
    ...listed.map(({ severity, tags = [], type, dataset, title }) => ({
      text: `• ${[severity, ...tags, type].join(", ")} in ${dataset}: `,
      quoted: shortened(title, MAX_TITLE_LENGTH),
    })),
  ];
  if (total === listed.length) return lines;
  return [
    ...lines,
    {
      text: `And ${formatCount(total - listed.length)} more. List them with `,
      quoted: "threat-intel findings",
    },
  ];
}

function noticeLines(notices: Notice[]): Line[] {
  const lines = notices.slice(0, MAX_NOTICES).map(({ text, detail }) => ({
    text: `Threat intelligence: ${text}${detail ? ": " : "."}`,
    quoted: detail && shortened(detail.replace(/\s+/g, " "), MAX_DETAIL_LENGTH),
    isHeading: true,
  }));
  const more = notices.length - lines.length;
  return more > 0 ? [...lines, { text: `And ${formatCount(more)} more like that.` }] : lines;
}

const linesOf = (alerts: Alerts, notices: Notice[]): Line[] => [
  ...noticeLines(notices),
  ...alertLines(alerts),
];

/** In the middle of an address, `@` mentions no one. */
const MENTION = /(?<![a-z\d])@|@(?![a-z\d-]+\.[a-z])|@(?=(all|channel|everyone|here)\b)/gi;

/** As code, and without these characters, a server's text can neither mention, link nor format. */
function asCode(text: string): string {
  const inert = text
    .replace(MENTION, "＠")
    .replaceAll("<", "‹")
    .replaceAll(">", "›")
    .replaceAll("`", "'")
    .replaceAll("://", "[:]//")
    .replace(/&(?=#?\w+;)/g, "＆");
  return `\`${inert}\``;
}

export function webhookMessage(alerts: Alerts, notices: Notice[] = []): { text: string } {
  const lines = linesOf(alerts, notices).map(({ text, quoted }) => text + (quoted ? asCode(quoted) : ""));
  return { text: lines.join("\n") };
}

/** A `TextRun` is plain text, where a `TextBlock` would be read as Markdown. */
function teamsMessage(alerts: Alerts, notices: Notice[]): object {
  const body = linesOf(alerts, notices).map(({ text, quoted, isHeading }) => ({
    type: "RichTextBlock",
    inlines: [
      { type: "TextRun", text, ...(isHeading && { weight: "Bolder" }) },
      ...(quoted
        ? [{ type: "TextRun", text: quoted.replaceAll("://", "[:]//"), fontType: "Monospace" }]
        : []),
    ],
  }));
  const content = { type: "AdaptiveCard", version: "1.2", body };
  return {
    type: "message",
    attachments: [{ contentType: "application/vnd.microsoft.card.adaptive", content }],
  };
}

export const CHAT_MESSAGES = { slack: webhookMessage, teams: teamsMessage };

export const jsonMessage = (findings: Finding[], notices: Notice[]): object => ({
  version: 1,
  findings,
  ...(notices.length > 0 && { notices }),
});

export const noticeMessage = (format: "slack" | "teams" | "json", notice: Notice): object =>
  format === "json" ? jsonMessage([], [notice]) : CHAT_MESSAGES[format]({ counts: {}, listed: [] }, [notice]);
