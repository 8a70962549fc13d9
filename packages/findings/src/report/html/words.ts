// How the page writes numbers, days and names.
import { formatCount } from "@threat-intel/text/counts";
import type { Markup } from "@threat-intel/text/html";
import type { Severity, Tag } from "../../finding.ts";
import { html } from "./markup.ts";

const DATASET_LABELS = new Map([
  ["credentials", "Leaked credentials"],
  ["documents", "Leaked documents"],
  ["cards", "Leaked cards"],
  ["cves", "CVEs"],
  ["ransom-groups", "Ransomware groups"],
  ["ransom-victims", "Ransomware victims"],
]);

export const capitalized = (text: string): string => text.replace(/^./, (first) => first.toUpperCase());

export const datasetLabel = (dataset: string): string =>
  DATASET_LABELS.get(dataset) ?? capitalized(dataset.replaceAll("-", " "));

export const severityLabel = (severity: Severity): string => capitalized(severity);

export const severityBadge = (severity: Severity): Markup =>
  html`<span class="badge ${severity}">${severityLabel(severity)}</span>`;

export const tagBadges = (tags: Tag[]): Markup[] =>
  tags.map((tag) => html` <span class="tag">${capitalized(tag.replaceAll("-", " "))}</span>`);

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

/** Such as "3 Feb". */
export const shortDay = (time: string): string =>
  `${Number(time.slice(8, 10))} ${MONTHS[Number(time.slice(5, 7)) - 1]}`;

/** Such as "3 Feb 2026". */
export const fullDay = (time: string): string => `${shortDay(time)} ${time.slice(0, 4)}`;

export const dayAndTime = (time: string): string => `${fullDay(time)}, ${time.slice(11, 16)} UTC`;

/** The first few of a list, as in "a, b, c and 12 more". */
export function firstFew(items: (string | number)[], limit: number): Markup {
  const shown = items.slice(0, limit).map((item, index) => html`${index > 0 && ", "}<bdi>${item}</bdi>`);
  return html`${shown}${items.length > limit && ` and ${formatCount(items.length - limit)} more`}`;
}
