import { randomUUID } from "node:crypto";
import express, { type Express, Router } from "express";
import { authenticate } from "./auth.ts";
import type { Database } from "./database.ts";
import { ENTRY_KINDS } from "./entry-kinds.ts";
import { notFound, sendError } from "./errors.ts";
import { dataleakRoutes } from "./routes/dataleaks.ts";
import { entryRoutes } from "./routes/entries.ts";
import { exposureRoutes } from "./routes/exposure.ts";
import { groupRoutes } from "./routes/groups.ts";
import { ransomwareRoutes } from "./routes/ransomware.ts";

export function createApp(db: Database, quota: number): Express {
  const api = Router().use(authenticate(db), express.json());
  for (const kind of ENTRY_KINDS) api.use(`/watchlists/${kind.path}`, entryRoutes(db, kind, quota));
  api.use("/watchlists", groupRoutes(db));
  api.use("/dataleaks", dataleakRoutes(db));
  api.use("/exposure", exposureRoutes(db));
  api.use("/ransom", ransomwareRoutes(db));

  return express()
    .disable("x-powered-by")
    .use((_request, response, next) => {
      response.set("X-Correlation-Id", randomUUID());
      next();
    })
    .get("/health", (_request, response) => {
      response.json({ healthy: true, version: "2.0.0" });
    })
    .use("/api/v1", api)
    .use(() => notFound("route"))
    .use(sendError);
}
