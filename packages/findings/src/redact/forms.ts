// Finds secrets in text by their form. Every pattern is bounded or never goes back, so the time is linear.
import { findLogins } from "./login-forms.ts";
import { namedSecretFinder } from "./named-forms.ts";
import { scan } from "./scan.ts";
import type { Span } from "./spans.ts";

/** Every form has one of these, and most text has none. */
const MAY_HOLD_A_FORM = /[=$|;>%]|:(?!\/\/)|@[^\s@,]*[,\t]|eyJ|-----|cv[vc]|security code/i;
const ONLY_A_TIME = /^[\d:. TZ+-]*$/;

const SELF_EVIDENT = new RegExp(
  [
    String.raw`(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*`, // A JSON Web Token
    String.raw`\$(?:2[abxy]?|[156y]|argon2i?d?|scrypt|pbkdf2[\w-]{0,12})\$[\w./$=,+-]{20,}`, // A password's hash
    "-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^]*?(?:-----END [A-Z ]{0,31}-----|$)",
  ].join("|"),
  "g",
);

export function formFinder(isLeak: boolean): (text: string, isProse: boolean) => Span[] {
  const findNamed = namedSecretFinder(isLeak);
  return (text, isProse) => {
    if (!MAY_HOLD_A_FORM.test(text) || ONLY_A_TIME.test(text)) return [];
    return [
      ...findLogins(text, isLeak),
      ...findNamed(text, isProse),
      ...scan(text, SELF_EVIDENT, ({ 0: secret, index }) => ({ start: index, end: index + secret.length })),
    ];
  };
}
