// Where things are in an export folder.
import { join } from "node:path";

/** What the folder remembers. A log shipper must leave it alone. */
export const stateFolder = (folder: string): string => join(folder, ".threat-intel");

export const statePath = (folder: string): string => join(stateFolder(folder), "state.json");

export const storePath = (folder: string): string => join(stateFolder(folder), "findings.sqlite");

export const outagesPath = (folder: string): string => join(stateFolder(folder), "outages.json");
