/** The form in the address, after the #, which no server sees. */

import { field } from "./dom.js";

const TEXTS = ["title", "vocabulary", "longest"];
const BOXES = ["clues", "instructions", "bank", "lower", "key"];

/** There is a seed once a sheet has been made. */
export interface Kept {
  words: string[];
  seed?: number;
}

export function keep({ words, seed }: Kept): void {
  const settings = [...TEXTS.map((id) => [id, field(id).value]), ...BOXES.map((id) => [id, field(id).checked ? "1" : "0"])];
  const address = new URLSearchParams([["words", words.join(",")], ...(seed === undefined ? [] : [["seed", `${seed}`]]), ...settings]);
  try {
    history.replaceState(null, "", words.length > 0 ? `#${address}`.replaceAll("%2C", ",") : location.pathname);
  } catch {
    // Safari limits how often this may be done. The next change keeps it all.
  }
}

/** Fills in the settings, and gives the rest. What the address lacks or garbles is as on a new form. */
export function restore(): Kept {
  const address = new URLSearchParams(location.hash.slice(1));
  for (const id of TEXTS) {
    const input = field(id) as HTMLInputElement | HTMLSelectElement;
    input.value = address.get(id) ?? "";
    if (input instanceof HTMLSelectElement && input.selectedIndex < 0) input.selectedIndex = 0;
  }
  for (const id of BOXES) field(id).checked = address.has(id) ? address.get(id) === "1" : field(id).defaultChecked;
  const words = (address.get("words") ?? "").split(",").map((word) => word.trim()).filter(Boolean);
  const seed = address.get("seed") ?? "";
  return /^\d{1,15}$/.test(seed) ? { words, seed: Number(seed) } : { words };
}
