/** A day of the calendar, as YYYY-MM-DD. */
export const isDay = (text: string): boolean => new Date(text).toJSON()?.slice(0, 10) === text;
