// Valid requests for each read operation, with inputs that are found in the account itself.
import { type Operation, type Parameter, requiredParameters } from "@threat-intel/model";
import { type ApiRequest, isSuccess } from "../http/exchange.ts";
import type { Session } from "../http/session.ts";
import { asParameter, fieldOf, recordsIn } from "../json.ts";
import { fieldCensusOf } from "./field-census.ts";
import {
  type Input,
  InputFinder,
  inputName,
  ORIGINS,
  type Origin,
  sourceField,
  sourceOf,
  withPrefix,
} from "./inputs.ts";
import { type ListWalk, walk } from "./walk.ts";

export interface ValidRequests {
  origin: Origin;
  requests: [ApiRequest, ...ApiRequest[]];
}

/** One valid request, followed to the end of its list. */
export interface Read extends ListWalk {
  origin: Origin;
}

const finderOf = (session: Session, source: Operation, parameter: Parameter): InputFinder =>
  session.once(`input ${source.id} ${inputName(parameter)}`, () => new InputFinder(source, parameter));

/** The finders of all inputs that come from this operation's records. */
function findersFedBy(session: Session, source: Operation): InputFinder[] {
  const parameters = session.model.operations
    .flatMap(requiredParameters)
    .filter(({ valueFrom }) => valueFrom?.operationId === source.id);
  return [...new Set(parameters.map((parameter) => finderOf(session, source, parameter)))];
}

async function findInput(session: Session, parameter: Parameter): Promise<Input> {
  const supplied = parameter.constant ?? session.settings.inputs[inputName(parameter)];
  if (supplied) return { origin: "supplied", values: [supplied] };
  const source = sourceOf(session.model, parameter);
  if (source) await readsOf(session, source);
  const found = source && finderOf(session, source, parameter).input();
  return found ?? { origin: "example", values: [String(parameter.example)] };
}

async function buildRequests(session: Session, operation: Operation): Promise<ValidRequests> {
  const inputs = await Promise.all(
    requiredParameters(operation).map(async (parameter) => ({
      name: parameter.name,
      ...(await findInput(session, parameter)),
    })),
  );
  const origin = ORIGINS.find((each) => inputs.some((input) => input.origin === each)) ?? "none-needed";
  const requestAt = (index: number): ApiRequest => ({
    operation,
    params: Object.fromEntries(inputs.map(({ name, values }) => [name, values[index % values.length] ?? ""])),
    body: operation.requestBody?.examples[0],
    purpose: origin === "example" ? "unstated" : undefined,
  });
  const count = Math.max(1, ...inputs.map(({ values }) => values.length));
  const others = Array.from({ length: count - 1 }, (_, index) => requestAt(index + 1));
  return { origin, requests: [requestAt(0), ...others] };
}

/** Up to five requests that should succeed. If the account has no input, one made from the contract's examples. */
export const validRequests = (session: Session, operation: Operation): Promise<ValidRequests> =>
  session.once(`requests ${operation.id}`, () => buildRequests(session, operation));

export async function firstValidRequest(session: Session, operation: Operation): Promise<ApiRequest> {
  return (await validRequests(session, operation)).requests[0];
}

async function readAll(session: Session, operation: Operation): Promise<Read[]> {
  const { origin, requests } = await validRequests(session, operation);
  const finders = findersFedBy(session, operation);
  const onBody = (request: ApiRequest, body: unknown): void => {
    for (const finder of finders) finder.add(recordsIn(operation, body));
    if (origin !== "example") fieldCensusOf(session).add(request, body);
  };
  const read = async (request: ApiRequest): Promise<Read> => ({
    ...(await walk(session, request, (body) => onBody(request, body))),
    origin,
  });
  const isDetail = operation.parameters.some((parameter) => parameter.in === "path");
  const hasStatedFields = Object.keys(operation.success.statedRecord.properties ?? {}).length > 0;
  if (isDetail || hasStatedFields) return Promise.all(requests.map(read));
  const reads: Read[] = [];
  for (const request of requests) {
    const latest = await read(request);
    reads.push(latest);
    if (operation.isList ? latest.recordCount > 0 : isSuccess(latest.first)) break;
  }
  return reads;
}

/** A detail, or a list with stated fields, is read with every input. Others are tried until one gives something. */
export const readsOf = (session: Session, operation: Operation): Promise<Read[]> =>
  session.once(`reads ${operation.id}`, () => readAll(session, operation));

async function isValueListed(session: Session, parameter: Parameter, value?: string): Promise<boolean> {
  const source = sourceOf(session.model, parameter);
  if (!source) return false;
  const hasValue = (record: unknown): boolean =>
    withPrefix(parameter, asParameter(fieldOf(record, sourceField(parameter))) ?? "") === value;
  let isListed = false;
  const search = (body: unknown): void => {
    isListed ||= recordsIn(source, body).some(hasValue);
  };
  const { requests } = await validRequests(session, source);
  await Promise.all(requests.map((request) => walk(session, request, search)));
  return isListed;
}

/** Whether the request's inputs are still in the account. Someone may have removed one since it was listed. */
export async function isStillListed(session: Session, { operation, params }: ApiRequest): Promise<boolean> {
  for (const parameter of requiredParameters(operation)) {
    if (!(await isValueListed(session, parameter, params?.[parameter.name]))) return false;
  }
  return true;
}
