// What takes the place of a secret.
import { createHmac, createSecretKey } from "node:crypto";

/** Stands for what may not be stored at all. A fingerprint of three digits would hide nothing. */
export const REMOVED = "redacted";

export const FINGERPRINT_PATTERN = String.raw`redacted:[\da-f]{16}`;
/** Follows the fingerprint of a password that the service had masked. Equal masks are not equal passwords. */
export const MASKED = " (masked)";
const ONLY_A_FINGERPRINT = new RegExp(String.raw`^(${FINGERPRINT_PATTERN})( \(masked\))?$`);
const ENDS_IN_FINGERPRINT = new RegExp(`(^| )${FINGERPRINT_PATTERN}$`);

export const isRedacted = (text: string): boolean => text === REMOVED || ONLY_A_FINGERPRINT.test(text);
export const isRedactedName = (name: string): boolean => ENDS_IN_FINGERPRINT.test(name);

/** Reads a redacted value. Undefined if it is anything but a fingerprint. */
export function readFingerprint(value: unknown): { fingerprint: string; isMasked: boolean } | undefined {
  const [, fingerprint, mark] = (typeof value === "string" && ONLY_A_FINGERPRINT.exec(value)) || [];
  return fingerprint ? { fingerprint, isMasked: mark !== undefined } : undefined;
}

export type Fingerprint = (secret: string) => string;

/** Fingerprints are stored in users' folders, so this must never change. What is already redacted stays. */
export function fingerprinter(key: string): Fingerprint {
  const secretKey = createSecretKey(key, "utf8");
  return (secret) => {
    if (isRedacted(secret)) return secret;
    const digest = createHmac("sha256", secretKey).update(`secret\n${secret}`).digest("hex");
    return `redacted:${digest.slice(0, 16)}`;
  };
}
