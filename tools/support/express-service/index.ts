// The service as an ordinary team would ship it, written from the specification alone. It shares nothing
// with the contract or the mock, and must not: its worth is that it fills the gaps in its own way.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { createApp } from "./app.ts";
import { Database } from "./database.ts";
import { countRecordsInScope, type RecordCounts, type Snapshot, takeSnapshot } from "./inspect.ts";
import { seedDataleaks } from "./seed/dataleaks.ts";
import { seedExposure } from "./seed/exposure.ts";
import { seedRansomware } from "./seed/ransomware.ts";
import { FIRST_WORKSPACE, SECOND_WORKSPACE, seedWorkspaces } from "./seed/workspaces.ts";

export interface ExpressServiceOptions {
  /** How many domains, how many keywords and how many BINs a workspace may watch. Default: 12. */
  quota?: number;
}

export interface ExpressService {
  url: string;
  /** The first workspace's key. */
  apiKey: string;
  /** The second workspace's key. */
  otherApiKey: string;
  /** Every leaked password that the service holds, in or out of scope. */
  passwords: string[];
  /** The groups and entries of both workspaces that are not deleted. */
  snapshot(): Snapshot;
  /** How many records of each kind the first workspace can list now. */
  recordsInScope(): RecordCounts;
  /** How many requests have arrived, refused ones too. */
  requestsServed(): number;
  close(): Promise<void>;
}

export async function startExpressService({
  quota = 12,
}: ExpressServiceOptions = {}): Promise<ExpressService> {
  const db = new Database();
  for (const seed of [seedWorkspaces, seedDataleaks, seedExposure, seedRansomware]) seed(db);

  let requests = 0;
  const server = createServer(createApp(db, quota)).on("request", () => requests++);
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    apiKey: FIRST_WORKSPACE.apiKey,
    otherApiKey: SECOND_WORKSPACE.apiKey,
    passwords: db.all<{ password: string }>("SELECT password FROM credentials").map((row) => row.password),
    snapshot: () => takeSnapshot(db),
    recordsInScope: () => countRecordsInScope(db, FIRST_WORKSPACE.id),
    requestsServed: () => requests,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
      db.close();
    },
  };
}
