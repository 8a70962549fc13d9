/** A pattern matches whole parts of an id, such as `paging`, `listCves` or `auth/no-key`. `*` is any text. */
export function matcher(patterns: string[]): (id: string) => boolean {
  const sources = patterns.map((pattern) =>
    pattern
      .replace(/^\/|\/$/g, "")
      .split(/\*+/)
      .map((text) => text.replace(/[^\w/-]/g, "\\$&"))
      .join(".*"),
  );
  const expression = new RegExp(`(^|/)(${sources.join("|")})(/|$)`, "i");
  return (id) => patterns.length > 0 && expression.test(id);
}

export interface Filter {
  only?: string[];
  skip?: string[];
}

export function selector({ only = [], skip = [] }: Filter): (checkId: string) => boolean {
  const [isWanted, isSkipped] = [matcher(only.length > 0 ? only : ["*"]), matcher(skip)];
  return (id) => isWanted(id) && !isSkipped(id);
}
