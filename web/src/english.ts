/** The built-in tables, calendar and riddles. */

import { flag, integer } from "./abi/arguments.js";
import { type Asset, readAsset } from "./abi/assets.js";
import { MAX_LENGTH } from "./generated/constants.js";

/** The fingerprint of all the built-in words, which a small table of them doesn't hold. */
export const ENGLISH_FINGERPRINT = 10_767_604_490_990_301_627n;
/** Words up to this length share a table. */
const LONGEST_SHARED = 5;
/** Longer words have no clues. */
const LONGEST_WITH_CLUES = 6;

export function englishTable(length: number | undefined, clues: boolean): Promise<Uint8Array> {
  flag("clues", clues);
  if (length === undefined && !clues) throw new TypeError("clues: false needs a length");
  if (length === undefined) return readAsset("english-1.lxt");
  const longest = Math.max(integer("length", length, 1, MAX_LENGTH), LONGEST_SHARED);
  return readAsset(`english-1-${longest}${clues && longest <= LONGEST_WITH_CLUES ? "-clues" : ""}.lxt` as Asset);
}

export async function englishText(name: "calendar.txt" | "riddles.txt"): Promise<string> {
  return new TextDecoder().decode(await readAsset(name));
}
