/** Drives `lexicade_puzzles`. */

import { DIFFICULTY } from "../generated/constants.js";
import * as C from "../generated/functions.js";
import type { MoveKinds, Puzzle, PuzzleOptions } from "../types.js";
import { choice, integer, seedOrRandom, vocabularyOrAny } from "./arguments.js";
import { nullIf, type Solver, State } from "./calls.js";
import { toPuzzle } from "./records.js";
import { inSlices } from "./slices.js";

/** "any" is what C has for no difficulty, and is no name for a caller to give. */
const DIFFICULTIES = { easy: DIFFICULTY.easy, medium: DIFFICULTY.medium, hard: DIFFICULTY.hard };

type Puzzles = State<"puzzles">;

/** What is left of a puzzle's options without those of its spec and its seed. */
export function kindsOf(options: PuzzleOptions): MoveKinds {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !["par", "difficulty", "vocabulary", "seed"].includes(name)));
}

export function specOf(length: number, { par, difficulty, vocabulary }: PuzzleOptions) {
  const [least, most] = (Array.isArray(par) ? par : [par, par]) as [number, number];
  return {
    minPar: par === undefined ? 0 : integer("par", least, 1),
    maxPar: par === undefined ? 0 : integer("par", most, 1),
    length: integer("length", length),
    difficulty: difficulty === undefined ? "any" : choice("difficulty", DIFFICULTIES, difficulty),
    vocabulary: vocabularyOrAny(vocabulary),
  } as const;
}

export function prepare(kind: "single" | "distinct", length: number, options: PuzzleOptions): Puzzles {
  const [spec, puzzles] = [specOf(length, options), new State("puzzles")];
  (kind === "single" ? C.puzzlesInitSingle : C.puzzlesInitDistinct)(puzzles, spec, seedOrRandom(options.seed));
  return puzzles;
}

export function next(puzzles: Puzzles, solver: Solver): Puzzle {
  return toPuzzle(C.puzzlesNext(puzzles, solver));
}

export async function nextInSlices(puzzles: Puzzles, solver: Solver, signal?: AbortSignal): Promise<Puzzle> {
  return toPuzzle(await inSlices(signal, () => C.puzzlesStep(puzzles, solver)));
}

export function* all(puzzles: Puzzles, solver: Solver): IterableIterator<Puzzle> {
  for (let puzzle; (puzzle = nullIf("no_puzzle", () => next(puzzles, solver))); ) yield puzzle;
}

export function* exactly(count: number, puzzles: Puzzles, solver: Solver): IterableIterator<Puzzle> {
  for (let given = 0; given < count; given++) yield next(puzzles, solver);
}
