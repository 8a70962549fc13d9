// Marks whose day has come. Every list passes over them at once, and an event makes their findings alert again.
import { today } from "./conditions.ts";
import type { Database } from "./database.ts";
import { addReassessment, type Reassessment } from "./labels.ts";
import { lapseMark } from "./marks.ts";

interface Expired {
  number: number;
  isOpen: 0 | 1;
}

/** Of one dataset, or of all. */
export const expiredMarks = (store: Database, dataset: string | null = null): Expired[] =>
  store.all(
    `SELECT tracked.number, status = 'open' AS isOpen FROM marks
     CROSS JOIN tracked ON tracked.number = marks.finding AND tracked.mark = marks.number
     CROSS JOIN lists ON lists.number = list
     WHERE until <= :today AND coalesce(:dataset, dataset) = dataset`,
    { dataset, today: today() },
  );

export function lapseExpiredMarks(store: Database, now: Reassessment, dataset: string | null = null): void {
  for (const { number, isOpen } of expiredMarks(store, dataset)) {
    lapseMark(store, number, now.time, "its day came");
    if (isOpen) addReassessment(store, number, { ...now, markLapsed: true });
  }
}
