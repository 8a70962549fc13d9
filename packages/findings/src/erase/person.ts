// The one person whom `forget` is about.
import { isObject } from "@threat-intel/model";
import { FindingsError } from "../errors.ts";
import type { DatasetContext } from "../reading/context.ts";
import { accountKey, asTyped } from "../reading/spelling.ts";
import { accountHash, type Erase, eraserFor, Forgotten } from "../records/forgotten.ts";
import { isRedacted } from "../redact/fingerprint.ts";

const MAX_ACCOUNT_LENGTH = 320;

export class Person {
  readonly account: string;
  readonly hash: string;
  readonly forgotten: Forgotten;
  /** A piece of the account that no escaping changes. */
  readonly #clue: string;

  constructor(key: string, typed: string) {
    this.account = accountKey(asTyped(typed));
    const words = this.account.split("@")[0]?.match(/[\p{L}\p{N}]+/gu) ?? [];
    if (
      words.length === 0 ||
      this.account.length > MAX_ACCOUNT_LENGTH ||
      /[*,;]|@.*[@ ]/.test(this.account) ||
      isRedacted(this.account)
    ) {
      throw new FindingsError("Name one account in full, such as bob@example.com.");
    }
    this.#clue = words.reduce((longest, word) => (word.length > longest.length ? word : longest));
    this.hash = accountHash(key, this.account);
    this.forgotten = new Forgotten(key, [this.hash]);
  }

  /** Rules out most text cheaply. */
  readonly mayBeIn = (text: string): boolean =>
    text.normalize("NFKC").toLowerCase().includes(this.#clue) || text.includes(this.hash);

  /** For JSON whose fields have no known roles. */
  readonly isAnywhereIn = (value: unknown): boolean => {
    if (typeof value === "string") return this.forgotten.has(value) || this.forgotten.isNamedIn(value);
    return (isObject(value) || Array.isArray(value)) && Object.values(value).some(this.isAnywhereIn);
  };

  eraserOf({ operation }: DatasetContext): Erase {
    return eraserFor(operation, this.forgotten);
  }
}
