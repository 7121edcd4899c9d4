/** Which days can be played, and which one a tab with no date opens. */

import { Calendar, today } from "lexicade";
import { addDays, isDate, spelled } from "../dates.js";
import type { Series } from "../storage/records.js";
import type { Store } from "../storage/store.js";
import { Refusal } from "./play.js";

const PREFIXES = { calendar: "morph.day.", riddles: "riddle.day." };

/** Each day has a save of its own, so that no change of date can overwrite another. */
export function nameOfDay(series: Series, date: string): string {
  return PREFIXES[series] + date;
}

export function savedDays(store: Store, series: Series): string[] {
  return store.namesAfter(PREFIXES[series]).filter(isDate).sort();
}

/** Today, unless midnight came in the middle of yesterday's round and today's has not been opened. */
export function dayAtHand(store: Store, series: Series, isHalfPlayed: (name: string) => boolean): string {
  const yesterday = addDays(today(), -1);
  return !store.text(nameOfDay(series, today())) && isHalfPlayed(nameOfDay(series, yesterday)) ? yesterday : today();
}

/** Tomorrow is allowed, for a link from a friend who is there already. */
export function checkDay(store: Store, series: Series, date: string): void {
  const long = (date: string) => spelled(date, { dateStyle: "long" });
  if (date < Calendar.FIRST_DAY) throw new Refusal(`There is no puzzle for ${long(date)}: they begin on ${long(Calendar.FIRST_DAY)}.`);
  if (date > addDays(today(), 1) && !store.text(nameOfDay(series, date))) throw new Refusal(`The puzzle of ${long(date)} is not out yet.`);
}
