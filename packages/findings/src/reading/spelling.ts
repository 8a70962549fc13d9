// One spelling for each account, and for each name that a finding is looked up by.
import { fold, tidy, withoutAccents } from "@threat-intel/text/fold";

/** Most text is this simple, and folding it costs many times as much. */
const PLAIN = /^[!-~]*$/;

export const accountKey = (account: string): string =>
  PLAIN.test(account) ? account.toLowerCase() : fold(account);

export const searchKey = (text: string): string =>
  PLAIN.test(text) ? text.toLowerCase() : withoutAccents(fold(text));

/** Takes off what a mail program, a chat or an advisory puts around a name: `Bob <mailto:bob[@]example[.]com>`. */
export const asTyped = (text: string): string =>
  tidy(text)
    .replace(/^.*<([^<>]+)>$|^["'](.+)["']$/, "$1$2")
    .replace(/^mailto:/i, "")
    .replace(/^hxxp/i, "http")
    .replace(/[[(]([.@:])[\])]/g, "$1")
    .replace(/\p{Pd}/gu, "-");
