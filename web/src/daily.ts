import { checkedDays, choice, copyOf, dateNumber, handleOf, integer, typed } from "./abi/arguments.js";
import { HANDLE, State } from "./abi/calls.js";
import { dateText, toDayResult } from "./abi/records.js";
import { Calendar, withMovesOfDay } from "./calendar.js";
import { DAILY_MAX_STRUCTS, DEFAULT_LENGTH, SERIES } from "./generated/constants.js";
import * as C from "./generated/functions.js";
import { Morph } from "./morph.js";
import { Riddle } from "./riddle.js";
import type { Bytes, Day, DayResult, RoundStatus, Series, Totals, TurnStatus } from "./types.js";
import { solverOf, type Words } from "./words.js";

/**
 * A player's daily game: the open round, the other days' rounds, and every result. Open a day, pass
 * on what the player does, and store `toBytes()` whenever it is `unsaved`.
 *
 * A day is begun by its first move or hint, and scores once. Every date is today in the local time
 * zone unless given.
 */
export class Daily {
  /** The dictionary of the open ladder, which opening a day sets. */
  words: Words | undefined;
  readonly #game = new State("daily", DAILY_MAX_STRUCTS);

  /** A game with no day open and none played. It belongs to the first calendar, riddles or words that it is given. */
  constructor(series: Series) {
    C.dailyInit(this.#game, DAILY_MAX_STRUCTS, choice("series", SERIES, series));
  }

  /** Opens what `toBytes` gave, here or on another host. The same day is open, and a ladder goes on with `words`. */
  static fromBytes(save: Bytes, words?: Words): Daily {
    const game = new Daily("calendar");
    C.dailyLoad(game.#game, DAILY_MAX_STRUCTS, copyOf(save));
    game.words = words;
    return game;
  }

  /** The whole game as a save, after which it is not `unsaved`. A save of riddles holds their answers. */
  toBytes(): Uint8Array {
    return C.dailySave(this.#game);
  }

  /**
   * Takes in a save, in any order and any number of times: that of another `Daily`, of a record, or
   * of a `Morph` or a `Riddle` that is a day's. The day that is open stays open.
   */
  merge(save: Bytes): void {
    C.dailyMerge(this.#game, copyOf(save));
  }

  /** The results as the save of a record, for another device. It gives no word away. */
  exportRecord(): Uint8Array {
    return C.dailyExportRecord(this.#game);
  }

  /** Opens a day of a calendar as it was left, finished or not. That begins nothing, and the round that was open is kept. */
  open(calendar: Calendar, words: Words, date: Day = new Date()): void {
    withMovesOfDay(words, (solver) => C.dailyOpen(this.#game, solver, handleOf("Calendar", Calendar, calendar), dateNumber(date)));
    this.words = words;
  }

  /** Like `open` for the series "daily", on words that have no calendar. */
  openDrawn(words: Words, date: Day = new Date(), length: number = DEFAULT_LENGTH): void {
    C.dailyOpenDrawn(this.#game, solverOf(words), dateNumber(date), integer("length", length));
    this.words = words;
  }

  /** Like `open` for the series "riddles", such as `await Riddle.english()`. */
  openRiddle(riddles: string, date: Day = new Date()): void {
    C.dailyOpenRiddle(this.#game, checkedDays("riddles", riddles), dateNumber(date));
  }

  /** Plays a word of the ladder, and says how the round then stands. */
  play(word: string, today: Day = new Date()): RoundStatus {
    withMovesOfDay(this.#words, ({ table }) => C.dailyPlay(this.#game, table, typed(word), dateNumber(today)));
    return this.morph.status;
  }

  /** Takes the last word off the end in play. Its move stays counted. */
  undo(): void {
    C.dailyUndo(this.#game);
  }

  /** Puts back the word that was last undone, for free, until another is played. */
  redo(): void {
    C.dailyRedo(this.#game);
  }

  /** Makes the next word extend the other end. */
  switchEnd(): void {
    C.dailySwitchEnd(this.#game);
  }

  /** The next word on the way to the target. It counts as a move over par. */
  hint(today: Day = new Date()): string {
    return withMovesOfDay(this.#words, (solver) => C.dailyHint(this.#game, solver, dateNumber(today)));
  }

  /** The clue to the word that `hint` would give. It counts as half a move over par. */
  clue(today: Day = new Date()): string {
    return withMovesOfDay(this.#words, (solver) => C.dailyClue(this.#game, solver, dateNumber(today)));
  }

  /** Makes a guess at the riddle, and says how it then stands. */
  guess(word: string, today: Day = new Date()): TurnStatus {
    C.dailyGuess(this.#game, typed(word), dateNumber(today));
    return this.riddle.status;
  }

  /** The first letter of the riddle's answer, which is paid for once. */
  hintLetter(today: Day = new Date()): string {
    return C.dailyHintLetter(this.#game, dateNumber(today));
  }

  /** Ends the ladder or the riddle, as a day that was not won. */
  giveUp(today: Day = new Date()): void {
    C.dailyGiveUp(this.#game, dateNumber(today));
  }

  /** Begins the open day again, if it is done, in a round that scores nothing. Opening the day shows its own round again. */
  replay(): void {
    C.dailyReplay(this.#game);
  }

  /** How a day's puzzle went, or null if it is not done. */
  day(date: Day = new Date()): DayResult | null {
    return toDayResult(C.dailyDay(this.#game, dateNumber(date)));
  }

  /** The streak and the other figures. */
  totals(today: Day = new Date()): Totals {
    return C.dailyTotals(this.#game, dateNumber(today));
  }

  /** A copy of the open round, to draw or to share, whose `total` is the score of all the days. A game of riddles has none. */
  get morph(): Morph {
    const game = new Morph(this.#words);
    C.dailyGetMorph(this.#game, game[HANDLE]);
    return game;
  }

  /** A copy of the open riddle, to draw or to share. Only a game of riddles has one. */
  get riddle(): Riddle {
    const game = new Riddle();
    C.dailyGetRiddle(this.#game, game[HANDLE]);
    return game;
  }

  /** The days that were begun and are not done, the earliest first, as "YYYY-MM-DD". */
  get unfinished(): string[] {
    return C.dailyUnfinished(this.#game).map((date) => dateText(date) as string);
  }

  /** The run of puzzles that it plays. */
  get series(): Series {
    return C.dailyGetState(this.#game).series;
  }

  /** The day that is open, as "YYYY-MM-DD". */
  get date(): string | null {
    return dateText(C.dailyGetState(this.#game).date);
  }

  /** Whether it has changed since it was made, loaded or saved: store `toBytes()` now. */
  get unsaved(): boolean {
    return C.dailyGetState(this.#game).isUnsaved;
  }

  get #words(): Words {
    if (this.words === undefined) throw new TypeError("A ladder needs its words: open a day, or pass them to Daily.fromBytes");
    return this.words;
  }
}
