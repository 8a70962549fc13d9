// The scenario's own records follow the watchlists, as the made-up ones do.
import type { Account } from "../account.ts";
import type { Fields } from "../contract.ts";
import { domainOf } from "../watchlists.ts";

const digitsOf = (value: unknown): string => String(value).replace(/\D/g, "");

/** The digits of a BIN that a masked card number shows. */
export const cardPrefix = (bin: string): string => digitsOf(bin).slice(0, 8);

export const isUnderBin = ({ cardnumber }: Fields, bin: string): boolean =>
  digitsOf(cardnumber ?? bin).startsWith(cardPrefix(bin));

export function isAtDomain({ domain, email }: Fields, wanted: string): boolean {
  return domainOf(domain ?? email ?? wanted) === wanted;
}

/** An operation's own records, without those that name a scope which is not watched. */
export function ownRecords({ own, watchlists }: Account, operationId: string): Fields[] | undefined {
  const domains = watchlists.of("domain");
  return own[operationId]?.filter((record) => {
    const { cardnumber, domainId, domain, email } = record;
    if (cardnumber) return [...watchlists.of("bin").watched].some((bin) => isUnderBin(record, bin));
    if (domainId && !domains.items.has(domainId)) return false;
    return !(domain ?? email) || domains.watched.has(domainOf(domain ?? email));
  });
}
