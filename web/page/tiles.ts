/** Draws ladders as rows of letter tiles. */

import { upper } from "lexicade";
import { make } from "./dom.js";

export function tile(letter: string, className = ""): HTMLElement {
  return make("span", `tile ${className}`, letter);
}

function rung(label: string, tiles: HTMLElement[], spoken: string): HTMLElement {
  const parts = [make("span", "label", label), make("span", "tiles", ...tiles)];
  for (const part of parts) part.ariaHidden = "true";
  tiles.forEach((tile, place) => tile.style.setProperty("--place", String(place)));
  return make("li", "rung", ...parts, make("span", "spoken", spoken));
}

export function rungs(ladder: string[], target: string): HTMLElement[] {
  return ladder.map((word, move) => {
    const before = ladder[move - 1] ?? word;
    const letters = [...upper(word)].map((letter, place) => ({
      letter,
      changed: word[place] !== before[place],
      right: word[place] === target[place],
    }));
    const tiles = letters.map((it) => tile(it.letter, `${it.changed ? "changed" : ""} ${it.right ? "right" : ""}`));
    const right = letters.filter((it) => it.right).length;
    return rung(move ? String(move) : "Start", tiles, `${word}, ${right} of ${letters.length} right`);
  });
}

export function targetRung(target: string): HTMLElement {
  return rung("Goal", [...upper(target)].map((letter) => tile(letter, "target")), target);
}
