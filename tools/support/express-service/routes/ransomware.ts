import { Router } from "express";
import { z } from "zod";
import type { Database } from "../database.ts";
import { notFound } from "../errors.ts";
import { readPage } from "../paging.ts";

const countryFilter = z.object({ country: z.string().length(2).toUpperCase().nullable().default(null) });

const IN_COUNTRY = "WHERE :country IS NULL OR country = :country";

const GROUPS = `
  SELECT id, name, first_seen, (SELECT count(*) FROM ransom_victims WHERE group_id = ransom_groups.id) AS victim_count
  FROM ransom_groups`;

const VICTIMS = `
  SELECT ransom_victims.id, organisation, name AS claimed_by, country, sector, posted_at
  FROM ransom_victims JOIN ransom_groups ON ransom_groups.id = group_id ${IN_COUNTRY}
  ORDER BY posted_at DESC, ransom_victims.id`;

const COUNTRIES = `
  SELECT country, count(*) AS victim_count FROM ransom_victims ${IN_COUNTRY}
  GROUP BY country ORDER BY victim_count DESC, country`;

const STATISTICS = `
  SELECT count(*) AS victim_count, count(DISTINCT group_id) AS active_groups, max(posted_at) AS last_posted_at
  FROM ransom_victims ${IN_COUNTRY}`;

export function ransomwareRoutes(db: Database): Router {
  const router = Router();

  router.post("/stats", ({ body }, response) => {
    response.json({ data: db.first(STATISTICS, countryFilter.parse(body)) });
  });

  router.get("/groups", ({ query }, response) => {
    response.json(readPage(db, query, `${GROUPS} ORDER BY name`, {}));
  });

  router.get("/groups/:id", ({ params: { id } }, response) => {
    response.json({ data: db.first(`${GROUPS} WHERE id = :id`, { id }) ?? notFound("ransomware group") });
  });

  router.get("/victims", ({ query }, response) => {
    response.json(readPage(db, query, VICTIMS, countryFilter.parse(query)));
  });

  router.get("/country/victims", ({ query }, response) => {
    response.json(readPage(db, query, COUNTRIES, countryFilter.parse(query)));
  });

  return router;
}
