/** Text that cannot move the cursor, start a line or turn the writing round in a terminal. */
export const printable = (text: string): string =>
  text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);

export const shellQuoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
