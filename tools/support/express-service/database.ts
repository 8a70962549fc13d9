import Sqlite from "libsql";
import { SCHEMA } from "./schema.ts";

type Value = string | number | null;
export type Bindings = Record<string, Value>;
export type Row = Record<string, unknown>;

/** An in-memory SQLite database whose statements take named parameters, such as `:workspace`. */
export class Database {
  readonly #sqlite = new Sqlite(":memory:");
  readonly #statements = new Map<string, Sqlite.Statement>();

  constructor() {
    this.#sqlite.exec(SCHEMA);
  }

  all<T = Row>(sql: string, bindings: Bindings = {}): T[] {
    return this.#prepare(sql).all(bindings) as T[];
  }

  first<T = Row>(sql: string, bindings: Bindings = {}): T | undefined {
    return this.all<T>(sql, bindings)[0];
  }

  count(select: string, bindings: Bindings = {}): number {
    return this.first<{ total: number }>(`SELECT count(*) AS total FROM (${select})`, bindings)?.total ?? 0;
  }

  /** Returns the number of rows that changed. */
  run(sql: string, bindings: Bindings): number {
    return this.#prepare(sql).run(bindings).changes;
  }

  /** Returns the new row's id. */
  insert(table: string, row: Bindings): number {
    const columns = Object.keys(row);
    const sql = `INSERT INTO ${table} (${columns}) VALUES (${columns.map((column) => `:${column}`)})`;
    return Number(this.#prepare(sql).run(row).lastInsertRowid);
  }

  close(): void {
    this.#sqlite.close();
  }

  #prepare(sql: string): Sqlite.Statement {
    const statement = this.#statements.get(sql) ?? this.#sqlite.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
