import type { ErrorRequestHandler } from "express";
import { ZodError } from "zod";

interface ErrorBody {
  error: string;
  message: string;
  /** The problems with each field. */
  details?: Record<string, string[]>;
}

export class HttpError extends Error {
  readonly status: number;
  readonly body: ErrorBody;

  constructor(status: number, body: ErrorBody) {
    super(body.message);
    this.status = status;
    this.body = body;
  }
}

export function notFound(what: string): never {
  throw new HttpError(404, { error: "not_found", message: `No such ${what}` });
}

export function validationError(details: Record<string, string[]>): HttpError {
  return new HttpError(400, { error: "validation_failed", message: "The request is not valid", details });
}

export const sendError: ErrorRequestHandler = (error, _request, response, _next) => {
  const { status, body } = toHttpError(error);
  response.status(status).json(body);
};

function toHttpError(error: Error & { code?: string; status?: number }): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof ZodError) return validationError(problemsByField(error));
  if (error.code === "SQLITE_CONSTRAINT_UNIQUE") {
    return new HttpError(409, { error: "already_exists", message: "The workspace already has this item" });
  }
  // Express gives a status to what it cannot read, such as broken JSON.
  if (error.status && error.status < 500) {
    return new HttpError(error.status, { error: "bad_request", message: "The request could not be read" });
  }
  console.error(error);
  return new HttpError(500, { error: "internal_error", message: "Something went wrong" });
}

function problemsByField({ issues }: ZodError): Record<string, string[]> {
  const problems: Record<string, string[]> = {};
  for (const { path, message } of issues) {
    const field = path.join(".") || "body";
    problems[field] = [...(problems[field] ?? []), message];
  }
  return problems;
}
