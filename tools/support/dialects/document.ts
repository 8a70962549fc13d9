// Judges an OpenAPI document with other people's tools, and against a server's real traffic. It knows no profile.
import { createConfig, lintFromString } from "@redocly/openapi-core";
import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";
import openapiTS, { astToString } from "openapi-typescript";
import type { Exchange } from "./messages.ts";

interface Part {
  $ref?: string;
  name?: string;
  headers?: object;
  content?: Record<string, { schema: object }>;
}

interface Operation {
  operationId: string;
  parameters?: Part[];
  requestBody?: Part;
  responses: Record<string, Part>;
}

const config = await createConfig({ extends: ["recommended-strict"] });

async function toolProblems(source: string): Promise<string[]> {
  const lint = await lintFromString({ source, config });
  const types = await openapiTS(JSON.parse(source), { silent: true }).then(astToString, String);
  return [
    ...lint.map(({ ruleId, message, location }) => `${ruleId} at ${location[0]?.pointer}: ${message}`),
    ...(types.includes("export interface operations") ? [] : [`openapi-typescript: ${types}`]),
  ];
}

class TrafficJudge {
  readonly #ajv = new Ajv2020({ strict: false, inlineRefs: false, code: { optimize: false } });
  readonly #paths: Record<string, Record<string, Operation>>;
  readonly #components: Record<string, Record<string, Part>>;

  constructor(source: string) {
    // So that a schema which is compiled on its own still finds the components.
    const document = JSON.parse(source.replace(/"\$ref": ?"#/g, '"$ref": "document#'));
    [this.#paths, this.#components] = [document.paths, document.components];
    formats.default(this.#ajv).addSchema({ components: this.#components }, "document", undefined, false);
  }

  responseProblems(exchange: Exchange): string[] {
    const { operationId, responses } = this.#operationOf(exchange);
    const { url, status, text, headers } = exchange;
    const response = this.#resolved(responses[status] ?? (status >= 400 ? responses.default : undefined));
    const problems = this.#bodyProblems(response, JSON.parse(text));
    // A link to another origin is a trap, which no client should be told to follow.
    if (headers.link?.includes(`<${url.origin}/`) && !("link" in (response.headers ?? {})))
      problems.push("its Link header is not described");
    return problems.map((problem) => `${operationId}, ${status}: ${problem}`);
  }

  /** A link that the server gave may have any parameter. */
  requestProblems(exchange: Exchange, links: URL[]): string[] {
    const { operationId, parameters = [], requestBody } = this.#operationOf(exchange);
    const { url, body } = exchange;
    const declared = parameters.map((parameter) => this.#resolved(parameter));
    const isFromLink = (name: string): boolean =>
      links.some(
        (link) =>
          link.pathname === url.pathname && link.searchParams.get(name) === url.searchParams.get(name),
      );
    const unknown = [...url.searchParams.keys()].filter(
      (sent) => !declared.some(({ name }) => name === sent) && !isFromLink(sent),
    );
    return [
      ...unknown.map((name) => `the parameter ${name} is not described`),
      ...(requestBody ? this.#bodyProblems(requestBody, body) : []),
    ].map((problem) => `${operationId}, request: ${problem}`);
  }

  #operationOf({ method, url: { pathname } }: Exchange): Operation {
    const item = this.#paths[pathname] ?? this.#paths[pathname.replace(/[^/]+$/, "{id}")];
    return item?.[method.toLowerCase()] ?? { operationId: `${method} ${pathname}`, responses: {} };
  }

  #resolved(part: Part = {}): Part {
    const [section = "", name = ""] = part.$ref?.split("/").slice(-2) ?? [];
    return this.#components[section]?.[name] ?? part;
  }

  #bodyProblems({ content }: Part, body: unknown): string[] {
    const schema = content?.["application/json"]?.schema;
    if (!schema) return ["it is not described"];
    return this.#ajv.validate(schema, body) ? [] : [this.#ajv.errorsText().replace(/\/\d+/g, "[]")];
  }
}

/** Every response in `all` must fit the document, and every request in `sound` that the server accepted. */
export async function documentProblems(
  source: string,
  all: Exchange[],
  sound: Exchange[],
): Promise<string[]> {
  const judge = new TrafficJudge(source);
  const links = all.flatMap(({ url, text, headers }) =>
    (`${text}${headers.link}`.match(/\/api\/[^"<>]+/g) ?? []).map((link) => new URL(link, url)),
  );
  const problems = [
    ...(await toolProblems(source)),
    ...all.flatMap((exchange) => judge.responseProblems(exchange)),
    ...sound
      .filter(({ status }) => status < 300)
      .flatMap((exchange) => judge.requestProblems(exchange, links)),
  ];
  return [...new Set(problems)];
}
