import { z } from "zod";

export const text = z.string().trim().min(1).max(120);
export const hostName = z.string().trim().toLowerCase().regex(z.regexes.domain, "Must be a host name");
export const ipAddress = z.union([z.ipv4(), z.ipv6()], "Must be an IP address");
export const bin = z.string().regex(/^[2-6]\d{5,7}$/, "Must be 6 to 8 digits, the first from 2 to 6");

/** As it comes in a path or a query. */
export const positiveInteger = z.coerce.number().int().positive();

export function idBatch<Id extends z.ZodType>(id: Id) {
  return z.object({ ids: z.array(id).min(1).max(100) });
}
