// Reads a profile's file, for this package and for the `threat-intel` command.
import { statSync } from "node:fs";
import { applyProfile, type Model, type Profile, ProfileError } from "@threat-intel/model";
import { contractModel } from "@threat-intel/model/contract";
import { InputError } from "@threat-intel/node-io/errors";
import { labelOf, MEBIBYTE, readJsonFile } from "@threat-intel/node-io/files";

/** The model, fitted to the server that a profile's file describes. The profile itself is its `profile`. */
export async function modelWithProfile(model: Model, file: string): Promise<Model> {
  const profile = await readJsonFile(file, { maxBytes: 4 * MEBIBYTE });
  try {
    return applyProfile(model, profile);
  } catch (error) {
    throw error instanceof ProfileError ? new InputError(`${labelOf(file)}: ${error.message}`) : error;
  }
}

/** A file with a mistake is refused, not replaced: the rest of it may be hours of work. */
export async function existingProfile(model: Model, file: string): Promise<Profile | undefined> {
  const stats = statSync(file, { throwIfNoEntry: false, bigint: true });
  return stats?.isFile() && stats.size > 0 ? (await modelWithProfile(model, file)).profile : undefined;
}

/** The contract's model, fitted to a profile if there is one: the object, or else the file. */
export async function loadModel(
  profile?: object,
  file = process.env.THREAT_INTEL_PROFILE?.trim(),
): Promise<Model> {
  const model = contractModel();
  return profile === undefined && file ? modelWithProfile(model, file) : applyProfile(model, profile);
}
