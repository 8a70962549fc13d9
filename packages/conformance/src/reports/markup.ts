/** Text for XML or HTML. XML cannot hold control characters at all, even escaped. */
export const escapeMarkup = (text: string): string =>
  text.replace(/[^\P{C}\n]/gu, "\uFFFD").replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
