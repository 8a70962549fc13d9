// The top of the page: a card for each correlation.
import { counted, formatCount } from "@threat-intel/text/counts";
import type { Markup } from "@threat-intel/text/html";
import type { ExposedHost } from "../../correlate/exposed-hosts.ts";
import type { RansomwareMatch } from "../../correlate/ransomware.ts";
import type { ReusedPassword } from "../../correlate/reused-passwords.ts";
import type { PageContent } from "../content.ts";
import type { CorrelationGap, ReportData } from "../types.ts";
import { html } from "./markup.ts";
import { firstFew, severityBadge } from "./words.ts";

const MAX_ENTRIES = 5;
const MAX_NAMES = 5;
const MAX_PORTS = 10;

interface Card<Entry> {
  title: string;
  advice: string;
  whenNone: string;
  entries: Entry[];
  describe(entry: Entry): Markup;
  gaps: CorrelationGap[];
  footnote?: Markup | false;
}

function passwordEntry({ accounts, sites }: ReusedPassword): Markup {
  const how =
    accounts.length > 1 ? `${formatCount(accounts.length)} accounts share one password` : "One password";
  return html`<strong>${firstFew(accounts, MAX_NAMES)}</strong>
    <span>${how}${sites.length > 0 && html`, used on ${firstFew(sites, MAX_NAMES)}`}</span>`;
}

const hostEntry = ({ host, severity, ports, worst, findingCount }: ExposedHost): Markup =>
  html`<strong>${host} ${severityBadge(severity)}</strong>
    <span><bdi>${worst}</bdi>${findingCount > 1 && `, and ${formatCount(findingCount - 1)} more`}</span>
    <span>Open ${ports.length === 1 ? "port" : "ports"}: ${firstFew(ports, MAX_PORTS)}</span>`;

const victimEntry = ({ victim, match, group }: RansomwareMatch): Markup =>
  html`<strong>${victim}</strong>
    ${group && html`<span>Claimed by ${group}</span>`}
    <span>Matches the watched ${match.kind} “${match.value}”</span>`;

function watchedGroupsNote({ watchedGroups }: ReportData): Markup | false {
  const groups = watchedGroups.map(({ group, victims }) => `${group} (${counted(victims, "victim")})`);
  return groups.length > 0 && html`Ransomware groups that you watch: ${firstFew(groups, MAX_NAMES)}.`;
}

function card<Entry>({ title, advice, whenNone, entries, describe, gaps, footnote }: Card<Entry>): Markup {
  const notes = [
    gaps.length > 0 &&
      html`<p class="gap"><strong>Not fully checked.</strong> ${gaps.map(({ message }) => `${message} `)}</p>`,
    footnote && html`<p class="note">${footnote}</p>`,
  ];
  if (entries.length === 0) {
    const isClear = gaps.length === 0;
    return html`<div class="card ${isClear ? "clear" : "unsure"}">
      <h3><span class="count">${isClear ? 0 : "?"}</span> ${title}</h3>
      ${isClear && html`<p>${whenNone}</p>`}${notes}</div>`;
  }
  const more = entries.length - MAX_ENTRIES;
  return html`<div class="card alert">
    <h3><span class="count">${formatCount(entries.length)}</span> ${title}</h3>
    <p>${advice}</p>
    <ul>${entries.slice(0, MAX_ENTRIES).map((entry) => html`<li>${describe(entry)}</li>`)}</ul>
    ${more > 0 && html`<p class="note">And ${formatCount(more)} more, in the JSON report.</p>`}${notes}</div>`;
}

export function actionCards({ data, correlations }: PageContent): Markup {
  const gapsOf = (name: CorrelationGap["correlation"]): CorrelationGap[] =>
    data.gaps.filter(({ correlation }) => correlation === name);
  const titled = ({ length }: unknown[], one: string, many: string): string => (length === 1 ? one : many);
  return html`<div class="cards">
    ${card({
      title: titled(data.reusedPasswords, "Reused password", "Reused passwords"),
      advice: "Reset these passwords everywhere, and turn on multi-factor sign-in.",
      whenNone: "No leaked password is shared, or used on several sites.",
      entries: correlations.reusedPasswords.entries,
      describe: passwordEntry,
      gaps: gapsOf("reusedPasswords"),
    })}
    ${card({
      title: titled(data.exposedHosts, "Exposed host", "Exposed hosts"),
      advice: "Patch these hosts first, or close their ports.",
      whenNone: "No host has both a serious vulnerability and an open port.",
      entries: correlations.exposedHosts.entries,
      describe: hostEntry,
      gaps: gapsOf("exposedHosts"),
    })}
    ${card({
      title: titled(data.ransomwareMatches, "Ransomware match", "Ransomware matches"),
      advice: "Find out what data of yours they hold, and what access they have.",
      whenNone: "No victim matches a watched domain or keyword.",
      entries: correlations.ransomwareMatches.entries,
      describe: victimEntry,
      gaps: gapsOf("ransomwareMatches"),
      footnote: watchedGroupsNote(data),
    })}
  </div>`;
}
