// One spelling for each account, and for each name that a finding is looked up by.
import { fold, tidy, withoutAccents } from "@threat-intel/text/fold";

/** Most text is this simple, and folding it costs many times as much. */
const PLAIN = /^[!-~]*$/;

export const accountKey = (account: string): string =>
  PLAIN.test(account) ? account.toLowerCase() : fold(account);

export const searchKey = (text: string): string =>
  PLAIN.test(text) ? text.toLowerCase() : withoutAccents(fold(text)).replaceAll("’", "'");

const AROUND_ADDRESS = /\s*[<>(),;:"|]\s*|\.$/;
const IS_DRESSED = /[<>(),;:"|%]|\.$/;

/** The one address in `Bob <bob@example.com>` or `bob%40example.com:password`. Any other account stays as it is. */
export function bareAccount(account: string): string {
  if (!IS_DRESSED.test(account)) return account;
  const pieces = account.replaceAll("%40", "@").split(AROUND_ADDRESS);
  const [address, ...others] = pieces.filter((piece) => /^[^\s@/]+@[^\s@/]+$/.test(piece));
  return address && others.length === 0 ? address : account;
}

/** Mail to `bob+shop@example.com` reaches `bob@example.com`. */
export const withoutLabel = (account: string): string =>
  account.includes("+") ? account.replace(/(?<=.)\+[^@+]*(?=@)/, "") : account;

/** Takes off what a mail program, a chat or an advisory puts around a name: `Bob <mailto:bob[@]example[.]com>`. */
export const asTyped = (text: string): string =>
  bareAccount(
    tidy(text)
      .replace(/^.*<([^<>]+)>$|^["'](.+)["']$/, "$1$2")
      .replace(/^mailto:/i, "")
      .replace(/^hxxp/i, "http")
      .replace(/[[(]([.@:])[\])]/g, "$1")
      .replace(/ ?[[(]at[\])] ?/i, "@")
      .replace(/ ?[[(]dot[\])] ?/gi, ".")
      .replace(/\p{Pd}/gu, "-"),
  );
