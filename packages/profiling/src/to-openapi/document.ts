// Writes the contract as the server of a profile speaks it.
import type { Model } from "@threat-intel/model";
import { SchemaNames, usedComponents } from "./components.ts";
import { serverBody, serverParameters } from "./request.ts";
import { serverResponse } from "./response.ts";
import { resolved, type WrittenDocument } from "./written.ts";

/** These tell the toolkit where the contract has things, which is not where the server has them. */
const LAYOUT_EXTENSION = /^x-(envelope|entry-kinds|value-from|record-id)$/;

const ORIGIN =
  "This edition follows the profile of one server. What is marked `x-assumed` is still not known.";

/** `model` is that of `contractDocument`, with a profile applied. The result is plain JSON. */
export function documentFromProfile(contractDocument: object, model: Model): object {
  const contract: WrittenDocument = JSON.parse(JSON.stringify(contractDocument), (key, value) =>
    LAYOUT_EXTENSION.test(key) ? undefined : value,
  );
  const document = structuredClone(contract);
  const names = new SchemaNames();
  const conversion = { contract, model, names };
  for (const operation of model.operations) {
    const written = document.paths[operation.path]?.[operation.method.toLowerCase()];
    const success = written?.responses[operation.success.status];
    if (!written || !success) throw new Error(`The model is not of this document: ${operation.id} differs.`);
    const { parameters, requestBody, responses } = written;
    if (operation.envelope === "page")
      written.parameters = serverParameters(contract, operation, parameters ?? []);
    if (operation.envelope !== "delete") {
      if (requestBody && !operation.isRead)
        written.requestBody = serverBody(conversion, operation, requestBody);
      responses[operation.success.status] = serverResponse(
        conversion,
        operation,
        resolved(contract, success),
      );
    }
    // A profile does not say which it is, and a generated client takes a status that it does not know for an error.
    if (!operation.isRead && !operation.success.isStatusExact)
      responses[201] ??= responses[operation.success.status] ?? {};
  }
  Object.assign(document.components.schemas, Object.fromEntries(names.schemas));
  document.info.description += ` ${ORIGIN}`;
  return JSON.parse(JSON.stringify({ ...document, components: usedComponents(document) }));
}
