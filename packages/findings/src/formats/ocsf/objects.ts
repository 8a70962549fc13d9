// The OCSF objects that several classes share.
import { listOrNone } from "../sparse.ts";
import { asHostName } from "../standard-values.ts";
import type { Subject } from "../subject.ts";

/** In every enumeration. */
export const UNKNOWN = 0;
export const OTHER = 99;

const REGULAR_FILE = 1;
const OBSERVABLE = { hostname: 1, address: 2, userName: 4, email: 5, url: 6, fileName: 7, cveId: 18 };

/** OCSF's own pattern for an address admits only ASCII. */
const ASCII_ADDRESS = /^[\w!#$%&'*+/=?^`{|}~.-]+@[a-z\d.-]+$/;

const emailOf = ({ email }: Subject): string | undefined =>
  email && ASCII_ADDRESS.test(email) ? email : undefined;

export function user(subject: Subject): object | undefined {
  const { userName: name, userId: uid, email } = subject;
  if (!name && !uid) return undefined;
  return { name, uid, email_addr: emailOf(subject), domain: email?.split("@")[1] };
}

export const url = ({ url }: Subject): object | undefined =>
  url ? { url_string: url, hostname: asHostName(url) } : undefined;

export const file = ({ fileName, filePath }: Subject): object | undefined =>
  fileName ? { name: fileName, path: filePath, type_id: REGULAR_FILE } : undefined;

export function device({ machine }: Subject): object | undefined {
  const [hostname, ip] = [machine?.name, machine?.addresses[0]];
  return hostname || ip ? { hostname, ip, type_id: UNKNOWN } : undefined;
}

export const resources = ({ hosts, addresses }: Subject): object[] | undefined =>
  listOrNone([
    ...hosts.map((hostname) => ({ name: hostname, hostname })),
    ...addresses.map((ip) => ({ name: ip, ip })),
  ]);

export function observables(subject: Subject): object[] | undefined {
  const ofType = (type_id: number, ...values: (string | undefined)[]): object[] =>
    values.filter(Boolean).map((value) => ({ type_id, value }));
  return listOrNone([
    ...ofType(OBSERVABLE.userName, subject.userName),
    ...ofType(OBSERVABLE.email, emailOf(subject)),
    ...ofType(OBSERVABLE.url, subject.url),
    ...ofType(OBSERVABLE.fileName, subject.fileName),
    ...ofType(OBSERVABLE.cveId, subject.cveId),
    ...ofType(OBSERVABLE.hostname, subject.victimSite),
    ...subject.hosts.flatMap((host) => ofType(OBSERVABLE.hostname, host)),
    ...subject.addresses.flatMap((address) => ofType(OBSERVABLE.address, address)),
  ]);
}
