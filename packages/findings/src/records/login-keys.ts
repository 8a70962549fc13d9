// Tells whether a login is one that was marked before.
import { createHash } from "node:crypto";
import type { Login, RecordFacts } from "../reading/facts.ts";
import { accountKey, bareAccount } from "../reading/spelling.ts";

const UNKNOWN = "";

const keyOf = ({ account = UNKNOWN }: Login, secret: string, site: string, device: string): string =>
  createHash("sha256")
    .update(JSON.stringify([accountKey(bareAccount(account)), secret, site, accountKey(device)]))
    .digest("hex")
    .slice(0, 32);

/** A log that names its malware and no device still comes from an infected one. */
const devicesIn = ({ device, malware = UNKNOWN }: RecordFacts): string[] =>
  device.length > 0 ? device : [malware];

const secretsOf = ({ password, hashes }: Login): string[] => {
  const secrets = password === undefined ? hashes : [password, ...hashes];
  return secrets.length > 0 ? secrets : [UNKNOWN];
};

/** All of these must be known for the record to say nothing new. */
export const keysNeeded = (facts: RecordFacts): string[] =>
  facts.logins.flatMap((login) =>
    devicesIn(facts).map((device) =>
      keyOf(login, secretsOf(login)[0] ?? UNKNOWN, login.site ?? UNKNOWN, device),
    ),
  );

/** Another dump may have the same login without its site or its device, or with only the hash of its password. */
export const keysKnown = (facts: RecordFacts): string[] =>
  facts.logins.flatMap((login) =>
    secretsOf(login).flatMap((secret) =>
      [...new Set([login.site ?? UNKNOWN, UNKNOWN])].flatMap((site) =>
        [...new Set([...devicesIn(facts), facts.malware ?? UNKNOWN, UNKNOWN])].map((device) =>
          keyOf(login, secret, site, device),
        ),
      ),
    ),
  );
