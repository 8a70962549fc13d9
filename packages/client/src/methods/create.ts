// Builds a method for each operation of an outline.
import { withValueAt } from "@threat-intel/model";
import { type Call, outgoingOf, readArguments } from "../calls/arguments.ts";
import { readResult } from "../calls/result.ts";
import type { Transport } from "../http/transport.ts";
import type { ClientOperation, ClientOutline } from "../outline.ts";
import { createBookmarks } from "../pagination/bookmarks.ts";
import { createPagedList } from "../pagination/list.ts";

type Method = (...args: unknown[]) => unknown;

function pagedMethod(operation: ClientOperation, transport: Transport): Method {
  const bookmarks = createBookmarks();
  return (...args) => {
    // The arguments are read now, since the caller may reuse its objects. A mistake in them is thrown when
    // the list is used, like any other failure.
    const call = new Promise<Call>((resolve) => resolve(readArguments(operation, args)));
    call.catch(() => {});
    return createPagedList(call, transport, bookmarks);
  };
}

function plainMethod(operation: ClientOperation, transport: Transport): Method {
  return async (...args) => {
    const call = readArguments(operation, args);
    if (call.hasNothingToDelete) return { count: 0 };
    const reply = await transport.send(operation, outgoingOf(call), call.signals);
    return readResult(operation, reply, transport.settings.apiKey);
  };
}

/** An object with each method at its place, such as `exposure.cves`. */
export function createMethods({ operations }: ClientOutline, transport: Transport): object {
  let methods: unknown = {};
  for (const operation of operations) {
    const createMethod = operation.envelope === "page" ? pagedMethod : plainMethod;
    methods = withValueAt(methods, operation.clientMethod, createMethod(operation, transport));
  }
  return methods as object;
}
