// Apart from the index, so that the client can use the model's code without carrying the whole contract.
import document from "@threat-intel/contract/openapi.json" with { type: "json" };
import type { Model } from "./model.ts";
import { readModel } from "./read/model.ts";

/** The OpenAPI document that the model is read from. */
export const contractDocument: object = document;

let model: Model | undefined;

/** The model of the contract that this package was built with. Call it at an entry point, and pass it on. */
export function contractModel(): Model {
  model ??= readModel(document);
  return model;
}
