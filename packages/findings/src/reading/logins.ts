// A password belongs to the account and the site beside it. It takes them from further out only if there are none.
import { isRedacted, REMOVED, readFingerprint } from "../redact/fingerprint.ts";
import type { Login } from "./facts.ts";
import { bareHost } from "./host-name.ts";
import { allValues, type Part, type Value, valuesOf } from "./parts.ts";

export const EMAIL_ADDRESS = /^[^\s@:,;<>()]{1,64}@[\p{L}\d-]+(\.[\p{L}\d-]+)+$/u;

export type Owner = Pick<Login, "account" | "userName">;
type Site = Pick<Login, "url" | "site">;
type Secret = Pick<Login, "password" | "isMasked">;

interface Context {
  isWatched(account: string): boolean;
  /** A field of the record is named as an account, so an address elsewhere in it may be anybody's. */
  namesAccount: boolean;
}

const isAddress = (account: string | undefined): boolean => account?.includes("@") === true;

function accountsIn({ values }: Part, { namesAccount }: Context): Value[] {
  const named = valuesOf(values, "account");
  if (named.length > 0) return named.filter(({ text }) => !isRedacted(text));
  if (namesAccount && valuesOf(values, "password").length === 0) return [];
  return valuesOf(values, "possibleAccount").filter(({ text }) => EMAIL_ADDRESS.test(text));
}

/** Several fields name one person in several ways, but several addresses in one list are several people. */
export function ownersIn(part: Part, context: Context): Owner[] {
  const accounts = accountsIn(part, context);
  const addresses = accounts.filter(({ text }) => isAddress(text));
  const main =
    (addresses.length > 1 && addresses.find(({ text }) => context.isWatched(text))) ||
    addresses[0] ||
    accounts[0];
  if (!main) return [];
  const listed = addresses.filter(({ place }) => place === main.place);
  if (listed.length > 1) return listed.map(({ text }) => ({ account: text }));
  // A name that lies deeper is that of the machine's user, or the like.
  const other = accounts.find(({ text, place }) => !isAddress(text) && place.depth <= main.place.depth);
  return [{ account: main.text, userName: other?.text }];
}

/** Where a plain `url` is empty, a vaguer field such as `site` still does not hold the login's site. */
export function siteIn({ values }: Part): Site | undefined {
  const link = values.find(({ place }) => place.meaning === "url");
  const url = link && !isRedacted(link.text) ? link.text : undefined;
  // A host with no dot is the name of the infected device.
  const host =
    bareHost(url) ?? bareHost(valuesOf(values, "host").find(({ text }) => text.includes("."))?.text);
  return host ? { url: url || undefined, site: host.replace(/^www\./, "") } : undefined;
}

function secretOf({ text }: Value): Secret {
  const read = readFingerprint(text);
  return { password: read?.fingerprint ?? text, isMasked: read?.isMasked ?? text.includes("***") };
}

const fingerprintsOf = (values: Value[]): string[] =>
  values.map(secretOf).flatMap(({ password, isMasked }) => (isMasked ? [] : (password ?? [])));

const isCracked = ({ place }: Value): boolean => /plain|clear/.test(place.words);

/** Beside `password_plaintext`, the field `password` holds what leaked, which may be a hash of it. */
function secretsIn({ values }: Part): { secrets: Secret[]; hashes: string[] } {
  const all = valuesOf(values, "password").filter(({ text }) => text !== REMOVED);
  const hashes = valuesOf(values, "hash").filter(({ text }) => readFingerprint(text));
  if (all.length < 2 || !all.some(isCracked))
    return { secrets: all.map(secretOf), hashes: fingerprintsOf(hashes) };
  const leaked = all.filter((value) => !isCracked(value));
  return { secrets: all.filter(isCracked).map(secretOf), hashes: fingerprintsOf([...leaked, ...hashes]) };
}

const namesAccount = (part: Part): boolean =>
  allValues(part).some(({ place }) => place.meaning === "account");

const loginOf = (
  owner: Owner | undefined,
  at: Site | undefined,
  secret?: Secret,
  hashes: string[] = [],
): Login => ({
  account: owner?.account,
  userName: owner?.userName,
  url: at?.url,
  site: at?.site,
  password: secret?.password,
  isMasked: secret?.isMasked ?? false,
  hashes,
});

/** The logins of a part's passwords, and then `nested`. A list of hashes within it goes with its one password. */
function withPasswords(part: Part, owner: Owner | undefined, at: Site | undefined, nested: Login[]): Login[] {
  const { secrets, hashes } = secretsIn(part);
  if (secrets.length > 1) return [...secrets.map((secret) => loginOf(owner, at, secret)), ...nested];
  if (secrets.length === 0 && hashes.length === 0) return nested;
  const isItsHash = ({ account, site, password }: Login): boolean =>
    password === undefined && account === owner?.account && site === at?.site;
  const allHashes = [...hashes, ...nested.filter(isItsHash).flatMap((login) => login.hashes)];
  return [loginOf(owner, at, secrets[0], allHashes), ...nested.filter((login) => !isItsHash(login))];
}

function loginsWithin(part: Part, context: Context, outerOwner?: Owner, outerSite?: Site): Login[] {
  const owners = ownersIn(part, context);
  const owner = owners.length > 1 ? undefined : (owners[0] ?? outerOwner);
  const site = siteIn(part) ?? outerSite;
  // Among logins that name their accounts, one that names none is not the machine's user's.
  const inherited = part.parts.some(namesAccount) ? undefined : owner;
  const nested = part.parts.flatMap((inner) => loginsWithin(inner, context, inherited, site));
  const logins = withPasswords(part, owner, site, nested);
  // Beside a list of logins, a bare user name is that of the machine's own user, and no login.
  const isLeftOver = ({ account }: Owner): boolean =>
    logins.length === 0 || (isAddress(account) && !logins.some((other) => other.account === account));
  return [...logins, ...owners.filter(isLeftOver).map((other) => loginOf(other, site))];
}

export function loginsIn(record: Part, isWatched: Context["isWatched"]): Login[] {
  const hasAccount = valuesOf(allValues(record), "account").length > 0;
  const logins = loginsWithin(record, { isWatched, namesAccount: hasAccount });
  const rank = ({ account }: Login): number =>
    account ? Number(!isWatched(account)) * 2 + Number(!isAddress(account)) : 4;
  return logins.length > 1 ? logins.sort((a, b) => rank(a) - rank(b)) : logins;
}
