import { printable } from "@threat-intel/node-io/terminal";
import type { Target } from "./settings.ts";

/** A shorter key would match ordinary words. */
export const MIN_KEY_LENGTH = 6;
const CARD_LIKE = /(?<!%|%\w)\d(?:(?:[ -]|%20)?\d){12,}/gi;
/** The suite's own bad input, which a curl line must show. */
const HUGE_NUMBER = /^9+$/;

/** Messages never quote a record. This guards the ids, inputs and refusals that they must name. */
export function scrub(text: string, { apiKey, otherApiKey = "" }: Omit<Target, "baseUrl">): string {
  const secrets = [apiKey, otherApiKey]
    .filter((key) => key.length >= MIN_KEY_LENGTH)
    .flatMap((key) => [key, encodeURIComponent(key)])
    .sort((a, b) => b.length - a.length);
  const withoutKeys = secrets.reduce((rest, secret) => rest.replaceAll(secret, "REDACTED"), text);
  return printable(
    withoutKeys.replace(CARD_LIKE, (digits) => (HUGE_NUMBER.test(digits) ? digits : "REDACTED")),
  );
}
