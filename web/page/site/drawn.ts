/** The puzzles of a site that has no calendar, and of any table that may have few. */

import { Calendar, type Puzzle, type Words } from "lexicade";
import { nullIf } from "../../src/abi/calls.js";
import { Refusal } from "../play/play.js";

const LENGTHS = [4, 5, 3, 6, 7, 8, 2, 9, 10];

/** A puzzle of the usual length or, if the words have none, of the nearest that they have. */
export function ofAnyLength(draw: (length: number) => Puzzle): Puzzle {
  for (const length of LENGTHS) {
    const puzzle = nullIf("no_puzzle", () => draw(length));
    if (puzzle) return puzzle;
  }
  throw new Refusal("This site has too few words to draw a puzzle from.");
}

/** A day's drawn puzzle as a calendar, so that a reader's record outlives a change of words, and goes on if a real calendar comes. */
export function drawnCalendar(words: Words, date: string): string {
  const { start, target } = ofAnyLength((length) => words.daily(date, length));
  return `repeat\n${Calendar.FIRST_DAY}\t${start}\t${target}`;
}
