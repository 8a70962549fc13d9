import { hash } from "node:crypto";

/** The length of a record's id: 128 bits, so that chance collisions are out of the question. */
export const ID_BYTES = 16;

const BLOCK = 64;

/**
 * HMAC-SHA-256 (RFC 2104) in hex, under a key of at most 64 ASCII characters.
 * Two one-shot hashes take half the time of `createHmac`, and an export makes one for each record.
 */
export function hmacWith(key: string): (message: string) => string {
  const padded = (mask: number): Uint8Array =>
    Buffer.from(key.padEnd(BLOCK, "\0")).map((byte) => byte ^ mask);
  const inner = Buffer.from(padded(0x36)).toString();
  const outer = Buffer.concat([padded(0x5c)], BLOCK + 32);
  return (message) => {
    outer.write(hash("sha256", inner + message, "binary"), BLOCK, "binary");
    return hash("sha256", outer, "hex");
  };
}
