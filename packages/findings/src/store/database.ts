// The only file that knows the SQLite driver.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { messageOf } from "@threat-intel/node-io/errors";
import type Libsql from "libsql";
import { FindingsError } from "../errors.ts";

/** The driver aborts the process on a boolean or on `undefined`. */
type Value = string | number | null;
export type Parameters = Record<string, Value>;

/** Loaded on first use, so that the redactor and the other commands work where the driver has no binary. */
function loadDriver(): typeof Libsql {
  try {
    return createRequire(import.meta.url)("libsql");
  } catch (error) {
    const [cause] = messageOf(error).split("\n");
    throw new FindingsError(
      `The SQLite driver, libsql, has no binary that loads on ${process.platform} ${process.arch} (${cause}). Install again on this machine, without --omit=optional. Binaries exist for Linux (x64, arm64, arm), macOS (x64, arm64) and Windows (x64).`,
    );
  }
}

export class Database {
  readonly path: string;
  readonly #connection: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement>();

  /** `options` are those of an SQLite URI, such as `mode=ro`. */
  constructor(path: string, options = "mode=rw") {
    const Driver = loadDriver();
    this.path = path;
    this.#connection = new Driver(`${pathToFileURL(path).href}?${options}`);
  }

  /** Runs statements that take no parameters. */
  execute(sql: string): void {
    this.#connection.exec(sql);
  }

  /** Returns the number of rows that it changed. */
  run(sql: string, parameters: Parameters | Value[] = {}): number {
    return this.#prepare(sql).run(parameters).changes;
  }

  /** Returns the new row's id. */
  insert(sql: string, parameters: Parameters = {}): number {
    return Number(this.#prepare(sql).run(parameters).lastInsertRowid);
  }

  all<Row>(sql: string, parameters: Parameters = {}): Row[] {
    return this.#prepare(sql).all(parameters) as Row[];
  }

  first<Row>(sql: string, parameters: Parameters = {}): Row | undefined {
    return this.all<Row>(sql, parameters)[0];
  }

  /** The first column of the first row, for a query such as a count. */
  number(sql: string, parameters: Parameters = {}): number {
    return Number(Object.values(this.first<object>(sql, parameters) ?? {})[0] ?? 0);
  }

  /** Yields the rows one by one, so that memory does not grow with their number. */
  each<Row>(sql: string, parameters: Parameters = {}): Iterable<Row> {
    // A statement of its own, since two loops may be running the same query.
    return this.#connection.prepare(sql).iterate(parameters) as Iterable<Row>;
  }

  /**
   * Repeats a query that gives a limited number of rows whose `number` is above `:after`, in that order.
   * Between batches, the table may be changed.
   */
  *batches<Row extends { number: number }>(sql: string, parameters: Parameters): Generator<Row[]> {
    let after: number | undefined = 0;
    while (after !== undefined) {
      const rows: Row[] = this.all(sql, { ...parameters, after });
      if (rows.length > 0) yield rows;
      after = rows.at(-1)?.number;
    }
  }

  /** Starts a transaction, unless one is open. */
  begin(): void {
    if (!this.#connection.inTransaction) this.execute("BEGIN IMMEDIATE");
  }

  commit(): void {
    if (this.#connection.inTransaction) this.execute("COMMIT");
  }

  rollBack(): void {
    if (this.#connection.inTransaction) this.execute("ROLLBACK");
  }

  /** Drops what is not committed. */
  close(): void {
    // The driver keeps the file open until its statements are garbage collected, and any lock with it.
    this.rollBack();
    this.#statements.clear();
    this.#connection.close();
  }

  #prepare(sql: string): Libsql.Statement {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
