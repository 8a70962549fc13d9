// What a field's values look like.
import { isIP } from "node:net";
import type { Role } from "@threat-intel/model";

type Test = (value: unknown) => boolean;

const text =
  (pattern: RegExp): Test =>
  (value) =>
    typeof value === "string" && value.length <= 2000 && pattern.test(value);

const FILE_TYPES = "pdf|docx?|xlsx?|pptx?|vsdx|csv|txt|rtf|zip|rar|7z|sql|json|xml|log|eml|msg|png|jpe?g|bak";
const USUAL_PORTS = [21, 22, 23, 25, 53, 80, 110, 143, 443, 445, 993, 3306, 3389, 5432, 8080, 8443];
const regions = (): Intl.DisplayNames => new Intl.DisplayNames("en", { type: "region", fallback: "none" });

const isFileName = text(new RegExp(`\\.(${FILE_TYPES})$`, "i"));
const isHostName = text(/^(\*\.)?([\p{L}\d_-]+\.)+\p{L}{2,}\.?(:\d+)?$/u);
const isAddress: Test = (value) => typeof value === "string" && isIP(value) > 0;
const isUrl = text(/^[a-z][a-z\d+.-]*:\/\/\S+$/i);
export const isEmailAddress = text(/^[^\s@:|;]+@([\p{L}\d-]+\.)+\p{L}{2,}$/u);
const isPort: Test = (value) => /^\d{1,5}$/.test(`${value}`) && Number(value) < 65_536;

/** Tried in order. Every value must pass. */
const VALUE_PATTERNS: [Role, Test][] = [
  ["url", isUrl],
  ["account", isEmailAddress],
  ["ip", isAddress],
  ["date", text(/^\d{4}-\d\d-\d\d([T ]\d\d:\d\d[\d:.]*( ?(Z|UTC|[+-][\d:]+))?)?$/)],
  ["fileName", isFileName],
  ["host", isHostName],
  ["protocol", text(/^(tcp|udp|sctp)$/i)],
  ["severity", text(/^(critical|high|medium|low|info(rmational)?)$/i)],
  ["country", (value) => text(/^[A-Z]{2}$/)(value) && regions().of(`${value}`) !== undefined],
];

/** One telling value in a few is enough for these, since nothing else looks like them. */
const TELLING_VALUES: [Role, Test][] = [
  ["account", isEmailAddress],
  ["device", text(/^(DESKTOP|LAPTOP|WIN)-[A-Z\d]+$/)],
  [
    "malware",
    text(
      /^(red ?line|lumma|racc?oon|vidar|stealc|rise ?pro|azorult|rhadamanthys|meta)( ?(c2|stealer|v\d))?$/i,
    ),
  ],
];

/** One word with a digit or a symbol, which only a name would tell from a password. */
const isOddWord = text(/^(?=.*[\d!@#$%*?])\S{6,40}$/);
const isLabel = text(/^[^:|;@=\n]{1,100}$/);

/** Looser tests, for a field whose name already suggests the role. Most values must pass. */
const SUITS: Partial<Record<Role, Test>> = {
  account: text(/^[\p{L}\d._@+\\' -]+$/u),
  url: text(/^\S*[./]\S+$/),
  ip: (value) => isAddress(`${value}`.replace(/\/\d+$/, "")),
  date: (value) =>
    typeof value === "number" || (text(/\d{4}/)(value) && !Number.isNaN(Date.parse(`${value}`))),
  host: text(/^[\p{L}\d*_.:/[\]-]+$/u),
  port: (value) => isPort(`${value}`.replace(/\/\w+$/, "")),
  device: text(/^[\p{L}\d ._'’{}-]{2,64}$/u),
  malware: text(/^\p{L}[\p{L}\d ._-]{1,30}$/u),
  source: (value) =>
    isUrl(value) || (isLabel(value) && (!isOddWord(value) || isHostName(value) || isFileName(value))),
  // A number under a name like `credentials` is a count.
  secret: (value) => typeof value === "string",
  country: text(/^[\p{L} .,'()-]+$/u),
};

/** The role that all of these values look like. They are distinct, and none is null or empty. */
export function roleByValues(values: unknown[]): Role | undefined {
  if (values.length === 0) return undefined;
  const usualPorts = values.filter((value) => USUAL_PORTS.includes(Number(value)));
  if (values.every(isPort) && usualPorts.length > 1 && usualPorts.length >= values.length / 3) return "port";
  return VALUE_PATTERNS.find(([, test]) => values.every(test))?.[0];
}

const areMostly = (values: unknown[], test: Test): boolean =>
  values.filter(test).length >= values.length * 0.8;

/** For a credential's field whose values are mixed, such as addresses among user names. */
export const roleBySomeValues = (values: unknown[]): Role | undefined =>
  TELLING_VALUES.find(
    ([role, test]) => values.filter(test).length > values.length / 4 && suitsRole(values, role),
  )?.[0];

export const suitsRole = (values: unknown[], role: Role): boolean =>
  areMostly(values, SUITS[role] ?? (() => true));

/** A password may be in a field called `file`. In a credential, that name alone does not clear it. */
export const lookLikePaths = (values: unknown[]): boolean => areMostly(values, text(/[/\\]|\.\w{1,5}$/));

const isId: Test = (value) => text(/^[\w.:=+/|@-]+$/)(`${value}`) && /\d|.{16}/.test(`${value}`);

export const lookLikeIds = (values: unknown[]): boolean => areMostly(values, isId);

const isToken = text(/^([\da-f-]{16,}|[\w+/=.-]{32,}|\$\w+\$.+)$/i);
const isChosenByPerson = text(/^\S{4,40}$/);

/** Short, varied, and not what a machine makes. `count` is the number of records that these values came from. */
export function lookLikePasswords(values: unknown[], count: number): boolean {
  const isPlausible: Test = (value) => isChosenByPerson(value) && !isToken(value);
  return values.length > 0 && values.length > count / 3 && areMostly(values, isPlausible);
}
