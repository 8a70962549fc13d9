// Made-up ransomware activity. It is the same whatever the watchlists hold.
import { type JsonObject, operationById } from "@threat-intel/model";
import type { Account } from "../account/account.ts";
import { pick, seededRandom } from "../random.ts";
import { timestampOn } from "./dates.ts";
import { findRecord, GeneratedList, type RecordList, recordAt } from "./generated-list.ts";
import { COUNTRIES, ransomGroupIndex, ransomGroupName } from "./words.ts";

const SECTORS = ["health", "logistics", "retail", "energy", "finance", "education"];

function generatedGroups(account: Account): GeneratedList {
  const operation = operationById(account.model, "listRansomGroups");
  const random = seededRandom(account.seed, "ransomware groups");
  const groupAt = (index: number, date: string): JsonObject => ({
    id: String(index + 1),
    name: ransomGroupName(index),
    active: random(index, 1) % 4 > 0,
    created_at: timestampOn(date, random(index, 0)),
  });
  return new GeneratedList(account, operation, [{ idRange: 0, recordAt: groupAt }]);
}

export const ransomGroups = (account: Account): RecordList =>
  account.scenarioRecords.listRansomGroups ?? generatedGroups(account);

export function ransomGroupDetail(account: Account, id: string): JsonObject | undefined {
  const groups = ransomGroups(account);
  const found = findRecord(groups, "id", id, Number(id) - 1);
  // On a profile's server, the name may be all the id that a group has.
  return found ?? (account.model.profile && findRecord(groups, "name", id, ransomGroupIndex(id)));
}

/** The countries take turns. */
export function ransomVictims(account: Account): RecordList {
  const random = seededRandom(account.seed, "ransomware victims");
  const operation = operationById(account.model, "listRansomVictims");
  // The groups that the mock started with, so that replacing their list later leaves this one alone.
  const startingGroups = account.scenario.data?.records?.listRansomGroups as JsonObject[] | undefined;
  const groups = startingGroups ?? generatedGroups(account);
  const victimAt = (index: number, date: string): JsonObject => {
    const sector = pick(SECTORS, random(index, 1));
    // Only a group that is no younger than the victim.
    const group = recordAt(groups, random(index, 2) % Math.min(index + 1, groups.length));
    return {
      id: String(index + 1),
      name: `Example ${sector} company ${index + 1}`,
      website: `${sector}-${index + 1}.example`,
      country: pick(COUNTRIES, index),
      group_id: group?.id ?? null,
      group: group?.name ?? null,
      created_at: timestampOn(date, random(index, 0)),
    };
  };
  return (
    account.scenarioRecords.listRansomVictims ??
    new GeneratedList(account, operation, [{ idRange: 0, recordAt: victimAt }])
  );
}

export function ransomVictimsByCountry(account: Account): RecordList {
  const given = account.scenarioRecords.listRansomVictimsByCountry;
  if (given) return given;
  const victims = ransomVictims(account);
  if (!Array.isArray(victims)) return victims;
  return victims.toSorted((a, b) => String(a.country).localeCompare(String(b.country), "en"));
}
