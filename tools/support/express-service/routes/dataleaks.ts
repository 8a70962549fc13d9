import { type Request, Router } from "express";
import { z } from "zod";
import type { Database } from "../database.ts";
import { notFound } from "../errors.ts";
import { bin, hostName, text } from "../fields.ts";
import { readPage } from "../paging.ts";
import {
  outOfScope,
  requireBinInScope,
  requireDomainInScope,
  watchesBinOf,
  watchesDomain,
} from "../scope.ts";

const domainQuery = z.object({ domain: hostName });
const emailQuery = z.object({ email: z.email().toLowerCase() });
const binQuery = z.object({ bin });
const personQuery = z.object({ id: text });
const sinceQuery = z.object({ since: z.iso.date().default("1970-01-01") });

const credentialsBy = (column: "domain" | "email") => `
  SELECT credentials.id, person_id AS victim_id, email AS login, password, login_url, stealer, found_at
  FROM credentials JOIN people ON people.id = person_id
  WHERE ${column} = :${column} AND found_at >= :since ORDER BY found_at DESC, credentials.id`;

const DOCUMENTS = `
  SELECT id, file_name, bytes, found_at FROM documents
  WHERE domain = :domain AND found_at >= :since ORDER BY found_at DESC, id`;

// The mask is applied here, so that a whole number never leaves the database.
const CARDS = `
  SELECT cards.id AS cardid, person_id AS userid, upper(full_name) AS nameoncard,
    substr(number, 1, 8) || substr('XXXXXXX', 1, length(number) - 12) || substr(number, -4) AS cardnumber,
    expiry AS expirydate, bank AS bank_name, brand, country AS countrycode, found_at AS created_at
  FROM cards JOIN people ON people.id = person_id
  WHERE number LIKE :bin || '%' ORDER BY found_at DESC, cards.id`;

const STATISTICS = `
  SELECT :domain AS domain, count(*) AS credential_count, count(DISTINCT person_id) AS victim_count,
    (SELECT count(*) FROM documents WHERE domain = :domain) AS document_count, max(found_at) AS last_found_at
  FROM credentials JOIN people ON people.id = person_id WHERE domain = :domain`;

const PERSON_IN_SCOPE = `
  SELECT 1 FROM people LEFT JOIN cards ON people.id = person_id
  WHERE people.id = :id AND (${watchesDomain("domain")} OR ${watchesBinOf("number")})`;

export function dataleakRoutes(db: Database): Router {
  const router = Router();

  function scopedDomain({ caller, query }: Request): { domain: string; since: string } {
    const { domain } = domainQuery.parse(query);
    requireDomainInScope(db, caller.workspace, domain);
    return { domain, ...sinceQuery.parse(query) };
  }

  router.get("/credentials", (request, response) => {
    response.json(readPage(db, request.query, credentialsBy("domain"), scopedDomain(request)));
  });

  router.get("/credentials/email", ({ caller, query }, response) => {
    const { email } = emailQuery.parse(query);
    requireDomainInScope(db, caller.workspace, email.slice(email.indexOf("@") + 1));
    response.json(readPage(db, query, credentialsBy("email"), { email, ...sinceQuery.parse(query) }));
  });

  router.get("/documents", (request, response) => {
    response.json(readPage(db, request.query, DOCUMENTS, scopedDomain(request)));
  });

  router.get("/paymentcards/bins", ({ caller, query }, response) => {
    const { bin } = binQuery.parse(query);
    requireBinInScope(db, caller.workspace, bin);
    response.json(readPage(db, query, CARDS, { bin }));
  });

  router.get("/stats", (request, response) => {
    response.json({ data: db.first(STATISTICS, scopedDomain(request)) });
  });

  router.get("/user", ({ caller: { workspace }, query }, response) => {
    const { id } = personQuery.parse(query);
    const person = db.first("SELECT id, full_name, email, country FROM people WHERE id = :id", { id });
    if (!person) notFound("victim");
    if (!db.first(PERSON_IN_SCOPE, { workspace, id })) outOfScope("victim");
    response.json({ data: person });
  });

  return router;
}
