import { randomUUID } from "node:crypto";
import { Router } from "express";
import { z } from "zod";
import type { Database } from "../database.ts";
import { ENTRY_KINDS } from "../entry-kinds.ts";
import { notFound } from "../errors.ts";
import { idBatch, text } from "../fields.ts";
import { countEntries } from "./entries.ts";

const groupBody = z.object({ name: text });
const deleteBody = idBatch(z.string());

const GROUPS = `
  SELECT id, name, workspace_id AS entrepriseid, created_by AS userid
  FROM live_watchlists WHERE workspace_id = :workspace`;

export function groupRoutes(db: Database): Router {
  const router = Router();
  const find = (workspace: number, id: string) =>
    db.first(`${GROUPS} AND id = :id`, { workspace, id }) ?? notFound("watchlist");

  router.get("/", ({ caller }, response) => {
    response.json(db.all(`${GROUPS} ORDER BY name`, caller));
  });

  router.get("/stats", ({ caller: { workspace } }, response) => {
    response.json(
      Object.fromEntries(ENTRY_KINDS.map((kind) => [kind.plural, countEntries(db, workspace, kind)])),
    );
  });

  router.post("/create", ({ caller: { workspace, user }, body }, response) => {
    const { name } = groupBody.parse(body);
    const id = randomUUID();
    db.insert("watchlists", { id, name, workspace_id: workspace, created_by: user });
    response.status(201).json(find(workspace, id));
  });

  router.put("/:id", ({ caller: { workspace }, params: { id }, body }, response) => {
    const group = find(workspace, id);
    const { name } = groupBody.parse(body);
    db.run("UPDATE watchlists SET name = :name WHERE id = :id", { id, name });
    response.json({ ...group, name });
  });

  router.post("/delete", ({ caller: { workspace }, body }, response) => {
    const count = db.run(
      `UPDATE watchlists SET deleted_at = datetime()
       WHERE workspace_id = :workspace AND deleted_at IS NULL AND id IN (SELECT value FROM json_each(:ids))`,
      { workspace, ids: JSON.stringify(deleteBody.parse(body).ids) },
    );
    response.json({ data: { count } });
  });

  return router;
}
