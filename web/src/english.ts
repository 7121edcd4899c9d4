/** The package's tables, calendar and riddles. Bundlers find a file only by a literal URL. */

import { flag, integer } from "./abi/arguments.js";
import { MAX_LENGTH } from "./generated/constants.js";

export const ENGLISH_CALENDAR = new URL("./calendar.txt", import.meta.url);
export const ENGLISH_RIDDLES = new URL("./riddles.txt", import.meta.url);

const WHOLE = new URL("./english-1.lxt", import.meta.url);

/** Every note but the clues, by the longest word in each table. */
const PARTS: Record<number, URL> = {
  5: new URL("./english-1-5.lxt", import.meta.url),
  6: new URL("./english-1-6.lxt", import.meta.url),
  7: new URL("./english-1-7.lxt", import.meta.url),
  8: new URL("./english-1-8.lxt", import.meta.url),
  9: new URL("./english-1-9.lxt", import.meta.url),
  10: new URL("./english-1-10.lxt", import.meta.url),
};

/** The same with clues. Longer words have none. */
const PARTS_WITH_CLUES: Record<number, URL> = {
  5: new URL("./english-1-5-clues.lxt", import.meta.url),
  6: new URL("./english-1-6-clues.lxt", import.meta.url),
};

export function englishTable(length: number | undefined, clues: boolean): URL {
  flag("clues", clues);
  if (length === undefined && !clues) throw new TypeError("clues: false needs a length");
  if (length === undefined) return WHOLE;
  const longest = Math.max(integer("length", length, 1, MAX_LENGTH), 5);
  return ((clues && PARTS_WITH_CLUES[longest]) || PARTS[longest]) as URL;
}
