import type { Database } from "../database.ts";
import { COUNTRIES, cycle, range, timestamp } from "./samples.ts";

const GROUPS = ["Ash", "Iron", "Pale", "Rust", "Salt", "Void"].flatMap((first) =>
  ["Adder", "Heron", "Lynx", "Moth", "Wasp"].map((second) => first + second),
);
const SECTORS = ["Logistics", "Health", "Legal", "Energy"];

export function seedRansomware(db: Database): void {
  const groupIds = GROUPS.map((name, index) =>
    db.insert("ransom_groups", { name, first_seen: `${2019 + (index % 6)}-03-01` }),
  );

  for (const index of range(230)) {
    const sector = cycle(SECTORS, index);
    db.insert("ransom_victims", {
      group_id: cycle(groupIds, index),
      organisation: `Example ${sector} ${index + 1}`,
      country: cycle(COUNTRIES, index),
      sector,
      posted_at: timestamp(index),
    });
  }
}
