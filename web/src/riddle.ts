import { checkedDays, copyOf, dateNumber, typed } from "./abi/arguments.js";
import { HANDLE, State } from "./abi/calls.js";
import { answerPlaceIn } from "./abi/offsets.js";
import { dateText } from "./abi/records.js";
import { screenFor, stretchesOf } from "./abi/screens.js";
import { englishText } from "./english.js";
import * as C from "./generated/functions.js";
import { type PlayerRecord, recordOf } from "./record.js";
import type { Bytes, Day, DrawOptions, Marked, TurnStatus } from "./types.js";

/** Hidden Word for one: a day's phrase and clue. Until it is over, only a save gives its word away. */
export class Riddle {
  readonly #game = new State("riddle");

  /** A game with no riddle yet. */
  constructor() {
    C.riddleInit(this.#game);
  }

  /** Loads the built-in riddles, as the text that `begin` and `Console` take. */
  static english(): Promise<string> {
    return englishText("riddles.txt");
  }

  /** Opens what `toBytes` gave, here or on another host. */
  static fromBytes(save: Bytes): Riddle {
    const game = new Riddle();
    C.riddleLoad(game.#game, copyOf(save));
    return game;
  }

  /** @internal */
  get [HANDLE](): State<"riddle"> {
    return this.#game;
  }

  /** The game as a save, which holds the answer in plain text. */
  toBytes(): Uint8Array {
    return C.riddleSave(this.#game);
  }

  /** A game that goes on from here by itself. */
  copy(): Riddle {
    return Riddle.fromBytes(this.toBytes());
  }

  /** Begins the riddle of a day, which is today in the local time zone unless given. */
  begin(riddles: string, date: Day = new Date()): void {
    C.riddleBegin(this.#game, checkedDays("riddles", riddles), dateNumber(date));
  }

  /** Makes a guess, and says how the riddle then stands. One of the wrong length is refused, at no cost. */
  guess(word: string): TurnStatus {
    C.riddleGuess(this.#game, typed(word));
    return this.status;
  }

  /** The answer's first letter, which is paid for once. */
  hint(): string {
    return C.riddleHint(this.#game);
  }

  /** Ends the riddle with no points. */
  giveUp(): void {
    C.riddleGiveUp(this.#game);
  }

  /** Like `Morph`'s `keepRecord`, for a record of "riddles". */
  keepRecord(record: PlayerRecord, today: Day = new Date()): boolean {
    return C.riddleKeepRecord(this.#game, recordOf(record), dateNumber(today));
  }

  /** The result, with a square for each guess, which gives nothing away. */
  share(): string {
    return C.riddleShare(this.#game);
  }

  /** The phrase and the clue, and what is at stake or how it ended, in whole lines. */
  draw(options: DrawOptions = {}): string {
    return C.riddleDraw(this.#game, screenFor(options));
  }

  /** The same in stretches, for a host that chooses its own colours. */
  drawMarked(): Marked[] {
    return stretchesOf(C.riddleDraw(this.#game, "marked"));
  }

  toString(): string {
    return this.draw();
  }

  /** The phrase that hides the answer. */
  get phrase(): string | null {
    return C.riddlePhrase(this.#game) || null;
  }

  /** What the answer means. */
  get clue(): string | null {
    return C.riddleClue(this.#game) || null;
  }

  /** How it stands. A guess that is not in the phrase is a miss like any other. */
  get status(): TurnStatus {
    return this.#state().status;
  }

  /** Whether no riddle is under way. */
  get over(): boolean {
    return this.#state().isOver;
  }

  /** The day whose riddle it is, as "YYYY-MM-DD". */
  get date(): string | null {
    return dateText(this.#state().date);
  }

  /** The number of that day. */
  get number(): number | null {
    return this.#state().number || null;
  }

  /** The points at stake or, once it is over, those that it scored. */
  get points(): number {
    return this.#state().points;
  }

  /** The guesses that are left. */
  get chances(): number {
    return this.#state().chances;
  }

  /** The number of letters in the answer. */
  get length(): number | null {
    return this.#state().length || null;
  }

  /** The answer's first letter, once a hint has been paid for. */
  get firstLetter(): string | null {
    return this.#state().firstLetter || null;
  }

  /** The points that `hint` would cost now: 0 once it has been paid for. */
  get hintCost(): number {
    return this.#state().hintCost;
  }

  /** Whether the player's record had this day done already, so that it scores 0. */
  get isReplay(): boolean {
    return this.#state().isReplay;
  }

  /** The answer, once it is over. */
  get answer(): string | null {
    return this.#state().answer || null;
  }

  /** Where the answer is, as `phrase.slice(...answerPlace)`, once it is over. */
  get answerPlace(): [number, number] | null {
    return answerPlaceIn(this.phrase, this.#state());
  }

  #state() {
    return C.riddleGetState(this.#game);
  }
}
