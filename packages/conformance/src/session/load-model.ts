import { applyProfile, type Model, ProfileError } from "@threat-intel/model";
import { contractModel } from "@threat-intel/model/contract";
import { labelOf, MEBIBYTE, readJsonFile } from "@threat-intel/node-io/files";
import { CannotRunError } from "../errors.ts";

const MAX_PROFILE_BYTES = 4 * MEBIBYTE;

function fitted(profile: unknown, label: string): Model {
  try {
    return applyProfile(contractModel(), profile);
  } catch (error) {
    throw error instanceof ProfileError ? new CannotRunError(label + error.message) : error;
  }
}

/** The contract's model, fitted to a profile if there is one: the object, or else the file. */
export async function loadModel(
  profile?: object,
  file = process.env.THREAT_INTEL_PROFILE?.trim(),
): Promise<Model> {
  if (profile !== undefined || !file) return fitted(profile, "");
  return fitted(await readJsonFile(file, { maxBytes: MAX_PROFILE_BYTES }), `${labelOf(file)}: `);
}
