// A record's hashes. All are keyed, so that nobody can test a guessed password against the store or an output.
import { createHmac, createSecretKey } from "node:crypto";
import { fingerprinter, readFingerprint } from "../redact/fingerprint.ts";
import { canonicalJson } from "./canonical.ts";
import { comparableJson, type Ignored, ignoresNothing } from "./comparable.ts";

/** 128 bits, so that two records never share a hash by chance. */
const HEX_DIGITS = 32;

export interface RecordHashes {
  /** The `_id` of its raw line. It differs if anything differs but the order of the fields. */
  contentId: string;
  /** It differs only if the record has changed. */
  digest: string;
}

export interface Hasher {
  /** The function also gives the length of the record's JSON. */
  hasherIn(scope: string): (record: unknown) => RecordHashes & { length: number };
  /**
   * A stand-in for the digest that needs only the redacted record, which is all that the store has.
   * It is the same whichever fields were redacted, since it takes the fingerprint of every value.
   */
  estimatedDigest(redacted: unknown): string;
}

export function hasherFor(key: string, dataset: string, ignored: Ignored): Hasher {
  const secretKey = createSecretKey(key, "utf8");
  const hash = (text: string): string =>
    createHmac("sha256", secretKey).update(text).digest("hex").slice(0, HEX_DIGITS);
  const fingerprint = fingerprinter(key);
  const comparable = comparableJson(ignored);
  const fingerprinted = comparableJson(
    ignored,
    (value) => readFingerprint(value)?.fingerprint ?? fingerprint(String(value)),
  );

  return {
    hasherIn(scope) {
      const prefix = `${JSON.stringify([dataset, scope])}\n`;
      return (record) => {
        const canonical = canonicalJson(record);
        const contentId = hash(prefix + canonical);
        const isItsOwnComparable = ignoresNothing(ignored) && !canonical.includes("[");
        const digest = isItsOwnComparable ? contentId : hash(prefix + comparable(record));
        return { contentId, digest, length: canonical.length };
      };
    },
    estimatedDigest: (redacted) => hash(`estimate\n${fingerprinted(redacted)}`),
  };
}
