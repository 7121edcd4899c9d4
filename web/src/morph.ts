import { choice, copyOf, dateNumber, flag, integer, rulesOf, typed } from "./abi/arguments.js";
import { HANDLE, nullIf, State } from "./abi/calls.js";
import { dateText } from "./abi/records.js";
import { screenFor, stretchesOf } from "./abi/screens.js";
import { HINTS, MAX_MOVES } from "./generated/constants.js";
import * as C from "./generated/functions.js";
import { type PlayerRecord, recordFor } from "./record.js";
import type { Bytes, Day, DrawOptions, End, Help, Hints, Marked, MorphRules, MoveKinds, Puzzle, RoundStatus, Tile } from "./types.js";
import { solverOf, type Words } from "./words.js";

/** A game of Word Morph: its latest round, and the score of all its rounds. */
export class Morph {
  /** The most moves in a round. */
  static readonly MAX_MOVES: number = MAX_MOVES;

  /** Its dictionary. Set another to go on with words of another length, and keep the score. */
  words: Words;
  readonly #game = new State("morph");

  /** A game with no round yet. */
  constructor(words: Words, rules: Partial<MorphRules> = {}) {
    solverOf(words);
    this.words = words;
    const chosen = rulesOf(C.morphRulesInit(), rules);
    C.morphInit(this.#game, { ...chosen, hints: choice("hints", HINTS, chosen.hints as Hints) });
  }

  /** A game whose first round is a puzzle. */
  static fromPuzzle(puzzle: Puzzle, words: Words, rules: Partial<MorphRules> = {}): Morph {
    const game = new Morph(words, rules);
    game.beginPuzzle(puzzle);
    return game;
  }

  /** Opens what `toBytes` gave, here or on another host. A save has no dictionary in it. */
  static fromBytes(save: Bytes, words: Words): Morph {
    const game = new Morph(words);
    C.morphLoad(game.#game, copyOf(save));
    return game;
  }

  /** @internal */
  get [HANDLE](): State<"morph"> {
    return this.#game;
  }

  /** The game as a save: its rules, its score and its latest round. */
  toBytes(): Uint8Array {
    return C.morphSave(this.#game);
  }

  /** A game that goes on from here by itself. */
  copy(): Morph {
    return Morph.fromBytes(this.toBytes(), this.words);
  }

  /** Begins a round between two words that a ladder joins, and gives up any that is under way. */
  begin(start: string, target: string): void {
    C.morphBegin(this.#game, this.#solverFor(this.rules), typed(start), typed(target));
  }

  /** Like `begin` with no search: the par is unknown, and there may be no ladder. */
  beginUnchecked(start: string, target: string): void {
    C.morphBeginUnchecked(this.#game, solverOf(this.words).table, typed(start), typed(target));
  }

  /** Like `begin`, for a puzzle, whose par is found again. A daily puzzle scores only the first time that a game begins it. */
  beginPuzzle({ start, target, date, number, resize = false, rearrange = false }: Puzzle): void {
    const ends = { start: C.wordParse(typed(start)), target: C.wordParse(typed(target)) };
    const day = { date: date ? dateNumber(date) : 0, number: integer("number", number ?? 0) };
    const kinds = { resize: flag("resize", resize), rearrange: flag("rearrange", rearrange) };
    const solver = this.#solverFor(resize || rearrange ? kinds : this.rules);
    C.morphBeginChecked(this.#game, solver, { ...ends, ...day, ...kinds, par: 0 });
  }

  /**
   * Brings a day's round and the player's record up to date with each other, and says whether the
   * record has changed. Call it when the round has begun, which makes it a replay exactly if its
   * day is done, and again when it is over. A record of another series or other words is refused.
   * A `Daily` does all this by itself.
   */
  keepRecord(record: PlayerRecord, today: Day = new Date()): boolean {
    const state = recordFor(this.words, record);
    // Loading makes the game forget its table, which may be a small one of the record's words.
    C.morphLoad(this.#game, this.toBytes());
    return C.morphKeepRecord(this.#game, state, dateNumber(today));
  }

  /** Plays a word, and says how the round then stands. */
  play(word: string): RoundStatus {
    C.morphPlay(this.#game, this.#solverFor(this).table, typed(word));
    return this.status;
  }

  /** Takes the last word off the end in play. Its move stays counted. */
  undo(): void {
    C.morphUndo(this.#game);
  }

  /** Puts back the word that was last undone at the end in play, for free, until another is played. */
  redo(): void {
    C.morphRedo(this.#game);
  }

  /** Makes the next word extend the other end. Playing any word that the other has wins the round. */
  switchEnd(): void {
    C.morphSwitchEnd(this.#game);
  }

  /** The next word on the way to the other end. Once paid for at a word, it is free there. */
  hint(): string {
    return C.morphHint(this.#game, this.#solverFor(this));
  }

  /** The clue to the word that `hint` would give, for half the cost. "no_clue" costs nothing. */
  clue(): string {
    return C.morphClue(this.#game, this.#solverFor(this));
  }

  /** Ends the round with no score, and gives its `solution`. */
  giveUp(): string[] | null {
    const solution = this.solution();
    C.morphGiveUp(this.#game);
    return solution;
  }

  /** The ladder that hints give from the start of the latest round, or null if there is none. */
  solution(): string[] | null {
    return nullIf("no_ladder", () => C.morphSolution(this.#game, this.#solverFor(this)));
  }

  /** The round's result as rows of squares, which give no word away. */
  share(): string {
    return C.morphShare(this.#game);
  }

  /** The letters of a row: `ladder` begins at row 0, and `lowerLadder` follows. Past those are none. */
  tiles(row: number): Tile[] {
    return C.morphTiles(this.#game, integer("row", row)).map((tile) => ({ ...tile, letter: String.fromCodePoint(tile.letter) }));
  }

  /** The classic board, in whole lines. */
  draw(options: DrawOptions = {}): string {
    return C.morphDraw(this.#game, screenFor(options));
  }

  /** The same in stretches, for a host that chooses its own colours. */
  drawMarked(): Marked[] {
    return stretchesOf(C.morphDraw(this.#game, "marked"));
  }

  toString(): string {
    return this.draw();
  }

  /** The rules that the game is played by. */
  get rules(): MorphRules {
    return C.morphGetRules(this.#game);
  }

  /** The start word, and each word played from it and not undone. Once won, the whole ladder. */
  get ladder(): string[] {
    return C.morphLadder(this.#game);
  }

  /** The words played from the target and not undone, the latest first, until the round is won. */
  get lowerLadder(): string[] {
    return C.morphLowerLadder(this.#game);
  }

  /** The end that the next word extends. */
  get end(): End {
    return this.#state().end;
  }

  /** Whether `redo` has a word to put back. */
  get canRedo(): boolean {
    return this.#state().canRedo;
  }

  /** Whether a move of the latest round may add or drop a letter. */
  get resize(): boolean {
    return this.#state().resize;
  }

  /** Whether a move of the latest round may rearrange the letters. */
  get rearrange(): boolean {
    return this.#state().rearrange;
  }

  /** The words that the next move may be, unfiltered and in the order of `neighbors`: none once the round is over. */
  get legalMoves(): string[] {
    return C.morphLegalMoves(this.#game, this.#solverFor(this).table);
  }

  /** How the latest round stands. */
  get status(): RoundStatus {
    return this.#state().status;
  }

  /** Whether no round is under way. */
  get over(): boolean {
    return this.#state().isOver;
  }

  /** The start word of the latest round. */
  get start(): string | null {
    return this.#state().start || null;
  }

  /** The target of the latest round. */
  get target(): string | null {
    return this.#state().target || null;
  }

  /** The last word of the end in play, or the target once the round is won. */
  get current(): string | null {
    return this.#state().current || null;
  }

  /** The moves played in this round, undone ones included. */
  get moves(): number {
    return this.#state().moves;
  }

  /** The hints paid for in this round. */
  get hints(): number {
    return this.#state().hints;
  }

  /** The clues paid for in this round, but for those that a hint then replaced. */
  get clues(): number {
    return this.#state().clues;
  }

  /** The help that has been paid for at the current word, and is free to ask for again. */
  get help(): Help | null {
    const { help } = this.#state();
    return help === "none" ? null : help;
  }

  /** The points that `hint` would take off now. */
  get hintCost(): number {
    return this.#state().hintCost;
  }

  /** The points that `clue` would take off now. */
  get clueCost(): number {
    return this.#state().clueCost;
  }

  /** The round's par, unless it was begun unchecked. */
  get par(): number | null {
    return this.#state().par || null;
  }

  /** The date of the round as "YYYY-MM-DD", if it is a daily puzzle. */
  get date(): string | null {
    return dateText(this.#state().date);
  }

  /** The number of the round's day, if it is a puzzle of the calendar. */
  get number(): number | null {
    return this.#state().number || null;
  }

  /** Whether the round is a day's puzzle that has been had before, and so scores 0. */
  get isReplay(): boolean {
    return this.#state().isReplay;
  }

  /** The round's score as it stands, which can be negative. A lost or given-up round has 0. */
  get score(): number {
    return this.#state().score;
  }

  /** The game score: the sum of the rounds that were won. */
  get total(): number {
    return this.#state().total;
  }

  #solverFor({ resize, rearrange }: MoveKinds) {
    return solverOf(this.words, { resize, rearrange });
  }

  #state() {
    return C.morphGetState(this.#game);
  }
}
