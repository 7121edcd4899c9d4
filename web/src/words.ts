import { choice, copyOf, dateNumber, flag, handleOf, integer, listOf, noOthers } from "./abi/arguments.js";
import { searchPool, seedOrRandom, typed, u64 } from "./abi/arguments.js";
import { HANDLE, nullIf, Solver, State, Table } from "./abi/calls.js";
import { indexer } from "./abi/offsets.js";
import * as Puzzles from "./abi/puzzles.js";
import { toNotes, toPuzzle, toStats, toVerdict } from "./abi/records.js";
import { inSlices } from "./abi/slices.js";
import { englishTable } from "./english.js";
import { DEFAULT_LENGTH, FIND_ALLOW_AVOIDED, FIND_SKIP_PUNCTUATION, POOL } from "./generated/constants.js";
import * as C from "./generated/functions.js";
import type { Bytes, Day, Difficulty, FindOptions, Found, MoveKinds, Notes, Pool, Puzzle } from "./types.js";
import type { PuzzleOptions, SearchOptions, Seed, Stats, Tier, Verdict } from "./types.js";

/** The ladders that are listed at a time. Each batch repeats the search. */
const LADDER_BATCH = 64;

/**
 * A dictionary, and the searches and puzzles that it has. It never changes.
 *
 * Wherever a ladder is found, checked or drawn, the options `resize` and `rearrange` allow those moves too.
 */
export class Words {
  readonly #table: Table;
  readonly #solver: Solver;

  private constructor(bytes: Bytes) {
    if (bytes === undefined) throw new TypeError("Use await Words.english() or Words.fromBytes(table)");
    this.#table = new Table(copyOf(bytes));
    this.#solver = new Solver(this.#table, C.wordsScratchSize(this.#table, "full"));
  }

