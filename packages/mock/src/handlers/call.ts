import type { Account } from "../account.ts";
import type { Fields, Operation } from "../contract.ts";
import type { Parameters } from "../request.ts";

/** A request that is authorised, valid and in scope. */
export interface Call {
  account: Account;
  operation: Operation;
  parameters: Parameters;
  body: Fields;
}
