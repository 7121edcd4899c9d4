/** Draws the puzzles of free play. */

import type { Difficulty, Morph, MoveKinds, Puzzle, Words } from "lexicade";
import { kindsNamed, namesOf } from "../kinds.js";
import type { Store } from "../storage/store.js";

/** No kind of ten letters has enough puzzles. */
export const LENGTHS = [3, 4, 5, 6, 7, 8, 9];
export const DIFFICULTIES = ["easy", "medium", "hard"] as const;

export interface Order extends Required<MoveKinds> {
  length: number;
  difficulty: Difficulty;
}

/** Whether common words have at least 50 such puzzles. The page's tests count them. */
function isPlentiful({ length, difficulty, resize, rearrange }: Order): boolean {
  if (resize) return length < 9 || difficulty !== "easy" || rearrange;
  return length < 7 || (length === 7 && rearrange && difficulty !== "medium");
}

/** The order, with whatever other moves it needs to have enough puzzles. */
export function widened(order: Order): Order {
  return [order, { ...order, resize: true }].find(isPlentiful) ?? { ...order, resize: true, rearrange: true };
}

export function lastOrder(store: Store): Order {
  return {
    length: LENGTHS.find((length) => String(length) === store.text("letters")) ?? 4,
    difficulty: DIFFICULTIES.find((name) => name === store.text("difficulty")) ?? "easy",
    ...kindsNamed(store.text("moves").split(" ")),
  };
}

export function keepOrder(store: Store, order: Order): void {
  store.write("letters", String(order.length));
  store.write("difficulty", order.difficulty);
  store.write("moves", namesOf(order).join(" "));
}

/** A puzzle that none of these games is at. */
export async function draw(words: Words, { length, ...kind }: Order, games: (Morph | undefined)[], signal: AbortSignal): Promise<Puzzle> {
  for (;;) {
    const puzzle = await words.puzzleAsync(length, { ...kind, vocabulary: "common", signal });
    if (!games.some((game) => game?.start === puzzle.start && game.target === puzzle.target)) return puzzle;
  }
}
