import type { Operation } from "@threat-intel/model";

/** Runs `prepare` once for each operation, at its first request, so that start-up pays for none. */
export function oncePerOperation<Prepared extends object>(
  prepare: (operation: Operation) => Prepared,
): (operation: Operation) => Prepared {
  const byOperation = new WeakMap<Operation, Prepared>();
  return (operation) => {
    const prepared = byOperation.get(operation) ?? prepare(operation);
    byOperation.set(operation, prepared);
    return prepared;
  };
}
