/** What needs no dictionary and no game. */

import { localDate, typed } from "./abi/arguments.js";
import * as C from "./generated/functions.js";

/** The version of the library, such as "1.1.0". */
export const VERSION: string = C.version();

/** The number of places at which two words differ, or null if their lengths do. */
export function distance(first: string, second: string): number | null {
  const places = C.wordDistance(typed(first), typed(second));
  return places < 0 ? null : places;
}

/** A word in capitals, letter for letter, as screens show it. */
export function upper(word: string): string {
  return C.wordUpper(typed(word));
}

/** The date in the local time zone, as "YYYY-MM-DD". */
export function today(): string {
  return localDate(new Date());
}
