// Finds, in one pass over the leaked credentials, whose passwords to reset and which devices are infected.
import { counted } from "@threat-intel/text/counts";
import { byPriority } from "../finding.ts";
import { bareAccount } from "../reading/spelling.ts";
import type { Fingerprint } from "../redact/fingerprint.ts";
import { type ReusedPassword, ReusedPasswords, type Use } from "./reused-passwords.ts";
import {
  alphabetically,
  type Correlated,
  distinct,
  findingsNeeding,
  type Gap,
  type Need,
  type OpenFinding,
  type Rank,
  raise,
  type Source,
} from "./source.ts";

export interface LeakedAccount extends Rank {
  account: string;
  sites: string[];
  amount: number;
}

export interface InfectedDevice extends Rank {
  device: string;
  malware: string[];
  accounts: string[];
  amount: number;
}

export interface Leaks {
  leakedAccounts: Correlated<LeakedAccount>;
  infectedDevices: Correlated<InfectedDevice>;
  reusedPasswords: Correlated<ReusedPassword>;
}

export interface LeakContext {
  fingerprint: Fingerprint;
  isExecutive(account: string): boolean;
  /** It is an address at a watched domain. */
  isWatched(account: string): boolean;
}

const AN_ACCOUNT: Need = {
  roles: ["account"],
  isMetBy: ({ logins }) => logins.some(({ account }) => account),
};
const A_PASSWORD: Need = {
  roles: ["password"],
  isMetBy: ({ logins }) => logins.some(({ password, hashes }) => password ?? hashes[0]),
};

/** A hardware id, as opposed to the name that people know the device by. */
const DEVICE_ID = /^[{\da-f}-]{16,}$/i;

const nameOf = (account: string): string => bareAccount(account).toLowerCase();

function addAccount(accounts: Map<string, LeakedAccount>, use: Use): void {
  const { account, site, severity } = use;
  const entry = accounts.get(account) ?? { account, sites: [], severity, tags: [], amount: 0 };
  accounts.set(account, entry);
  raise(entry, use);
  if (site) entry.sites.push(site);
}

function addDevice(devices: Map<string, InfectedDevice>, finding: OpenFinding): void {
  const { device: names, malware, logins } = finding.facts;
  const device = names.find((name) => !DEVICE_ID.test(name)) ?? names[0];
  if (!device) return;
  const key = device.toLowerCase();
  const entry = devices.get(key) ?? {
    device,
    malware: [],
    accounts: [],
    severity: "unknown",
    tags: [],
    amount: 0,
  };
  devices.set(key, entry);
  raise(entry, finding);
  if (malware) entry.malware.push(malware);
  for (const { account } of logins) if (account) entry.accounts.push(nameOf(account));
}

/** Among equals, an employee comes before the relative who used the same device. */
function rankedAccounts(
  accounts: Iterable<LeakedAccount>,
  isWatched: LeakContext["isWatched"],
): LeakedAccount[] {
  const entries = Array.from(accounts, (entry) => {
    const sites = distinct(entry.sites);
    return { ...entry, sites, amount: sites.length, isOutsider: Number(!isWatched(entry.account)) };
  });
  return entries.sort(
    (a, b) => byPriority(a, b) || a.isOutsider - b.isOutsider || alphabetically(a.account, b.account),
  );
}

function rankedDevices(devices: Iterable<InfectedDevice>): InfectedDevice[] {
  const entries = Array.from(devices, (entry) => {
    const accounts = [...new Set(entry.accounts)];
    return { ...entry, accounts, malware: distinct(entry.malware), amount: accounts.length };
  });
  return entries.sort((a, b) => byPriority(a, b) || alphabetically(a.device, b.device));
}

export function leaks(credentials: Source, { fingerprint, isExecutive, isWatched }: LeakContext): Leaks {
  const { dataset } = credentials;
  const gaps: Gap[] = [];
  const accounts = new Map<string, LeakedAccount>();
  const devices = new Map<string, InfectedDevice>();
  const reuse = new ReusedPasswords(fingerprint);
  let ownerless = 0;

  for (const finding of findingsNeeding(credentials, [AN_ACCOUNT, A_PASSWORD], gaps)) {
    if (finding.isMarked) continue;
    addDevice(devices, finding);
    for (const login of finding.facts.logins) {
      const account = login.account && nameOf(login.account);
      if (!account) {
        if (login.password ?? login.hashes[0]) ownerless++;
        continue;
      }
      // An executive's device also holds the logins of other people.
      const tags = finding.tags.filter((tag) => tag !== "executive" || isExecutive(account));
      const use = { account, site: login.site, severity: finding.severity, tags };
      addAccount(accounts, use);
      reuse.add(use, login);
    }
  }
  if (ownerless > 0 && !gaps.some(({ role }) => role === "account")) {
    const message = `No one account stands beside ${counted(ownerless, "leaked password")}, so whose they are is not known.`;
    gaps.push({ dataset, role: "account", message });
  }
  const besidesPassword = gaps.filter(({ role }) => role !== "password");
  return {
    leakedAccounts: { entries: rankedAccounts(accounts.values(), isWatched), gaps: besidesPassword },
    infectedDevices: { entries: rankedDevices(devices.values()), gaps: besidesPassword },
    reusedPasswords: { entries: reuse.entries(), gaps: [...gaps, ...reuse.gaps(dataset)] },
  };
}
