/** Which days of a daily game have a puzzle. */

import { Calendar, type Cause, LexicadeError, Riddle, type Words } from "lexicade";
import { dateNumber } from "../src/abi/arguments.js";
import { calendarPuzzle } from "../src/generated/functions.js";
import { solverOf } from "../src/words.js";
import type { Series } from "./storage/days.js";

/** A date that begins a line, or the first day of a packed calendar. */
const DATES = /^(?:[ "]*|LXCA1\t\w+\t)\d{4}-\d\d-\d\d/gm;

export interface Schedule {
  first: string;
  has(date: string): boolean;
  /** The next day that the text names. */
  after(date: string): string | undefined;
}

/** That of the built-in puzzles, and of drawn ones. */
export const EVERY_DAY: Schedule = { first: Calendar.FIRST_DAY, has: (date) => date >= Calendar.FIRST_DAY, after: () => undefined };
export const NO_DAY: Schedule = { first: "9999-12-31", has: () => false, after: () => undefined };

/** That of a publisher's text, which may have gaps, end, or come round again. */
export function scheduleOf(series: Series, text: string, words: Words): Schedule {
  const named = text.match(DATES)?.map((start) => start.slice(-10)) ?? [];
  const known = new Map(named.map((date) => [date, true]));
  const ask = (date: string) => refusalOf(series, text, words, date) !== "no_such_day";
  return {
    first: named[0] ?? Calendar.FIRST_DAY,
    has: (date) => known.get(date) ?? known.set(date, ask(date)).get(date) === true,
    after: (date) => named.find((day) => day > date),
  };
}

export function hasOtherMoves(calendar: string, words: Words, date: string): boolean {
  return refusalOf("calendar", calendar, words, date) === "no_other_moves";
}

/** It lends no other moves, since indexing them here would stop the page. */
function refusalOf(series: Series, text: string, words: Words, date: string): Cause | null {
  try {
    if (series === "riddles") new Riddle().begin(text, date);
    else calendarPuzzle(solverOf(words), text, dateNumber(date));
    return null;
  } catch (error) {
    if (error instanceof LexicadeError) return error.cause;
    throw error;
  }
}
