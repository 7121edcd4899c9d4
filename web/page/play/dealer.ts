/** Draws the puzzles of free play. */

import { type Difficulty, LexicadeError, type Morph, type Puzzle, type Words } from "lexicade";
import type { Store } from "../storage/store.js";
import { Refusal } from "./play.js";

export const LENGTHS = [3, 4, 5, 6, 7, 8, 9, 10];
export const DIFFICULTIES = ["easy", "medium", "hard"] as const;

export interface Order {
  length: number;
  difficulty: Difficulty;
}

export function lastOrder(store: Store): Order {
  return {
    length: LENGTHS.find((length) => String(length) === store.text("letters")) ?? 4,
    difficulty: DIFFICULTIES.find((name) => name === store.text("difficulty")) ?? "easy",
  };
}

export function keepOrder(store: Store, { length, difficulty }: Order): void {
  store.write("letters", String(length));
  store.write("difficulty", difficulty);
}

/** A puzzle that none of these games is at. */
export async function draw(words: Words, { length, difficulty }: Order, games: (Morph | undefined)[], signal: AbortSignal): Promise<Puzzle> {
  const isNew = ({ start, target }: Puzzle) => !games.some((game) => game?.start === start && game.target === target);
  try {
    const puzzle = await words.puzzleAsync(length, { difficulty, signal });
    if (isNew(puzzle)) return puzzle;
    // Some kinds have only a puzzle or two, and a series gives each once.
    for (const other of words.puzzles(length, { difficulty })) if (isNew(other)) return other;
  } catch (error) {
    if (!(error instanceof LexicadeError && error.cause === "no_puzzle")) throw error;
  }
  throw new Refusal(`There is no other ${difficulty} puzzle of ${length} letters. Choose another kind.`);
}
