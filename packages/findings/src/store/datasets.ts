import type { Field, Model } from "@threat-intel/model";
import type { Database } from "./database.ts";

export interface StoredDataset {
  name: string;
  /** When a run last read all of it. Null if none has. */
  readInFullAt: string | null;
}

/** The datasets that have been exported into the folder. */
export const storedDatasets = (store: Database): StoredDataset[] =>
  store.all("SELECT name, read_in_full_at AS readInFullAt FROM datasets ORDER BY rowid");

/** The contract's model, with each dataset's fields and roles as its last export knew them. */
export function storedModel(store: Database, model: Model): Model {
  const operations = model.operations.map((operation) => {
    const name = model.datasets.find(({ operationId }) => operationId === operation.id)?.name ?? null;
    const row = store.first<{ fields: string }>("SELECT fields FROM datasets WHERE name = :name", { name });
    return row
      ? { ...operation, dialect: { ...operation.dialect, fields: JSON.parse(row.fields) } }
      : operation;
  });
  return { ...model, operations };
}

export function storedRules<Rules>(store: Database, name: string): Rules | undefined {
  const row = store.first<{ rules: string }>("SELECT rules FROM datasets WHERE name = :name", { name });
  return row && JSON.parse(row.rules);
}

export function saveDataset(
  store: Database,
  name: string,
  fields: Record<string, Field>,
  rules: object,
): void {
  store.run(
    `INSERT INTO datasets (name, fields, rules) VALUES (:name, :fields, :rules)
     ON CONFLICT DO UPDATE SET fields = excluded.fields, rules = excluded.rules`,
    { name, fields: JSON.stringify(fields), rules: JSON.stringify(rules) },
  );
}
