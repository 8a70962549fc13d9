import type { Route } from "./contract.ts";

/** Keeps text as text, in HTML and in the Markdown around it. */
export const escapeText = (text: string): string =>
  text.replace(/[&<>"|\\*_[\]`]/g, (character) => `&#${character.charCodeAt(0)};`);

export const code = (text: string): string => `<code>${escapeText(text)}</code>`;

/** For the contract's sentences, in which only `code` is markup. */
export const sentence = (text: string): string =>
  text
    .split("`")
    .map((part, index) => (index % 2 ? code(part) : escapeText(part)))
    .join("");

export const link = ({ method, path, operation }: Route): string =>
  `<a href="#operation/${escapeText(operation.operationId)}">${escapeText(`${method} ${path}`)}</a>`;

/** Links to operations, folded away when they are many. */
export function links(routes: Route[]): string {
  const list = routes.map(link).join("<br>");
  return routes.length > 3
    ? `<details><summary>${routes.length} operations</summary>${list}</details>`
    : list;
}

export function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.join(" | ").replace(/\s+/g, " ")} |`;
  return [head, head.map(() => "---"), ...rows].map(line).join("\n");
}

export const assumedLabel = '<span class="assumed">Assumed</span>';
export const partlyAssumedLabel = '<span class="assumed">Assumed in part</span>';
