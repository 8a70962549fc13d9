// The contract as readers see it: with the guide, the samples and the labels on assumptions.
import type { Model, Operation } from "@threat-intel/model";
import { labelAssumptions } from "../assumptions/labels.ts";
import { code } from "../markup.ts";
import type { OpenApiDocument, OpenApiOperation } from "../openapi.ts";
import { guideOf } from "./guide.ts";
import { clientSample, commandSample, curlSample } from "./samples.ts";
import { hasStaleExample } from "./stale-examples.ts";

/** Redoc leaves out a tag that is in no group. */
function groupEveryTag({ "x-tagGroups": groups }: OpenApiDocument, { operations }: Model): void {
  if (!groups) return;
  const grouped = groups.flatMap(({ tags }) => tags);
  const others = new Set(operations.map(({ tag }) => tag).filter((tag) => !grouped.includes(tag)));
  if (others.size > 0) groups.push({ name: "Other", tags: [...others] });
}

function describe(operation: Operation): Partial<OpenApiOperation> {
  const names = `Operation id: ${code(operation.id)}<br>Client method: ${code(operation.clientMethod)}`;
  const command = `<pre>${code(commandSample(operation))}</pre>`;
  return {
    description: [operation.description, names, command].join("\n\n"),
    "x-codeSamples": [
      { lang: "Shell", label: "curl", source: curlSample(operation) },
      { lang: "JavaScript", label: "Client", source: clientSample(operation) },
    ],
  };
}

/** Redoc would show that an object is open as one more field in each. The guide says it once. */
const withoutOpenMarks = (key: string, value: unknown): unknown =>
  key === "additionalProperties" && value === true ? undefined : value;

export function documentForReaders(contractJson: string, model: Model): OpenApiDocument {
  const document: OpenApiDocument = JSON.parse(contractJson, withoutOpenMarks);
  document.info.description += `\n\n${guideOf(model, document)}`;
  labelAssumptions(document);
  groupEveryTag(document, model);
  for (const operation of model.operations) {
    const written = document.paths[operation.path]?.[operation.method.toLowerCase()];
    if (!written) continue;
    Object.assign(written, describe(operation));
    // Redoc then makes one from the schema.
    if (hasStaleExample(operation))
      delete written.responses[operation.success.status]?.content?.["application/json"]?.example;
  }
  return document;
}
