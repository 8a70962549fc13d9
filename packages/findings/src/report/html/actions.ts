// The top of the page: a card for each list of work.
import { counted, formatCount } from "@threat-intel/text/counts";
import type { Content, Markup } from "@threat-intel/text/html";
import type { CardsOfBin } from "../../correlate/cards.ts";
import type { InfectedDevice, LeakedAccount } from "../../correlate/leaks.ts";
import type { HostToPatch } from "../../correlate/patch-list.ts";
import type { RansomwareMatch } from "../../correlate/ransomware.ts";
import type { ReusedPassword } from "../../correlate/reused-passwords.ts";
import type { Correlated } from "../../correlate/source.ts";
import { describeGap, type PageContent } from "../content.ts";
import { sum } from "../counts.ts";
import { commandFor, NEEDS_ACTION } from "../listing.ts";
import type { ReportData } from "../types.ts";
import { commandLine, folded } from "./fold.ts";
import { html } from "./markup.ts";
import { firstFew, fullDay, severityBadge, tagBadges } from "./words.ts";

const MAX_SHOWN = 5;
const MAX_NAMES = 5;
const MAX_PORTS = 10;

interface Card<Entry> extends Correlated<Entry> {
  title: [one: string, many: string];
  /** By default, the number of entries. */
  count?: number;
  advice: string;
  whenNone: string;
  describe(entry: Entry): Markup;
  footer?: Content;
}

const detail = (label: string, items: (string | number)[], limit = MAX_NAMES): Content =>
  items.length > 0 && html`<span>${label}${firstFew(items, limit)}</span>`;

const accountEntry = ({ account, sites, tags }: LeakedAccount): Markup =>
  html`<strong>${account}${tagBadges(tags)}</strong>${detail("", sites)}`;

const deviceEntry = ({ device, malware, accounts, tags }: InfectedDevice): Markup =>
  html`<strong>${device}${tagBadges(tags)}</strong>${detail("Malware: ", malware)}${detail("Logins of ", accounts)}`;

const hostEntry = ({ host, severity, flaws, ports, tags }: HostToPatch): Markup =>
  html`<strong>${host} ${severityBadge(severity)}${tagBadges(tags)}</strong>${detail("", flaws)}${detail("Open ports: ", ports, MAX_PORTS)}`;

const binEntry = (folder: string, { bin, cards }: CardsOfBin): Markup => {
  const command = commandFor(folder, { ...NEEDS_ACTION, datasets: ["cards"], scopes: [bin] });
  return html`<strong>BIN ${bin}</strong>${commandLine({ count: cards, command }, () => counted(cards, "card"))}`;
};

const victimEntry = ({ victim, match, group }: RansomwareMatch): Markup =>
  html`<strong>${victim}</strong>${detail("Claimed by ", group ? [group] : [])}<span>Matches the watched ${match.kind} “${match.value}”</span>`;

function passwordEntry({ accounts, sites, tags }: ReusedPassword): Markup {
  const how =
    accounts.length > 1 ? `${formatCount(accounts.length)} accounts share one password` : "One password";
  return html`<strong>${firstFew(accounts, MAX_NAMES)}${tagBadges(tags)}</strong><span>${how}${sites.length > 0 && html`, used on ${firstFew(sites, MAX_NAMES)}`}</span>`;
}

function card<Entry>(held: number, list: Card<Entry>): Markup {
  const { entries, gaps, count = entries.length, describe } = list;
  const title = list.title[count === 1 ? 0 : 1];
  const isUnwatched = gaps.every(({ reason }) => reason === "no-inputs");
  const gapNote =
    gaps.length > 0 &&
    html`<p class="gap"><strong>${isUnwatched ? "Not watched." : "Not fully checked."}</strong> ${gaps.map((gap) => `${describeGap(gap).message} `)}</p>`;
  if (count === 0) {
    return html`<div class="card ${gapNote ? "unsure" : "clear"}">
      <h3><span class="count">${gapNote ? "?" : 0}</span> ${title}</h3>
      ${gapNote || html`<p>${list.whenNone}</p>`}${list.footer}</div>`;
  }
  const render = (part: Entry[]): Markup =>
    html`<ul>${part.map((entry) => html`<li>${describe(entry)}</li>`)}</ul>`;
  return html`<div class="card alert">
    <h3><span class="count">${formatCount(count)}</span> ${title}</h3>
    <p>${list.advice}</p>${gapNote}
    ${folded({ name: title, entries, count: entries.length, shown: MAX_SHOWN, held, render })}${list.footer}</div>`;
}

