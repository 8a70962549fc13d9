// The parts of the OpenAPI document that the site edits before Redoc gets it. Facts come from the model.
export interface OpenApiOperation {
  description?: string;
  responses: Record<string, { content?: Record<string, { example?: unknown }> }>;
  "x-codeSamples"?: { lang: string; label: string; source: string }[];
}

export interface OpenApiDocument {
  info: { title: string; description: string };
  servers: [{ url: string }];
  paths: Record<string, Record<string, OpenApiOperation>>;
  components: {
    responses?: Record<string, object>;
    securitySchemes: Record<string, { description?: string }>;
  };
  "x-tagGroups"?: { name: string; tags: string[] }[];
}
