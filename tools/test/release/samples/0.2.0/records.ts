// Compiles only with the declarations that `profile types` makes of profile.json.
import type { Client } from "@threat-intel/client";

export async function firstLogin(ti: Client): Promise<[string, string | null] | undefined> {
  for await (const leak of ti.dataleaks.credentials({ domain: "example.com" })) return [leak.who, leak.word];
}
