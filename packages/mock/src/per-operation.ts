import { type Operation, oncePer } from "@threat-intel/model";

/** Runs `prepare` once for each operation, at its first request, so that start-up pays for none. */
export const oncePerOperation = <Prepared extends object>(
  prepare: (operation: Operation) => Prepared,
): ((operation: Operation) => Prepared) => oncePer(prepare);
