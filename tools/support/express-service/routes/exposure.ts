import { Router } from "express";
import { z } from "zod";
import type { Database } from "../database.ts";
import { notFound } from "../errors.ts";
import { positiveInteger } from "../fields.ts";
import { readCountedPage } from "../paging.ts";
import { watchesDomain } from "../scope.ts";

const hostsQuery = z.object({ domainId: positiveInteger });

const IN_SCOPE = `WHERE ${watchesDomain("domain")}`;
const ON_HOST_IN_SCOPE = `JOIN hosts ON hosts.id = host_id ${IN_SCOPE}`;

const PLAIN_LISTS = {
  "/subdomains": `SELECT name AS input, domain AS root_domain FROM subdomains ${IN_SCOPE} ORDER BY name`,
  "/ports": `
    SELECT address, number AS port_number, 'tcp' AS transport, service
    FROM ports ${ON_HOST_IN_SCOPE} ORDER BY ports.id`,
  "/vulnerabilities": `
    SELECT vulnerabilities.id, name AS host, template AS template_name, severity, type
    FROM vulnerabilities ${ON_HOST_IN_SCOPE} ORDER BY vulnerabilities.id DESC`,
};

const HOSTS = "SELECT id AS host_id, name AS fqdn, address FROM hosts WHERE domain = :domain ORDER BY id";

const CVES = `
  SELECT cve_id, severity AS base_severity, 'confirmed' AS match_status,
    json_group_array(json_object('fqdn', name, 'address', address)) AS matched_assets
  FROM cves JOIN cve_matches ON cves.id = cve_id ${ON_HOST_IN_SCOPE} GROUP BY cve_id`;

type CveRow = { cve_id: string; matched_assets: string };

const toCve = (row: CveRow) => ({ ...row, matched_assets: JSON.parse(row.matched_assets) as unknown[] });

export function exposureRoutes(db: Database): Router {
  const router = Router();

  for (const [path, select] of Object.entries(PLAIN_LISTS)) {
    router.get(path, ({ caller, query }, response) => {
      response.json(readCountedPage(db, query, select, caller));
    });
  }

  router.get("/hosts", ({ caller: { workspace }, query }, response) => {
    const entry = db.first<{ domain: string }>(
      "SELECT value AS domain FROM live_entries WHERE workspace_id = :workspace AND kind = 'domain' AND id = :id",
      { workspace, id: hostsQuery.parse(query).domainId },
    );
    response.json(readCountedPage(db, query, HOSTS, entry ?? notFound("domain")));
  });

  router.get("/cves", ({ caller, query }, response) => {
    const { data, paging } = readCountedPage<CveRow>(db, query, `${CVES} ORDER BY cve_id DESC`, caller);
    response.json({ data: data.map(toCve), paging });
  });

  router.get("/cves/:id", ({ caller: { workspace }, params: { id } }, response) => {
    const row = db.first<CveRow>(`${CVES} HAVING cve_id = :id`, { workspace, id }) ?? notFound("CVE");
    const link = `https://cves.example/${row.cve_id}`;
    response.json({
      data: { ...toCve(row), link, references: [{ url: `${link}/advisory`, tag: "Vendor" }] },
    });
  });

  return router;
}
