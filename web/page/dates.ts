/** Days, as "YYYY-MM-DD". */

const DAY_MILLISECONDS = 86_400_000;

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MILLISECONDS).toISOString().slice(0, 10);
}

export function spelled(date: string, parts: Intl.DateTimeFormatOptions = { weekday: "short", day: "numeric", month: "short" }): string {
  return new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" }).replace(",", "");
}

/** Goes by the local calendar, because a day does not always have 24 hours. */
export function timeToMidnight(): string {
  const minutes = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
