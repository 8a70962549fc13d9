import { safeText } from "../output/terminal.ts";

/** A cell, for a message. It is masked before it is cut, or half a password or a card number could be left. */
export const quoted = (text: string): string => `"${safeText(text).replace(/(?<=^.{60}).+/s, "…")}"`;

export const isAscii = (text: string): boolean => !/[^\0-\x7f]/.test(text);
