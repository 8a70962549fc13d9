// Fits a server's values to the types of standard fields. Each function gives undefined for one that does not fit.

import { isIP } from "node:net";
import { isDay } from "@threat-intel/model";
import { bareHost } from "../reading/host-name.ts";
import { EMAIL_ADDRESS } from "../reading/logins.ts";

/** ECS indexes no longer keyword. */
const MAX_TEXT_LENGTH = 1024;

const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d:?\d\d)?)?$/;

export function asText(value: unknown): string | undefined {
  const text = typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
  return text !== "" && text.length <= MAX_TEXT_LENGTH ? text : undefined;
}

export function asEmailAddress(value: unknown): string | undefined {
  const text = asText(value);
  return text && EMAIL_ADDRESS.test(text) ? text.toLowerCase() : undefined;
}

export function asUrl(value: unknown): string | undefined {
  const text = asText(value);
  return text && bareHost(text) ? text : undefined;
}

export function asAddress(value: unknown): string | undefined {
  const host = bareHost(value);
  // A range is not an address, though it reads as one with a path.
  return host && isIP(host) && !/^[^/]+\/\d+$/.test(String(value)) ? host : undefined;
}

export function asHostName(value: unknown): string | undefined {
  const host = bareHost(value);
  return host && !isIP(host) ? host : undefined;
}

export const asCountryCode = (value: unknown): string | undefined =>
  /^[a-z]{2}$/i.test(String(value)) ? String(value).toUpperCase() : undefined;

/** In milliseconds. It takes ISO 8601, in UTC unless it says otherwise, and Unix time in seconds or milliseconds. */
export function asTime(value: unknown): number | undefined {
  const text = String(value).trim();
  if (/^[1-9]\d{8,9}$/.test(text)) return Number(text) * 1000;
  if (/^[1-9]\d{11,12}$/.test(text)) return Number(text);
  const [, day = "", clock = "00:00", zone = "Z"] = ISO_TIME.exec(text) ?? [];
  const time = isDay(day) ? Date.parse(`${day}T${clock}${zone.replace("UTC", "Z")}`) : Number.NaN;
  // Servers write the zero of their clock for "unknown", and the year 9999 for "never".
  return time > 0 && day < "9999" ? time : undefined;
}
