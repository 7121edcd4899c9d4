import { choice, copyOf, dateNumber, flag, handleOf, integer, listOf, noOthers } from "./abi/arguments.js";
import { searchPool, seedOrRandom, typed, u64 } from "./abi/arguments.js";
import { readAsset } from "./abi/assets.js";
import { call, callFor, callForList, callForText, callInSlices, HANDLE, nullIf, Solver, State, Table } from "./abi/calls.js";
import * as C from "./abi/layouts.js";
import { indexer } from "./abi/offsets.js";
import * as Puzzles from "./abi/puzzles.js";
import type { Bytes, Day, Difficulty, FindOptions, Found, Pool, Puzzle } from "./types.js";
import type { PuzzleOptions, SearchOptions, Seed, Stats, Tier, Verdict } from "./types.js";

const FULL_SCRATCH = 2;
const MAX_LENGTH = 10;
/** The ladders that are listed at a time. Each batch repeats the search. */
const LADDER_BATCH = 64;

/** The package's tables, by the longest word in each. Bundlers find a file only by a literal URL. */
const ENGLISH = {
  5: new URL("./english-1-5.lxt", import.meta.url),
  6: new URL("./english-1-6.lxt", import.meta.url),
  7: new URL("./english-1-7.lxt", import.meta.url),
  8: new URL("./english-1-8.lxt", import.meta.url),
  9: new URL("./english-1-9.lxt", import.meta.url),
  10: new URL("./english-1-10.lxt", import.meta.url),
  all: new URL("./english-1.lxt", import.meta.url),
};

/** A dictionary, and the searches and puzzles that it has. It never changes. */
export class Words {
  readonly #table: Table;
  readonly #solver: Solver;

  private constructor(bytes: Bytes) {
    if (bytes === undefined) throw new TypeError("Use await Words.english() or Words.fromBytes(table)");
    this.#table = new Table(copyOf(bytes));
    this.#solver = new Solver(this.#table, callFor(C.U32, "words_scratch_size", this.#table, FULL_SCRATCH));
  }

  /**
   * Loads the built-in dictionary. With `length` it loads a much smaller table, of that length
   * alone or, up to five letters, of all those lengths. Its pars, hints and puzzles are the same.
   */
  static async english({ length, ...others }: { length?: number } = {}): Promise<Words> {
    noOthers(others);
    const part = length === undefined ? "all" : Math.max(integer("length", length, 1, MAX_LENGTH), 5);
    return new Words(await readAsset(ENGLISH[part as keyof typeof ENGLISH]));
  }

  /** Verifies and opens a table that `lexicade table build` made. */
  static fromBytes(table: Bytes): Words {
    return new Words(table);
  }

  /** @internal */
  get [HANDLE](): Solver {
    return this.#solver;
  }

  /** The table. */
  toBytes(): Uint8Array {
    return this.#table.bytes.slice();
  }

