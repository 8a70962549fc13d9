import { Router } from "express";
import { z } from "zod";
import type { Database } from "../database.ts";
import type { EntryKind } from "../entry-kinds.ts";
import { HttpError, notFound, validationError } from "../errors.ts";
import { idBatch, positiveInteger, text } from "../fields.ts";

const listQuery = z.object({ watchlistid: z.string().optional() });
const entryPath = z.object({ id: positiveInteger });
const deleteBody = idBatch(z.int());

const OF_KIND = "workspace_id = :workspace AND kind = :kind";

export function countEntries(db: Database, workspace: number, kind: EntryKind): number {
  return db.count(`SELECT 1 FROM live_entries WHERE ${OF_KIND}`, { workspace, kind: kind.path });
}

export function entryRoutes(db: Database, entryKind: EntryKind, quota: number): Router {
  const { path: kind, field, plural, schema, hasQuota } = entryKind;
  const router = Router();
  const entryBody = z.object({ [field]: schema, watchlistid: text });
  const entries = `
    SELECT id, value AS "${field}", 'active' AS status, watchlist_id AS watchlistid,
      created_by AS added_by, created_at
    FROM live_entries WHERE ${OF_KIND}`;

  function find(workspace: number, id: number) {
    return db.first(`${entries} AND id = :id`, { workspace, kind, id }) ?? notFound("entry");
  }

  function readBody(workspace: number, body: unknown): { value: string; watchlistid: string } {
    const { [field]: value = "", watchlistid = "" } = entryBody.parse(body);
    const group = "SELECT 1 FROM live_watchlists WHERE id = :watchlistid AND workspace_id = :workspace";
    if (!db.first(group, { workspace, watchlistid })) {
      throw validationError({ watchlistid: ["Must be the id of one of your watchlists"] });
    }
    if (kind === "ransom" && !db.first("SELECT 1 FROM ransom_groups WHERE name = :value", { value })) {
      throw validationError({ group: ["Must be the name of a known ransomware group"] });
    }
    return { value, watchlistid };
  }

  router.get("/", ({ caller: { workspace }, query }, response) => {
    const { watchlistid = null } = listQuery.parse(query);
    const select = `${entries} AND (:watchlistid IS NULL OR watchlist_id = :watchlistid) ORDER BY id DESC`;
    response.json(db.all(select, { workspace, kind, watchlistid }));
  });

  router.post("/", ({ caller: { workspace, user }, body }, response) => {
    const { value, watchlistid } = readBody(workspace, body);
    if (hasQuota && countEntries(db, workspace, entryKind) >= quota) {
      throw new HttpError(409, {
        error: `quota_${plural}_reached`,
        message: `Your plan allows ${quota} ${plural}`,
      });
    }
    const row = { workspace_id: workspace, watchlist_id: watchlistid, kind, value, created_by: user };
    response.status(201).json(find(workspace, db.insert("entries", row)));
  });

  router.put("/:id", ({ caller: { workspace }, params, body }, response) => {
    const { id } = entryPath.parse(params);
    const entry = find(workspace, id);
    const { value, watchlistid } = readBody(workspace, body);
    db.run("UPDATE entries SET value = :value, watchlist_id = :watchlistid WHERE id = :id", {
      id,
      value,
      watchlistid,
    });
    response.json({ ...entry, [field]: value, watchlistid });
  });

  router.post("/delete", ({ caller: { workspace }, body }, response) => {
    const count = db.run(
      `UPDATE entries SET deleted_at = datetime()
       WHERE ${OF_KIND} AND deleted_at IS NULL AND id IN (SELECT value FROM json_each(:ids))`,
      { workspace, kind, ids: JSON.stringify(deleteBody.parse(body).ids) },
    );
    response.json({ success: true, count });
  });

  return router;
}
