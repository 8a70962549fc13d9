// The report as one page, which loads nothing and stays small enough to mail.
import { counted } from "@threat-intel/text/counts";
import type { Content } from "@threat-intel/text/html";
import type { PageContent } from "../content.ts";
import { sum } from "../counts.ts";
import { MAX_LISTED } from "../lists.ts";
import type { ReportData } from "../types.ts";
import { html } from "./markup.ts";
import { type Room, sectionsOf } from "./sections.ts";
import { STYLE } from "./style.ts";
import { dayAndTime, fullDay } from "./words.ts";

const MAX_BYTES = 2_000_000;

/** Each is tried until the page fits. The last does, even if every name is as long as the page allows. */
const ROOMS: Room[] = [
  { cards: MAX_LISTED, tables: MAX_LISTED },
  { cards: MAX_LISTED, tables: 250 },
  { cards: 500, tables: 100 },
  { cards: 100, tables: 50 },
  { cards: 15, tables: 15 },
];

function headline(data: ReportData): string {
  const work: [count: number, one: string, many: string][] = [
    [data.leakedAccounts.length, "account to reset", "accounts to reset"],
    [data.infectedDevices.length, "infected device", "infected devices"],
    [data.patchList.length, "host to patch", "hosts to patch"],
    [sum(data.cardsByBin.map(({ cards }) => cards)), "leaked card", "leaked cards"],
    [data.ransomwareMatches.length, "ransomware match", "ransomware matches"],
  ];
  const parts = work.filter(([count]) => count > 0).map((words) => counted(...words));
  if (parts.length > 0) return `${new Intl.ListFormat("en-GB").format(parts)}.`;
  const { urgent } = data.counts.findings;
  if (urgent > 0)
    return `${counted(urgent, "critical or high finding needs", "critical or high findings need")} action.`;
  // Most accounts issue no cards, and so watch no BIN.
  const gaps = [...data.gaps, ...data.workListGaps.filter(({ reason }) => reason !== "no-inputs")];
  return gaps.length + data.warnings.length === 0
    ? "Nothing urgent was found."
    : "Nothing urgent was found, but not everything was checked.";
}

const warningNotice = ({ warnings }: ReportData): Content =>
  warnings.length > 0 &&
  html`<p class="gap"><strong>This report may be out of date.</strong> ${warnings.map((warning) => `${warning} `)}
    See <a href="#coverage">Coverage</a>.</p>`;

function pageWith(content: PageContent, room: Room): string {
  const { data } = content;
  const period = `${fullDay(data.since)} to ${fullDay(data.generatedAt)}`;
  const sections = sectionsOf(content, room);
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Threat intelligence report, ${period}</title>
<style>${STYLE}</style>
</head>
<body>
<header>
  <h1>Threat intelligence report</h1>
  <p class="period">${period}</p>
  <p class="headline">${headline(data)}</p>
  <nav aria-label="Sections">${sections.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}</nav>
</header>
<main>
${warningNotice(data)}
${sections.map(({ id, title, body }) => html`<section id="${id}"><h2>${title}</h2>${body}</section>`)}
</main>
<footer>Made by threat-intel on ${dayAndTime(data.generatedAt)}. It names accounts and hosts, so share it with care.</footer>
</body>
</html>
`.source;
}

export function reportPage(content: PageContent): string {
  let page = "";
  for (const room of ROOMS) {
    page = pageWith(content, room);
    if (Buffer.byteLength(page) < MAX_BYTES) break;
  }
  return page;
}
