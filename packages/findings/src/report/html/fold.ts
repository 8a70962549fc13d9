// The end of a list: the rest of it, folded away where the browser's search still finds it, and its command.
import { counted, formatCount } from "@threat-intel/text/counts";
import { type Content, type Markup, html as unshortened } from "@threat-intel/text/html";
import type { Listing } from "../listing.ts";
import { html } from "./markup.ts";

export interface Folded<Entry> {
  /** For a screen reader. */
  name: string;
  entries: Entry[];
  /** Of the whole list, which `entries` may be only the start of. */
  count: number;
  /** How many are in view, and how many the page holds. */
  shown: number;
  held: number;
  render(entries: Entry[]): Markup;
}

export function folded<Entry>({ name, entries, count, shown, held, render }: Folded<Entry>): Markup {
  // A fold would take as much room as the one entry behind it.
  const inView = count === shown + 1 ? count : shown;
  const rest = entries.slice(inView, held);
  const more = count - inView;
  return html`${render(entries.slice(0, inView))}${
    rest.length > 0 &&
    html`<details><summary>${formatCount(more)} more${more > rest.length && ` (the page holds the next ${formatCount(rest.length)})`}</summary>
    <div class="rest" tabindex="0" role="group" aria-label="${name}, continued">${render(rest)}</div></details>`
  }`;
}

/** `words` puts the number of findings, such as "12 findings", into a sentence. */
export const commandLine = ({ count, command }: Listing, words: (findings: string) => Content): Content =>
  count > 0 &&
  unshortened`<p class="command">${words(counted(count, "finding"))}: <code>${command}</code></p>`;