const note = (text: Content): Markup => html`<p class="note">${text}</p>`;
const from = (findings: string): string => `From ${findings}`;

function catalogueNote({ exploitedCatalogue: catalogue }: ReportData): Markup {
  if (!catalogue) return note("Not checked for known exploitation: give export --kev CISA’s catalogue.");
  return note(
    `Checked against CISA’s catalogue of ${catalogue.date ? fullDay(catalogue.date) : "an unknown date"}.`,
  );
}

function hostsFooter({ data, correlations: { patchList }, lists }: PageContent): Content {
  const exposed = data.exposedHosts.length;
  return [
    exposed > 0 &&
      note(`${counted(exposed, "host is", "hosts are")} exposed: a critical or high flaw, and an open port.`),
    patchList.unplaced > 0 && note(`${counted(patchList.unplaced, "flaw names", "flaws name")} no host.`),
    lists.flaws.count > 0 && catalogueNote(data),
    commandLine(lists.flaws, from),
  ];
}

function victimsFooter({ data, lists }: PageContent): Content {
  const groups = data.watchedGroups.map(({ group, victims }) => `${group} (${counted(victims, "victim")})`);
  return [
    groups.length > 0 && note(html`Ransomware groups that you watch: ${firstFew(groups, MAX_NAMES)}.`),
    commandLine(lists.victims, from),
  ];
}

/** `held` is the most entries that a card holds. */
export function actionCards(content: PageContent, held: number): Markup {
  const { folder, correlations, lists } = content;
  return html`<div class="cards">
    ${card(held, {
      ...correlations.leakedAccounts,
      title: ["Account to reset", "Accounts to reset"],
      advice: "Reset their passwords, and turn on multi-factor sign-in.",
      whenNone: "No account has a leak that needs action.",
      describe: accountEntry,
      footer: commandLine(lists.credentials, from),
    })}
    ${card(held, {
      ...correlations.infectedDevices,
      title: ["Infected device", "Infected devices"],
      advice: "Clean each device before its passwords are reset, and end its sessions.",
      whenNone: "No leak that needs action names a device.",
      describe: deviceEntry,
    })}
    ${card(held, {
      ...correlations.patchList,
      title: ["Host to patch", "Hosts to patch"],
      advice: "Patch them in this order, or close their ports.",
      whenNone: "No host has a flaw that needs action.",
      describe: hostEntry,
      footer: hostsFooter(content),
    })}
    ${card(held, {
      ...correlations.cardsByBin,
      title: ["Leaked card", "Leaked cards"],
      count: sum(correlations.cardsByBin.entries.map(({ cards }) => cards)),
      advice: "Hand them to your fraud team, to block and reissue.",
      whenNone: "No card of a watched BIN needs action.",
      describe: (entry) => binEntry(folder, entry),
    })}
    ${card(held, {
      ...correlations.ransomwareMatches,
      title: ["Ransomware match", "Ransomware matches"],
      advice: "Find out what data of yours they hold, and what access they have.",
      whenNone: "No victim that needs action matches a watched domain or keyword.",
      describe: victimEntry,
      footer: victimsFooter(content),
    })}
    ${card(held, {
      ...correlations.reusedPasswords,
      title: ["Reused password", "Reused passwords"],
      advice: "Reset these everywhere, not only where they leaked.",
      whenNone: "No leaked password that needs action is shared, or used on several sites.",
      describe: passwordEntry,
    })}
  </div>`;
}
