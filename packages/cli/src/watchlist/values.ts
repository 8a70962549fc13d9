// Brings a value to the one form in which it is sent and compared.
import { isIP } from "node:net";
import type { Kind } from "../kinds.ts";
import { fold, tidy } from "../text.ts";

export interface Reading {
  value: string;
  /** Why the value cannot be created, and what to do. */
  fault?: string;
}

const refang = (text: string): string =>
  text
    .replace(/ ?[[({](\.|dot)[\])}] ?/gi, ".")
    .replace(/\[(:|:\/\/)\]/g, "$1")
    .replace(/^hxxp/i, "http");

function readDomain(value: string): Reading {
  const text = refang(value);
  const url = /^[a-z]+:\/\//i.test(text) ? text.replace(/^[a-z]+/i, "http") : `http://${text}`;
  if (/^[^/]*@/.test(text)) return { value, fault: "is an email address. Give the domain alone" };
  const host =
    !/\s|[,;].*:\/\//.test(text) && URL.canParse(url) ? new URL(url).hostname.replace(/\.$/, "") : "";
  if (isIP(host)) return { value, fault: "is an IP address, not a domain. Use the kind asset" };
  if (host.length <= 253 && /^[\w-]{1,63}(\.[\w-]{1,63})+$/.test(host)) return { value: host };
  return { value, fault: "is not a domain. Give one name, such as example.com" };
}

function readBin(value: string): Reading {
  const asText = "Format the column as text, and type it again";
  if (/^\d+([.,]\d+)?e[+-]?\d+$/i.test(value)) {
    return {
      value,
      fault: `is in scientific notation: a spreadsheet took the BIN for a number, and lost digits. ${asText}`,
    };
  }
  if (/^\d{4} ?- ?\d{4}$/.test(value))
    return { value, fault: "may be a range or one BIN. Give each BIN a row, as digits alone" };
  const digits = value
    .replace(/^="(\d+)"$/, "$1")
    .replace(/(?<=\d{3})[.,]00?$/, "")
    .replace(/[.,'’](?=\d{3}(\D|$))|(?<=\d)[ -](?=\d)/g, "");
  if (/^\d{6,11}$/.test(digits)) return { value: digits };
  if (/^\d{1,5}$/.test(digits)) {
    return {
      value,
      fault: `is too short for a BIN: a spreadsheet may have dropped its leading zeros. ${asText}`,
    };
  }
  return { value, fault: "is not a BIN. Give the first 6 or 8 digits of the cards" };
}

export function readValue(kind: Kind, text: string): Reading {
  const value = tidy(text);
  if (kind === "domain") return readDomain(value);
  if (kind === "bin") return readBin(value);
  return { value: kind === "asset" ? refang(value) : value };
}

/** Two values of a kind are the same entry when their keys are equal. */
export const keyOf = (kind: Kind, text: string): string => `${kind} ${fold(readValue(kind, text).value)}`;
