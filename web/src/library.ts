/** What needs no dictionary and no game. */

import { localDate, typed } from "./abi/arguments.js";
import * as C from "./generated/functions.js";
import type { Move } from "./types.js";

/** The version of the library, such as "2.0.0". */
export const VERSION: string = C.version();

/** The number of places at which two words differ, or null if their lengths do. */
export function distance(first: string, second: string): number | null {
  const places = C.wordDistance(typed(first), typed(second));
  return places < 0 ? null : places;
}

/** The one move, of any kind, that turns the first word into the second, or null. */
export function moveBetween(first: string, second: string): Move | null {
  const { action, place } = C.moveBetween(typed(first), typed(second));
  return action === "none" ? null : { action, place: action === "rearrange" ? null : place };
}

/** A word in capitals, letter for letter, as screens show it. */
export function upper(word: string): string {
  return C.wordUpper(typed(word));
}

/** The date in the local time zone, as "YYYY-MM-DD". */
export function today(): string {
  return localDate(new Date());
}
