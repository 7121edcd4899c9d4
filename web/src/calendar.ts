import { checkedDays, dateNumber } from "./abi/arguments.js";
import { HANDLE, type Solver } from "./abi/calls.js";
import { dateText, toPuzzle } from "./abi/records.js";
import { englishText } from "./english.js";
import { LexicadeError } from "./error.js";
import { FIRST_DAY } from "./generated/constants.js";
import * as C from "./generated/functions.js";
import type { CalendarPuzzle, Day } from "./types.js";
import { solverOf, type Words } from "./words.js";

/** An edited puzzle of Word Morph for each day. */
export class Calendar {
  /** The Monday whose built-in puzzle and riddle have the number 1, as "YYYY-MM-DD". */
  static readonly FIRST_DAY = dateText(FIRST_DAY) as string;

  readonly #text: string;

  /** A calendar of your own, with a line for each day, or packed. One that has a bad line is refused with its number. */
  constructor(text: string) {
    if (text === undefined) throw new TypeError("Use await Calendar.english() or new Calendar(text)");
    this.#text = checkedDays("calendar", text);
  }

  /** Loads the calendar of the built-in words. It needs those of up to five letters. */
  static async english(): Promise<Calendar> {
    return new Calendar(await englishText("calendar.txt"));
  }

  /** @internal */
  get [HANDLE](): string {
    return this.#text;
  }

  /** The puzzle of a day, which is today in the local time zone unless given. */
  puzzle(words: Words, date: Day = new Date()): CalendarPuzzle {
    const puzzle = withMovesOfDay(words, (solver) => C.calendarPuzzle(solver, this.#text, dateNumber(date)));
    return { ...toPuzzle(puzzle), date: dateText(puzzle.date) as string, number: puzzle.number, title: this.title(date) };
  }

  /** What joins the ends of a day's puzzle, or null if it has no title. */
  title(date: Day = new Date()): string | null {
    return C.calendarTitle(this.#text, dateNumber(date)) || null;
  }
}

/** @internal Other moves take an index, so they are lent only to a day that asks for them. */
export function withMovesOfDay<T>(words: Words, work: (solver: Solver) => T): T {
  try {
    return work(solverOf(words));
  } catch (error) {
    if (!(error instanceof LexicadeError && error.cause === "no_other_moves")) throw error;
    return work(solverOf(words, { resize: true, rearrange: true }));
  }
}