  /**
   * Loads the built-in dictionary. With `length` it loads a much smaller table, of that length
   * alone or, up to five letters, of all those lengths. Its pars, hints and puzzles are the same.
   * With `clues: false` too, it loads a still smaller one, which has every note but the clues.
   */
  static async english({ length, clues = true, ...others }: { length?: number; clues?: boolean } = {}): Promise<Words> {
    noOthers(others);
    const words = new Words(await englishTable(length, clues));
    words.#table.isEnglish = true;
    return words;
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
    return C.wordsLen(this.#table);
  }

  /** A hash of the words, tiers and aliases, but not the notes. */
  get fingerprint(): bigint {
    return C.wordsFingerprint(this.#table);
  }

  /** Whether the table has an adjacency index, which makes searches faster. */
  get hasIndex(): boolean {
    return C.wordsHasIndex(this.#table);
  }

  /** The letters, in code-point order. */
  get alphabet(): string {
    return C.wordsAlphabet(this.#table);
  }

  /** The code of the language whose letters the table follows, such as "tr", or null. */
  get language(): string | null {
    return C.wordsLanguage(this.#table) || null;
  }

  /** Each character that is read as another, with that letter. */
  get aliases(): Map<string, string> {
    const pairs = C.wordsAliases(this.#table).match(/../gsu) ?? [];
    return new Map(pairs.map((pair) => [...pair] as [string, string]));
  }

  /** The number of words of one length, of every tier. */
  count(length: number): number {
    return C.wordsCount(this.#table, integer("length", length));
  }

  /** The word at an index below `size`. The shortest come first, each length in code-point order. */
  get(index: number): string {
    const [word] = C.wordsGet(this.#table, integer("index", index));
    return word;
  }

  /** Every word, in the order of `get`. */
  *[Symbol.iterator](): IterableIterator<string> {
    for (let index = 0, size = this.size; index < size; index++) yield this.get(index);
  }

  /** The word's tier, or null if it is not listed. */
  tier(word: string): Tier | null {
    const tier = nullIf("invalid_utf8", () => C.wordsTier(this.#table, typed(word)));
    return tier === "none" ? null : tier;
  }

  /** Whether the word is listed, in any tier. */
  contains(word: string): boolean {
    return this.tier(word) !== null;
  }

  /** Whether the word is listed and not avoided. */
  isPlayable(word: string): boolean {
    return nullIf("invalid_utf8", () => C.wordsIsPlayable(this.#table, typed(word))) ?? false;
  }

  /** What the table says about a word besides its tier, or null if it is not listed. */
  notes(word: string): Notes | null {
    const notes = nullIf("invalid_utf8", () => C.wordsNotes(this.#table, typed(word)));
    return notes?.isListed ? toNotes(notes, this.clue(word)) : null;
  }

  /** The word's commonest sense, in words that don't give it away, or null if it has no clue. */
  clue(word: string): string | null {
    return nullIf("invalid_utf8", () => C.wordsClue(this.#table, typed(word))) || null;
  }

  /** A random word of the pool, which is "everyday" unless given, or null if it has none of that length. */
  pick(length: number, { pool = "everyday", seed, ...others }: { pool?: Pool; seed?: Seed } = {}): string | null {
    noOthers(others);
    const kind = [integer("length", length), choice("pool", POOL, pool)] as const;
    return C.wordsPick(this.#table, ...kind, seedOrRandom(seed)) || null;
  }

  /** The playable words that are one move away: the shortest first, then in alphabetical order. */
  neighbors(word: string, kinds: MoveKinds = {}): string[] {
    return C.wordsNeighbors(solverOf(this, kinds).table, typed(word));
  }

  /** A typed word in lower case, with each alias replaced by its letter. It need not be listed. */
  spell(word: string): string {
    return C.wordsSpell(this.#table, typed(word));
  }

  /** A word as `spell` has it, in the capitals of the language. */
  upper(word: string): string {
    return C.wordsUpper(this.#table, typed(word));
  }

  /** A typed phrase with each alias replaced by its letter. */
  spellPhrase(phrase: string): string {
    return C.wordsSpellPhrase(this.#table, typed(phrase));
  }

  /** The verdict on a ladder, both ends included. An end that is not given is the ladder's own. */
  check(ladder: Iterable<string>, start?: string, target?: string, kinds: MoveKinds = {}): Verdict {
    const steps = listOf(ladder);
    const ends = [typed(start ?? steps[0] ?? ""), typed(target ?? steps.at(-1) ?? "")] as const;
    return toVerdict(C.wordsCheck(solverOf(this, kinds).table, steps, ...ends));
  }

  /** Every word in a phrase, at each of its places: by start, and then the shortest first. */
  find(phrase: string, { skipPunctuation = false, allowAvoided = false, ...others }: FindOptions = {}): Found[] {
    noOthers(others);
    const flags =
      (flag("skipPunctuation", skipPunctuation) ? FIND_SKIP_PUNCTUATION : 0) |
      (flag("allowAvoided", allowAvoided) ? FIND_ALLOW_AVOIDED : 0);
    const places = C.wordsFind(this.#table, typed(phrase), flags);
    const index = indexer(phrase);
    return places.map((found) => ({ ...found, tier: found.tier as Tier, start: index(found.start), end: index(found.end) }));
  }

  /** Up to 20 runs of two or three known words that hide a word across a gap, the best known first. */
  hide(word: string): string[] {
    return C.wordsHide(this.#table, typed(word)).split("\n").slice(0, -1);
  }

  /** The number of moves in a shortest ladder, or null if there is none. */
  par(start: string, target: string, options: SearchOptions = {}): number | null {
    return nullIf("no_ladder", () => C.solverPar(...this.#between(start, target, options)));
  }

  /** A shortest ladder, both ends included, or null. It has a delicate word only if all have one. */
  ladder(start: string, target: string, options: SearchOptions = {}): string[] | null {
    return nullIf("no_ladder", () => C.solverLadder(...this.#between(start, target, options)));
  }

  /** The best of the shortest ladders, or null. It prefers everyday words, and is the same everywhere. */
  bestLadder(start: string, target: string, kinds: MoveKinds = {}): string[] | null {
    return nullIf("no_ladder", () => C.solverBestLadder(solverOf(this, kinds), typed(start), typed(target)));
  }

  /** The ladder that a person would find, or null. It keeps to well-known words, even in more moves than par. */
  familiarLadder(start: string, target: string, kinds: MoveKinds = {}): string[] | null {
    return nullIf("no_ladder", () => C.solverFamiliarLadder(solverOf(this, kinds), typed(start), typed(target)));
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
    return C.solverCountLadders(...this.#between(start, target, options));
  }

  /** All the shortest ladders as one graph in Graphviz's DOT language, or null if there is none. */
  dot(start: string, target: string, options: SearchOptions = {}): string | null {
    return nullIf("no_ladder", () => C.solverDot(...this.#between(start, target, options)));
  }

  /** The par from `start` to each word that it reaches: the nearest first, then alphabetically. */
  distances(start: string, options: SearchOptions = {}): Map<string, number> {
    const [pool, kinds] = searchPool(options);
    const reached = C.solverDistances(solverOf(this, kinds), typed(start), pool);
    return new Map(reached.map(({ word, par }) => [word, par]));
  }

  /** The figures of the graph of the words of one length. With `resize` it has every length, so give null. */
  stats(length: number | null, options: SearchOptions = {}): Stats {
    const [pool, kinds] = searchPool(options);
    return toStats(C.solverStats(solverOf(this, kinds), integer("length", length ?? 0), pool));
  }

  /** The same as `stats`, in short steps between which the event loop runs. */
  async statsAsync(length: number | null, { signal, ...options }: SearchOptions & { signal?: AbortSignal } = {}): Promise<Stats> {
    const [survey, [pool, kinds]] = [new State("survey"), searchPool(options)];
    C.surveyInit(survey, integer("length", length ?? 0), pool);
    const { table, scratchSize } = solverOf(this, kinds);
    const solver = new Solver(table, scratchSize, new Uint8Array(scratchSize));
    return toStats(await inSlices(signal, () => C.surveyStep(survey, solver)));
  }

  /** How hard it is to get from one word to another in par, or null if no ladder joins them. */
  difficulty(start: string, target: string, kinds: MoveKinds = {}): Difficulty | null {
    return nullIf("no_ladder", () => C.solverDifficulty(solverOf(this, kinds), typed(start), typed(target)) as Difficulty);
  }

  /** A fair puzzle. Proving that there is none can take seconds. */
  puzzle(length: number = DEFAULT_LENGTH, options: PuzzleOptions = {}): Puzzle {
    return Puzzles.next(Puzzles.prepare("single", length, options), this.#drawing(options));
  }

  /** The same as `puzzle`, in short steps between which the event loop runs. */
  async puzzleAsync(
    length: number = DEFAULT_LENGTH,
    { signal, ...options }: PuzzleOptions & { signal?: AbortSignal } = {},
  ): Promise<Puzzle> {
    return Puzzles.nextInSlices(Puzzles.prepare("single", length, options), this.#drawing(options), signal);
  }

  /** Distinct fair puzzles, lazily: all that there are, or `count`, with "no_puzzle" if they run out. */
  puzzles(
    length: number = DEFAULT_LENGTH,
    { count, ...options }: PuzzleOptions & { count?: number } = {},
  ): IterableIterator<Puzzle> {
    const [puzzles, solver] = [Puzzles.prepare("distinct", length, options), this.#drawing(options)];
    return count === undefined ? Puzzles.all(puzzles, solver) : Puzzles.exactly(integer("count", count), puzzles, solver);
  }

  /**
   * A short puzzle that starts from `word`, and ends on another word of `list` where one suits.
   * With the same list and options, no pair comes twice, so the seed is 0 unless given.
   */
  puzzleFor(word: string, list: Iterable<string>, { seed = 0, ...options }: PuzzleOptions = {}): Puzzle {
    return toPuzzle(C.solverPuzzleFor(this.#drawing(options), typed(word), listOf(list), Puzzles.specOf(0, options), u64("seed", seed)));
  }

  /** The puzzle of a calendar date, which is today's in the local time zone unless given. */
  daily(date: Day = new Date(), length: number = DEFAULT_LENGTH, kinds: MoveKinds = {}): Puzzle {
    return toPuzzle(C.solverDaily(solverOf(this, kinds), dateNumber(date), integer("length", length)));
  }

  /** The same as `daily`, in short steps between which the event loop runs. */
  async dailyAsync(
    date: Day = new Date(),
    length: number = DEFAULT_LENGTH,
    { signal, ...kinds }: MoveKinds & { signal?: AbortSignal } = {},
  ): Promise<Puzzle> {
    const [puzzles, solver] = [new State("puzzles"), solverOf(this, kinds)];
    C.puzzlesInitDaily(puzzles, dateNumber(date), integer("length", length));
    return Puzzles.nextInSlices(puzzles, solver, signal);
  }

  #between(start: string, target: string, options: SearchOptions): Search {
    const [pool, kinds] = searchPool(options);
    return [solverOf(this, kinds), typed(start), typed(target), pool];
  }

  #drawing(options: PuzzleOptions): Solver {
    return solverOf(this, Puzzles.kindsOf(options));
  }
}

type Search = [solver: Solver, start: string, target: string, pool: Pool];

function* listLadders(search: Search, size: number, first: bigint): IterableIterator<string[]> {
  for (let skip = first; skip < 2n ** 64n; skip += BigInt(LADDER_BATCH)) {
    const words = C.solverLadders(...search, skip, LADDER_BATCH);
    for (let at = 0; at < words.length; at += size) yield words.slice(at, at + size);
    if (words.length < size * LADDER_BATCH) return;
  }
}

/** @internal */
export function solverOf(words: Words, { resize = false, rearrange = false, ...others }: MoveKinds = {}): Solver {
  noOthers(others);
  const [classic, moves] = [handleOf("Words", Words, words), [+flag("resize", resize), +flag("rearrange", rearrange)] as const];
  if (!resize && !rearrange) return classic;
  const table = new Table(classic.table.bytes, moves);
  return new Solver(table, C.wordsScratchSize(table, "full"));
}
