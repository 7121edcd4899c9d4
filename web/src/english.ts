/** The built-in tables, calendar and riddles. */

import { flag, integer } from "./abi/arguments.js";
import { type Asset, readAsset } from "./abi/assets.js";
import { MAX_LENGTH } from "./generated/constants.js";

/** The fingerprint of all the built-in words, which a small table of them doesn't hold. */
export const ENGLISH_FINGERPRINT = 17_173_550_974_685_108_653n;
/** Words up to this length share a table. */
const LONGEST_SHARED = 5;

export function englishTable(length: number | undefined, clues: boolean): Promise<Uint8Array> {
  flag("clues", clues);
  if (length === undefined && !clues) throw new TypeError("clues: false needs a length");
  if (length === undefined) return readAsset("english-2.lxt");
  const longest = Math.max(integer("length", length, 1, MAX_LENGTH), LONGEST_SHARED);
  return readAsset(`english-2-${longest}${clues ? "-clues" : ""}.lxt` as Asset);
}

export async function englishText(name: "calendar.txt" | "riddles.txt"): Promise<string> {
  return new TextDecoder().decode(await readAsset(name));
}
