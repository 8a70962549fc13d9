import type { RequestHandler } from "express";
import type { Database } from "./database.ts";
import { HttpError } from "./errors.ts";

type Caller = { workspace: number; user: string };

declare global {
  namespace Express {
    interface Request {
      caller: Caller;
    }
  }
}

export function authenticate(db: Database): RequestHandler {
  return (request, response, next) => {
    const key = /^Bearer +(\S+)$/i.exec(request.get("Authorization") ?? "")?.[1] ?? "";
    const caller = db.first<Caller>(
      "SELECT id AS workspace, user_id AS user FROM workspaces WHERE api_key = :key",
      { key },
    );
    if (!caller) {
      response.set("WWW-Authenticate", "Bearer");
      throw new HttpError(401, { error: "unauthorized", message: "A valid API key is required" });
    }
    request.caller = caller;
    next();
  };
}
