/** Drives `lexicade_puzzles`. */

import type { Puzzle, PuzzleOptions } from "../types.js";
import { choice, integer, noOthers, seedOrRandom } from "./arguments.js";
import { call, callFor, callInSlices, nullIf, type Solver, State } from "./calls.js";
import { DIFFICULTIES, PUZZLE, struct } from "./layouts.js";

export const DEFAULT_LENGTH = 4;

export function prepare(kind: "single" | "distinct", length: number, options: PuzzleOptions): State {
  const { par, difficulty, seed, ...others } = options;
  noOthers(others);
  const [least, most] = (Array.isArray(par) ? par : [par, par]) as [number, number];
  const bounds = par === undefined ? [0, 0] : [integer("par", least, 1), integer("par", most, 1)];
  const members = [integer("length", length), ...bounds, choice("difficulty", DIFFICULTIES, difficulty)];
  const puzzles = new State("puzzles");
  call(`puzzles_init_${kind}`, puzzles, struct("puzzle_spec", members), seedOrRandom(seed));
  return puzzles;
}

export function next(puzzles: State, solver: Solver): Puzzle {
  return callFor(PUZZLE, "puzzles_next", puzzles, solver);
}

export function nextInSlices(puzzles: State, solver: Solver, signal?: AbortSignal): Promise<Puzzle> {
  return callInSlices(signal, PUZZLE, "puzzles_step", puzzles, solver);
}

export function* all(puzzles: State, solver: Solver): IterableIterator<Puzzle> {
  for (let puzzle; (puzzle = nullIf("no_puzzle", () => next(puzzles, solver))); ) yield puzzle;
}

export function* exactly(count: number, puzzles: State, solver: Solver): IterableIterator<Puzzle> {
  for (let given = 0; given < count; given++) yield next(puzzles, solver);
}
