import type { JsonObject, Operation } from "@threat-intel/model";
import type { Account } from "../account/account.ts";
import type { MockRequest } from "../http/message.ts";
import type { Scope } from "../records/scenario-records.ts";
import type { ParameterValues } from "./request.ts";

/** A request that has a valid key, parameters and body, and is in scope. */
export interface Call {
  account: Account;
  operation: Operation;
  request: MockRequest;
  /** These two have the contract's names, whatever the profile. */
  parameters: ParameterValues;
  body: JsonObject;
  scope: Scope;
}

export const exampleOf = ({ responses, success }: Operation): unknown =>
  responses[success.status]?.examples[0];
