// HTML and XML in which every value is text, unless it is marked as markup.

export interface Markup {
  readonly source: string;
}

export type Content = Markup | string | number | false | undefined | Content[];

/** XML cannot hold control characters at all, even escaped. */
export const escapeMarkup = (text: string): string =>
  text
    .replace(/[^\P{Cc}\n]|[\p{Cs}\p{Bidi_Control}\p{Noncharacter_Code_Point}]/gu, "\ufffd")
    .replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** Makes a template tag. Each value that is not markup passes through `prepare`, and is then escaped. */
export function htmlTemplate(
  prepare: (text: string) => string,
): (parts: TemplateStringsArray, ...contents: Content[]) => Markup {
  function sourceOf(content: Content): string {
    if (content === false || content === undefined) return "";
    if (Array.isArray(content)) return content.map(sourceOf).join("");
    return typeof content === "object" ? content.source : escapeMarkup(prepare(String(content)));
  }
  return (parts, ...contents) => ({
    source: parts.map((part, index) => part + sourceOf(contents[index])).join(""),
  });
}

export const html = htmlTemplate((text) => text);
