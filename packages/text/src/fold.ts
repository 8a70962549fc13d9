/** Removes what a paste brings along and nobody sees: odd spaces, zero-width marks, split accents. */
export const tidy = (text: string): string =>
  text
    .normalize("NFC")
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim();

/** The form in which names and values are compared. Findings' ids are made from it, so it must never change. */
export const fold = (text: string): string => tidy(text).normalize("NFKC").toLowerCase();

/** The marks of scripts in which they are more than accents, such as Devanagari and kana, stay. */
export const withoutAccents = (text: string): string =>
  text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
