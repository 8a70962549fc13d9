// Lets a command stop in good order on a signal.
import { constants } from "node:os";

/** npm passes on a signal that the terminal has sent already, so a quick second one is the same one. */
const SAME_SIGNAL_MS = 2000;

/** As a shell reports a process that a signal ended. Undefined if none has come. */
export const exitCodeAfter = (caught: AbortSignal | undefined): number | undefined =>
  caught?.aborted ? 128 + constants.signals[caught.reason as NodeJS.Signals] : undefined;

/** From now on a signal aborts the result, with its name. Only a later Ctrl-C ends the process, after `onQuit`. */
export function catchSignals(onQuit?: () => void): AbortSignal {
  const controller = new AbortController();
  let stoppedAt: number | undefined;
  function onSignal(name: NodeJS.Signals): void {
    stoppedAt ??= Date.now();
    controller.abort(name);
    if (name !== "SIGINT" || Date.now() - stoppedAt <= SAME_SIGNAL_MS) return;
    onQuit?.();
    process.exit(exitCodeAfter(controller.signal));
  }
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, onSignal);
  return controller.signal;
}
