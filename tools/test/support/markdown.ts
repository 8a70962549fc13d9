/** The fenced blocks of a page. `kind` is what follows the opening fence, such as "sh run". */
export function codeBlocks(markdown: string) {
  return [...markdown.matchAll(/^( *)(`{3,})(.*)\n([\s\S]*?)^\1\2$/gm)].map((match) => ({
    kind: match[3].trim(),
    code: match[4].replace(new RegExp(`^${match[1]}`, "gm"), ""),
    line: markdown.slice(0, match.index).split("\n").length,
  }));
}

/** The links of a page that are not URLs. `file` is empty for a link within the page. */
export function localLinks(markdown: string) {
  return [...markdown.matchAll(/\]\((?!\w+:)([^)#]*)#?([^)]*)\)/g)].map(([, file, anchor]) => ({
    file,
    anchor,
  }));
}

/** The anchors that GitHub gives a page's headings. */
export function anchors(markdown: string) {
  return [...markdown.matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}