  /** The number of words, of every length and tier. */
  get size(): number {
    return callFor(C.U32, "words_len", this.#table);
  }

  /** A hash of the words, tiers and aliases. */
  get fingerprint(): bigint {
    return callFor(C.U64, "words_fingerprint", this.#table);
  }

  /** Whether the table has an adjacency index, which makes searches faster. */
  get hasIndex(): boolean {
    return callFor(C.FLAG, "words_has_index", this.#table);
  }

  /** The letters, in code-point order. */
  get alphabet(): string {
    return callForText("words_alphabet", this.#table);
  }

  /** Each character that is read as another, with that letter. */
  get aliases(): Map<string, string> {
    const pairs = callForText("words_aliases", this.#table).match(/../gsu) ?? [];
    return new Map(pairs.map((pair) => [...pair] as [string, string]));
  }

  /** The number of words of one length, of every tier. */
  count(length: number): number {
    return callFor(C.U32, "words_count", this.#table, integer("length", length));
  }

  /** The word at an index below `size`. The shortest come first, each length in code-point order. */
  get(index: number): string {
    // The last parameter, for the tier, is left out, which WebAssembly passes as NULL.
    return callFor(C.WORD, "words_get", this.#table, integer("index", index));
  }

  /** Every word, in the order of `get`. */
  *[Symbol.iterator](): IterableIterator<string> {
    for (let index = 0, size = this.size; index < size; index++) yield this.get(index);
  }

  /** The word's tier, or null if it is not listed. */
  tier(word: string): Tier | null {
    return nullIf("invalid_utf8", () => callFor(C.TIER, "words_tier", this.#table, typed(word)));
  }

  /** Whether the word is listed, in any tier. */
  contains(word: string): boolean {
    return this.tier(word) !== null;
  }

  /** Whether the word is listed and not avoided. */
  isPlayable(word: string): boolean {
    return nullIf("invalid_utf8", () => callFor(C.FLAG, "words_is_playable", this.#table, typed(word))) ?? false;
  }

  /** A random word of the pool, which is "everyday" unless given, or null if it has none of that length. */
  pick(length: number, { pool = "everyday", seed, ...others }: { pool?: Pool; seed?: Seed } = {}): string | null {
    noOthers(others);
    const kind = [integer("length", length), choice("pool", C.POOLS, pool)];
    return callFor(C.WORD, "words_pick", this.#table, ...kind, seedOrRandom(seed)) || null;
  }

  /** The playable words that are one letter away, in alphabetical order. */
  neighbors(word: string): string[] {
    return callForList(C.WORD, "words_neighbors", this.#table, typed(word));
  }

  /** A typed word in lower case, with each alias replaced by its letter. It need not be listed. */
  spell(word: string): string {
    return callFor(C.WORD, "words_spell", this.#table, typed(word));
  }

  /** A typed phrase with each alias replaced by its letter. */
  spellPhrase(phrase: string): string {
    return callForText("words_spell_phrase", this.#table, typed(phrase));
  }

  /** The verdict on a ladder, both ends included. An end that is not given is the ladder's own. */
  check(ladder: Iterable<string>, start?: string, target?: string): Verdict {
    const steps = listOf(ladder);
    const ends = [start ?? steps[0] ?? "", target ?? steps.at(-1) ?? ""].map(typed);
    return callFor(C.VERDICT, "words_check", this.#table, steps, steps.length, ...ends);
  }

  /** Every word in a phrase, at each of its places: by start, and then the shortest first. */
  find(phrase: string, { skipPunctuation = false, allowAvoided = false, ...others }: FindOptions = {}): Found[] {
    noOthers(others);
    const flags = flag("skipPunctuation", skipPunctuation) | (flag("allowAvoided", allowAvoided) << 1);
    const places = callForList(C.FOUND, "words_find", this.#table, typed(phrase), flags);
    const index = indexer(phrase);
    return places.map((found) => ({ ...found, start: index(found.start), end: index(found.end) }));
  }

  /** The number of moves in a shortest ladder, or null if there is none. */
  par(start: string, target: string, options: SearchOptions = {}): number | null {
    return nullIf("no_ladder", () => callFor(C.U32, "solver_par", ...this.#between(start, target, options)));
  }

  /** Any shortest ladder, both ends included, or null. This is the fastest search. */
  ladder(start: string, target: string, options: SearchOptions = {}): string[] | null {
    return nullIf("no_ladder", () => callForList(C.WORD, "solver_ladder", ...this.#between(start, target, options)));
  }

  /** The shortest ladder that hints follow, or null. It prefers everyday words, and is the same everywhere. */
  bestLadder(start: string, target: string): string[] | null {
    const ends = [typed(start), typed(target)];
    return nullIf("no_ladder", () => callForList(C.WORD, "solver_best_ladder", this.#solver, ...ends));
  }

  /** Every shortest ladder, lazily and in alphabetical order. Passing over `skip` of them is free. */
  ladders(
    start: string,
    target: string,
    { skip = 0, ...options }: SearchOptions & { skip?: number | bigint } = {},
  ): IterableIterator<string[]> {
    const [first, par] = [u64("skip", skip), this.par(start, target, options)];
    return par === null ? [].values() : listLadders(this.#between(start, target, options), par + 1, first);
  }

  /** How many shortest ladders there are, without listing them. It stops at 2^64 - 1. */
  countLadders(start: string, target: string, options: SearchOptions = {}): bigint {
    return callFor(C.U64, "solver_count_ladders", ...this.#between(start, target, options));
  }

  /** All the shortest ladders as one graph in Graphviz's DOT language, or null if there is none. */
  dot(start: string, target: string, options: SearchOptions = {}): string | null {
    return nullIf("no_ladder", () => callForText("solver_dot", ...this.#between(start, target, options)));
  }

  /** The par from `start` to each word that it reaches: the nearest first, then alphabetically. */
  distances(start: string, options: SearchOptions = {}): Map<string, number> {
    return new Map(callForList(C.REACHED, "solver_distances", this.#solver, typed(start), searchPool(options)));
  }

  /** The figures of the graph of the words of one length. */
  stats(length: number, options: SearchOptions = {}): Stats {
    return callFor(C.STATS, "solver_stats", this.#solver, integer("length", length), searchPool(options));
  }

  /** The same as `stats`, in short steps between which the event loop runs. */
  async statsAsync(length: number, { signal, ...options }: SearchOptions & { signal?: AbortSignal } = {}): Promise<Stats> {
    const [survey, size] = [new State("survey"), this.#solver.scratchSize];
    call("survey_init", survey, integer("length", length), searchPool(options));
    return callInSlices(signal, C.STATS, "survey_step", survey, new Solver(this.#table, size, new Uint8Array(size)));
  }

  /** How hard it is to get from one word to another in par, or null if no ladder joins them. */
  difficulty(start: string, target: string): Difficulty | null {
    const ends = [typed(start), typed(target)];
    return nullIf("no_ladder", () => callFor(C.DIFFICULTY, "solver_difficulty", this.#solver, ...ends));
  }

  /** A fair puzzle. Proving that there is none can take seconds. */
  puzzle(length: number = Puzzles.DEFAULT_LENGTH, options: PuzzleOptions = {}): Puzzle {
    return Puzzles.next(Puzzles.prepare("single", length, options), this.#solver);
  }

  /** The same as `puzzle`, in short steps between which the event loop runs. */
  async puzzleAsync(
    length: number = Puzzles.DEFAULT_LENGTH,
    { signal, ...options }: PuzzleOptions & { signal?: AbortSignal } = {},
  ): Promise<Puzzle> {
    return Puzzles.nextInSlices(Puzzles.prepare("single", length, options), this.#solver, signal);
  }

  /** Distinct fair puzzles, lazily: all that there are, or `count`, with "no_puzzle" if they run out. */
  puzzles(
    length: number = Puzzles.DEFAULT_LENGTH,
    { count, ...options }: PuzzleOptions & { count?: number } = {},
  ): IterableIterator<Puzzle> {
    const puzzles = Puzzles.prepare("distinct", length, options);
    if (count === undefined) return Puzzles.all(puzzles, this.#solver);
    return Puzzles.exactly(integer("count", count), puzzles, this.#solver);
  }

  /** The puzzle of a calendar date, which is today's in the local time zone unless given. */
  daily(date: Day = new Date(), length: number = Puzzles.DEFAULT_LENGTH): Puzzle {
    return callFor(C.PUZZLE, "solver_daily", this.#solver, dateNumber(date), integer("length", length));
  }

  /** The same as `daily`, in short steps between which the event loop runs. */
  async dailyAsync(
    date: Day = new Date(),
    length: number = Puzzles.DEFAULT_LENGTH,
    { signal, ...others }: { signal?: AbortSignal } = {},
  ): Promise<Puzzle> {
    noOthers(others);
    const puzzles = new State("puzzles");
    call("puzzles_init_daily", puzzles, dateNumber(date), integer("length", length));
    return Puzzles.nextInSlices(puzzles, this.#solver, signal);
  }

  #between(start: string, target: string, options: SearchOptions): Search {
    return [this.#solver, typed(start), typed(target), searchPool(options)];
  }
}

type Search = [solver: Solver, start: string, target: string, pool: number];

function* listLadders(search: Search, size: number, first: bigint): IterableIterator<string[]> {
  for (let skip = first; skip < 2n ** 64n; skip += BigInt(LADDER_BATCH)) {
    const words = callForList(C.WORD, "solver_ladders", ...search, skip, LADDER_BATCH);
    for (let at = 0; at < words.length; at += size) yield words.slice(at, at + size);
    if (words.length < size * LADDER_BATCH) return;
  }
}

/** @internal */
export function solverOf(words: Words): Solver {
  return handleOf("Words", Words, words);
}
