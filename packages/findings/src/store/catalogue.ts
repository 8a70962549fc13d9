// The folder remembers the last catalogue of known exploited vulnerabilities that it was given.
import type { Catalogue } from "../describe/catalogue.ts";
import type { Database } from "./database.ts";
import { savePosition, storedPosition } from "./positions.ts";

const NAME = "known exploited vulnerabilities";

export const storedCatalogue = (store: Database): Catalogue | undefined => storedPosition(store, NAME);

export const saveCatalogue = (store: Database, catalogue: Catalogue): void =>
  savePosition(store, NAME, catalogue);
