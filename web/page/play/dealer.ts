/** Draws the puzzles of free play. */

import { type Difficulty, LexicadeError, type Morph, type MoveKinds, type Puzzle, type Words } from "lexicade";
import { kindsNamed, namesOf } from "../kinds.js";
import { site } from "../site/site.js";
import type { Store } from "../storage/store.js";
import { Refusal } from "./play.js";

/** No kind of ten letters has enough puzzles. */
export const LENGTHS = [3, 4, 5, 6, 7, 8, 9].filter((length) => site.words?.count(length) !== 0);
export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
const MOST_DRAWS = 20;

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
    length: LENGTHS.find((length) => String(length) === store.text("letters")) ?? LENGTHS.find((length) => length >= 4) ?? 3,
    difficulty: DIFFICULTIES.find((name) => name === store.text("difficulty")) ?? "easy",
    ...kindsNamed(store.text("moves").split(" ")),
  };
}

export function keepOrder(store: Store, order: Order): void {
  store.write("letters", String(order.length));
  store.write("difficulty", order.difficulty);
  store.write("moves", namesOf(order).join(" "));
}

/** A puzzle that none of these games is at. A publisher's table may have none. */
export async function draw(words: Words, { length, ...kind }: Order, games: (Morph | undefined)[], signal: AbortSignal): Promise<Puzzle> {
  try {
    for (let draws = 0; draws < MOST_DRAWS; draws++) {
      const puzzle = await words.puzzleAsync(length, { ...kind, ...(!site.words && { vocabulary: "common" }), signal });
      if (!games.some((game) => game?.start === puzzle.start && game.target === puzzle.target)) return puzzle;
    }
  } catch (error) {
    if (!(error instanceof LexicadeError && error.cause === "no_puzzle")) throw error;
  }
  throw new Refusal(`These words have no new ${kind.difficulty} puzzle of ${length} letters. Try another kind.`);
}
