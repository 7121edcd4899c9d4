import { copyOf, rulesOf, typed } from "./abi/arguments.js";
import { HANDLE, State } from "./abi/calls.js";
import { answerPlaceIn } from "./abi/offsets.js";
import { screenFor, stretchesOf } from "./abi/screens.js";
import * as C from "./generated/functions.js";
import type { Bytes, DrawOptions, HiddenRules, Marked, Player, TurnStatus } from "./types.js";
import { solverOf, type Words } from "./words.js";

/** A match of Hidden Word. Until a turn is over, only a save gives its word away. */
export class HiddenWord {
  readonly #game = new State("hidden");

  /** A match in which player 1 is to hide a word. */
  constructor(rules: Partial<HiddenRules> = {}) {
    C.hiddenInit(this.#game, rulesOf<HiddenRules>(C.hiddenRulesInit(), rules));
  }

  /** Opens what `toBytes` gave, here or on another host. */
  static fromBytes(save: Bytes): HiddenWord {
    const game = new HiddenWord();
    C.hiddenLoad(game.#game, copyOf(save));
    return game;
  }

  /** @internal */
  get [HANDLE](): State<"hidden"> {
    return this.#game;
  }

  /** The match as a save, which holds the hidden word in plain text. */
  toBytes(): Uint8Array {
    return C.hiddenSave(this.#game);
  }

  /** A match that goes on from here by itself. */
  copy(): HiddenWord {
    return HiddenWord.fromBytes(this.toBytes());
  }

  /** Begins a turn. The word must be in the phrase, but need not be in any dictionary. */
  hide(phrase: string, word: string): void {
    C.hiddenHide(this.#game, typed(phrase), typed(word));
  }

  /** Like `hide`, for a turn in the language of a dictionary: its capitals and final forms. */
  hideWith(phrase: string, word: string, words: Words): void {
    C.hiddenHideWith(this.#game, solverOf(words).table, typed(phrase), typed(word));
  }

  /** Like `hideWith`, for a guesser who knows only the playable words of a dictionary. */
  hideFromComputer(phrase: string, word: string, words: Words): void {
    C.hiddenHideFromComputer(this.#game, solverOf(words).table, typed(phrase), typed(word));
  }

  /** Makes a guess, and says how the turn then stands. A wrong one is no error. */
  guess(word: string): TurnStatus {
    C.hiddenGuess(this.#game, typed(word));
    return this.status;
  }

  /** How the phrase spells a word that is in it but perhaps for its accents. */
  spelling(word: string): string | null {
    return C.hiddenSpelling(this.#game, typed(word)) || null;
  }

  /** Ends the turn with no points. */
  giveUp(): void {
    C.hiddenGiveUp(this.#game);
  }

  /** The scores and the turn, in whole lines. */
  draw(options: DrawOptions = {}): string {
    return C.hiddenDraw(this.#game, screenFor(options));
  }

  /** The same in stretches, for a host that chooses its own colours. */
  drawMarked(): Marked[] {
    return stretchesOf(C.hiddenDraw(this.#game, "marked"));
  }

  toString(): string {
    return this.draw();
  }

  /** The rules that the match is played by. */
  get rules(): HiddenRules {
    return C.hiddenGetRules(this.#game);
  }

  /** The phrase of the latest turn. */
  get phrase(): string | null {
    return C.hiddenPhrase(this.#game) || null;
  }

  /** The guesses of the latest turn that were in the phrase, but wrong. */
  get misses(): string[] {
    return C.hiddenMisses(this.#game);
  }

  /** Where the answer is, as `phrase.slice(...answerPlace)`, once its turn is over. */
  get answerPlace(): [number, number] | null {
    return answerPlaceIn(this.phrase, this.#state());
  }

  /** The hidden word, once its turn is over. */
  get answer(): string | null {
    return this.#state().answer || null;
  }

  /** How the latest turn stands. */
  get status(): TurnStatus {
    return this.#state().status;
  }

  /** Whether no turn is under way, so that a word may be hidden. */
  get over(): boolean {
    return this.#state().isOver;
  }

  /** Whether the match has had the rounds that its rules set, so that `leader` has won. */
  get matchOver(): boolean {
    return this.#state().isMatchOver;
  }

  /** Who hid the word being guessed or, between turns, who hides next. */
  get hider(): Player {
    return this.#state().hider as Player;
  }

  /** The other player. */
  get guesser(): Player {
    return this.#state().guesser as Player;
  }

  /** The turns that have ended. Two make a round. */
  get turns(): number {
    return this.#state().turns;
  }

  /** The points at stake, without any bonus. Once the turn is over, the points that it banked. */
  get points(): number {
    return this.#state().points;
  }

  /** The chances that the latest turn has not used up. */
  get chances(): number {
    return this.#state().chances;
  }

  /** The length of the hidden word, if there is one and the rules tell it. */
  get length(): number | null {
    return this.#state().length || null;
  }

  /** The totals of player 1 and player 2. */
  get scores(): [number, number] {
    return this.#state().scores as [number, number];
  }

  /** Who has the higher total, unless it is a tie. */
  get leader(): Player | null {
    return (this.#state().leader as Player | 0) || null;
  }

  #state() {
    return C.hiddenGetState(this.#game);
  }
}
