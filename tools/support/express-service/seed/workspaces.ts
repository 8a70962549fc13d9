import type { Database } from "../database.ts";

export const FIRST_WORKSPACE = {
  id: 1,
  apiKey: "example-key-of-the-harbour-workspace",
  user: "usr_harbour",
  group: { id: "3f0c6a52-8d1e-4b7a-9c44-5e2b7d90a1f3", name: "Production" },
  entries: {
    assets: ["192.0.2.10", "192.0.2.11"],
    domain: ["harbour.example", "harbourpay.example"],
    bin: ["411111", "55555544"],
    executive: ["Ines Duarte", "Tomás Okafor"],
    keyword: ["harbour", "harbour pay", "project lighthouse"],
    ransom: ["AshAdder", "IronHeron"],
  },
};

export const SECOND_WORKSPACE = {
  id: 2,
  apiKey: "example-key-of-the-quarry-workspace",
  user: "usr_quarry",
  group: { id: "b7e41d09-26c3-4f58-8a1b-c90d3e6f7254", name: "Default" },
  entries: { domain: ["quarry.example"], bin: ["601111"], keyword: ["quarry"] },
};

export function seedWorkspaces(db: Database): void {
  for (const { id, apiKey, user, group, entries } of [FIRST_WORKSPACE, SECOND_WORKSPACE]) {
    const owner = { workspace_id: id, created_by: user };
    db.insert("workspaces", { id, api_key: apiKey, user_id: user });
    db.insert("watchlists", { ...owner, ...group });
    for (const [kind, values] of Object.entries(entries)) {
      for (const value of values) db.insert("entries", { ...owner, watchlist_id: group.id, kind, value });
    }
  }
}
