import { type Outcome, outcomeOf, skip, WorstOutcome } from "../http/outcome.ts";

/** The outcomes of several checks that one sequence of requests decides. */
export class SharedOutcomes {
  readonly #byCheck = new Map<string, WorstOutcome>();
  #halt: Outcome | undefined;

  /** Runs the sequence. If it ends early, the checks that it did not reach are skipped for the same reason. */
  static async of(sequence: (outcomes: SharedOutcomes) => Promise<void>): Promise<SharedOutcomes> {
    const outcomes = new SharedOutcomes();
    outcomes.#halt = await outcomeOf(() => sequence(outcomes));
    return outcomes;
  }

  /** A check may be judged at several points, and keeps its worst outcome. */
  async judge(name: string, judge: () => unknown): Promise<void> {
    const outcome = await outcomeOf(judge);
    const worst = this.#byCheck.get(name) ?? new WorstOutcome();
    worst.add(outcome);
    this.#byCheck.set(name, worst);
  }

  throwUnlessPassed(name: string): void {
    const worst = this.#byCheck.get(name) ?? skip(this.#halt?.message ?? "what it needs could not be read");
    worst.throwUnlessPassed();
  }
}
