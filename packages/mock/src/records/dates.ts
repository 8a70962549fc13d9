// The mock's calendar. It never reads the clock, so a seed always gives the same records.
import { digits } from "../random.ts";

/** The starting records are spread over this many days from 2025-01-01. */
const DAYS_OF_HISTORY = 600;

const datesByDay: string[] = [];

function dateOfDay(daysFromStart: number): string {
  // Formatting a date costs more than all the rest of a record.
  datesByDay[daysFromStart] ??= new Date(Date.UTC(2025, 0, 1 + daysFromStart)).toISOString().slice(0, 10);
  return datesByDay[daysFromStart];
}

/**
 * The date of a starting record: later for a higher index, with ever more records a day.
 * It does not depend on the list's length, so a longer list starts with the same records.
 */
export const historicDate = (index: number): string =>
  dateOfDay(Math.floor((DAYS_OF_HISTORY * index) / (index + 60)));

/** The date after the mock has advanced so many days. It is later than that of any starting record. */
export const dateOfMockDay = (day: number): string => dateOfDay(DAYS_OF_HISTORY - 1 + day);

export function timestampOn(date: string, randomNumber: number): string {
  const hour = randomNumber % 24;
  return `${date}T${digits(hour, 2)}:${digits((hour * 37) % 60, 2)}:00Z`;
}
