import profileShape from "../generated/profile-shape.json" with { type: "json" };
import { isObject, ownValue } from "../json.ts";
import type { Model, Outline } from "../model.ts";
import type { Profile } from "../profile-format.ts";
import { entryChanges } from "./apply-entries.ts";
import { applyOperation } from "./apply-operation.ts";
import { applyParameters } from "./apply-parameters.ts";
import { checkShape } from "./check-shape.ts";
import { ProfileError, unknownName } from "./error.ts";
import { LATEST_VERSION, laterFeatureIn } from "./version.ts";

function checkProfile(value: unknown, model: Outline): asserts value is Profile {
  if (typeof value === "string") throw new ProfileError([], "must be the parsed JSON, not a path or text.");
  // Before the shape, since a later version may have keys that this one does not know.
  if (isObject(value) && typeof value.version === "number" && value.version > LATEST_VERSION) {
    throw new ProfileError(
      ["version"],
      `is newer than this toolkit, which reads up to version ${LATEST_VERSION}. Upgrade the toolkit.`,
    );
  }
  checkShape(profileShape, value);
  const tooNew = (value as Profile).version === 1 && laterFeatureIn(value as Profile);
  if (tooNew) throw new ProfileError(tooNew, `needs "version": ${LATEST_VERSION}. Change the version.`);
  const known = {
    operations: model.operations.map(({ id }) => id),
    entries: model.entryKinds.map(({ name }) => name),
  };
  for (const section of ["operations", "entries"] as const) {
    const unknown = Object.keys((value as Profile)[section] ?? {}).find(
      (name) => !known[section].includes(name),
    );
    if (unknown !== undefined) throw unknownName([section], unknown, known[section]);
  }
}

/**
 * A copy of the contract's model whose dialects are those of the server that the profile describes.
 * With no profile it is the model itself. Throws a `ProfileError`.
 */
export function applyProfile<Applied extends Outline>(model: Applied, profile: unknown): Applied {
  if (profile === undefined) return model;
  checkProfile(profile, model);
  const operations = model.operations.map((operation) => {
    const dialect = { ...operation.dialect, ...entryChanges(operation, model, profile) };
    const renamed = { ...operation, dialect };
    const section = ownValue(profile.operations, operation.id);
    return section ? applyOperation(renamed, section) : renamed;
  });
  const applied = { ...model, operations, profile };
  // The client's outline has no parameters. It reads them from each operation's `profile`.
  return "datasets" in model ? { ...applied, ...applyParameters(applied as Outline as Model) } : applied;
}
