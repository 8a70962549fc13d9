// Brings a value to the form in which it is sent, and to the key by which it is compared.
import { isIP, isIPv4, isIPv6 } from "node:net";
import { domainToUnicode } from "node:url";
import { fold, tidy } from "@threat-intel/text/fold";

export interface ParsedValue {
  value: string;
  /** Why the value cannot be created, and what to do. It follows the value in a sentence. */
  problem?: string;
}

export const RETYPE_AS_TEXT = "Format the column as text, and type it again";
const SCIENTIFIC_NOTATION = /^\d+([.,]\d+)?e[+-]?\d+$/i;

/** Undoes the usual ways to make an address unclickable, such as hxxp://example[.]com. */
const refang = (text: string): string =>
  text
    .replace(/ ?[[({](\.|dot)[\])}] ?/gi, ".")
    .replace(/\[(:|:\/\/)\]/g, "$1")
    .replace(/^hxxp/i, "http");

function parseDomain(value: string): ParsedValue {
  const text = refang(value);
  if (/^[^/]*@/.test(text)) return { value, problem: "is an email address. Give the domain alone" };
  const url = `http://${text.replace(/^[a-z]+:\/\//i, "")}`;
  const isOneUrl = !/\s|[,;].*:\/\//.test(text) && URL.canParse(url);
  const host = isOneUrl ? new URL(url).hostname.replace(/\.$/, "") : "";
  if (isIP(host) && host === text)
    return { value, problem: "is an IP address, not a domain. Use the kind asset" };
  if (host.length <= 253 && /^[\w-]{1,63}(\.[\w-]{1,63})+$/.test(host) && !isIP(host)) return { value: host };
  return { value, problem: "is not a domain. Give one name, such as example.com" };
}

function parseBin(value: string): ParsedValue {
  if (SCIENTIFIC_NOTATION.test(value)) {
    const cause = "is in scientific notation: a spreadsheet took the BIN for a number, and lost digits";
    return { value, problem: `${cause}. ${RETYPE_AS_TEXT}` };
  }
  if (/^\d{4} ?- ?\d{4}$/.test(value)) {
    return { value, problem: "may be a range or one BIN. Give each BIN a row, as digits alone" };
  }
  const digits = value
    .replace(/^="(\d+)"$/, "$1")
    .replace(/(?<=\d{3})[.,]00?$/, "")
    .replace(/[.,'’](?=\d{3}(\D|$))|(?<=\d)[ -](?=\d)/g, "");
  if (/^\d{6,11}$/.test(digits)) return { value: digits };
  if (/^\d{1,5}$/.test(digits)) {
    const cause = "is too short for a BIN: a spreadsheet may have dropped its leading zeros";
    return { value, problem: `${cause}. ${RETYPE_AS_TEXT}` };
  }
  return { value, problem: "is not a BIN. Give the first 6 or 8 digits of the cards" };
}

/** Where a dot separates thousands, a spreadsheet reads 192.168.100.200 as a number, and saves it as one. */
function isAddressWithoutDots(value: string): boolean {
  const parts = /^(\d{1,3})[, '’]?(\d{3})[, '’]?(\d{3})[, '’]?(\d{3})(?:[.,]0+)?$/.exec(value);
  if (parts) return parts.slice(1).every((part) => Number(part) <= 255);
  return /^\d([.,]\d+)?e\+\d+$/i.test(value);
}

function parseAsset(text: string): ParsedValue {
  const value = refang(text);
  if (isAddressWithoutDots(value)) {
    return {
      value,
      problem: `looks like an IP address that lost its dots in a spreadsheet. ${RETYPE_AS_TEXT}`,
    };
  }
  const addresses = value.split(/[ ,;]+/);
  const isMask = (address: string): boolean => /^(0|255)\./.test(address);
  if (addresses.length > 1 && addresses.every((address) => isIP(address) && !isMask(address))) {
    return { value, problem: "holds several addresses. Give each one a row" };
  }
  return { value };
}

/** Any other kind is free text. */
const PARSERS = new Map([
  ["domain", parseDomain],
  ["bin", parseBin],
  ["asset", parseAsset],
]);

export function parseValue(kind: string, text: string): ParsedValue {
  const value = tidy(text);
  return PARSERS.get(kind)?.(value) ?? { value };
}

/** A value as people write it. A domain is sent in Punycode. */
export const readableValue = (kind: string, value: string): string =>
  kind === "domain" ? domainToUnicode(value) : value;

/** One spelling for an IP address or range. A range of one address is that address. */
function canonicalAddress(text: string): string {
  const [, address = "", prefix = ""] = /^\[?([\da-f:.]+)\]?(\/\d+)?$/.exec(text) ?? [];
  if (isIPv4(address)) return prefix === "/32" ? address : address + prefix;
  if (!isIPv6(address)) return text;
  const shortest = new URL(`http://[${address}]`).hostname.slice(1, -1);
  return prefix === "/128" ? shortest : shortest + prefix;
}

/** Two values of a kind are the same entry when their keys are equal. */
export function keyOf(kind: string, text: string): string {
  const key = fold(parseValue(kind, text).value);
  return kind === "asset" ? canonicalAddress(key) : key;
}
