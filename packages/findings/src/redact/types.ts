// The redactor as users see it. It names no type of the model, which is private.

export interface RedactorOptions {
  /** Under one key, equal secrets get equal fingerprints. By default it is random, and lasts as long as the redactor. */
  key?: string;
  /** Further fields to treat as secrets, at any depth and in any spelling. */
  redactFields?: readonly string[];
  /** Fields to leave exactly as they are. */
  keepFields?: readonly string[];
  /** A number under one of these BINs is masked even if it has no known issuer or a wrong check digit. */
  watchedBins?: readonly string[];
}

export interface Redactor {
  /**
   * Gives the record without its secrets, and leaves the original as it is. `source` says where the record is
   * from: a dataset, a client method or an operation id. Without it, the record is treated as leaked data.
   */
  redact<Value>(record: Value, source?: string): Value;
  /** What may have been missed in the records so far. */
  warnings(): RedactionWarning[];
}

export type RedactionWarning =
  /** No record had a field that was named as a secret. */
  | { reason: "unmatched-field"; field: string; message: string }
  /** Credentials came, and none of their fields was recognised as a secret. */
  | { reason: "no-secret-recognized"; fields: string[]; message: string }
  /** Raw text in these fields was replaced whole, since it may hold a password. */
  | { reason: "withheld-text"; fields: string[]; message: string }
  /** No profile describes the credentials, and nothing explains the text that these fields were left with. */
  | { reason: "unexplained-text"; fields: string[]; message: string };
