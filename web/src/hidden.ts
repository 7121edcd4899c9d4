import { copyOf, rulesOf, typed } from "./abi/arguments.js";
import { call, callFor, callForBytes, callForList, callForText, HANDLE, State } from "./abi/calls.js";
import { HIDDEN_RULES, HIDDEN_STATE, WORD } from "./abi/layouts.js";
import { draw, drawMarked } from "./abi/screens.js";
import type { Bytes, DrawOptions, HiddenRules, Marked, Player, TurnStatus } from "./types.js";
import { solverOf, type Words } from "./words.js";

/** A match of Hidden Word. Until a turn is over, only a save gives its word away. */
export class HiddenWord {
  readonly #game = new State("hidden");

  /** A match in which player 1 is to hide a word. */
  constructor(rules: Partial<HiddenRules> = {}) {
    call("hidden_init", this.#game, rulesOf("hidden", HIDDEN_RULES, rules));
  }

  /** Opens what `toBytes` gave, here or on another host. */
  static fromBytes(save: Bytes): HiddenWord {
    const [game, bytes] = [new HiddenWord(), copyOf(save)];
    call("hidden_load", game.#game, bytes, bytes.length);
    return game;
  }

  /** @internal */
  get [HANDLE](): State {
    return this.#game;
  }

  /** The match as a save, which holds the hidden word in plain text. */
  toBytes(): Uint8Array {
    return callForBytes("hidden_save", this.#game);
  }

  /** A match that goes on from here by itself. */
  copy(): HiddenWord {
    return HiddenWord.fromBytes(this.toBytes());
  }

  /** Begins a turn. The word must be in the phrase, but need not be in any dictionary. */
  hide(phrase: string, word: string): void {
    call("hidden_hide", this.#game, typed(phrase), typed(word));
  }

  /** Like `hide`, for a guesser who knows only the playable words of a dictionary. */
  hideFromComputer(phrase: string, word: string, words: Words): void {
    call("hidden_hide_from_computer", this.#game, solverOf(words).table, typed(phrase), typed(word));
  }

  /** Makes a guess, and says how the turn then stands. A wrong one is no error. */
  guess(word: string): TurnStatus {
    call("hidden_guess", this.#game, typed(word));
    return this.status;
  }

  /** Ends the turn with no points. */
  giveUp(): void {
    call("hidden_give_up", this.#game);
  }

  /** The scores and the turn, in whole lines. */
  draw(options: DrawOptions = {}): string {
    return draw("hidden_draw", [this.#game], options);
  }

  /** The same in stretches, for a host that chooses its own colours. */
  drawMarked(): Marked[] {
    return drawMarked("hidden_draw", [this.#game]);
  }

  toString(): string {
    return this.draw();
  }

  /** The rules that the match is played by. */
  get rules(): HiddenRules {
    return callFor(HIDDEN_RULES, "hidden_get_rules", this.#game);
  }

  /** The phrase of the latest turn. */
  get phrase(): string | null {
    return callForText("hidden_phrase", this.#game) || null;
  }

  /** The guesses of the latest turn that were in the phrase, but wrong. */
  get misses(): string[] {
    return callForList(WORD, "hidden_misses", this.#game);
  }

  /** Where the answer is, as `phrase.slice(...answerPlace)`, once its turn is over. */
  get answerPlace(): [number, number] | null {
    const { answer, answerStart, answerEnd } = this.#state();
    const index = (offset: number) => [...(this.phrase ?? "")].slice(0, offset).join("").length;
    return answer === null ? null : [index(answerStart), index(answerEnd)];
  }

  /** The hidden word, once its turn is over. */
  get answer(): string | null {
    return this.#state().answer;
  }

  /** How the latest turn stands. */
  get status(): TurnStatus {
    return this.#state().status;
  }

  /** Whether no turn is under way, so that a word may be hidden. */
  get over(): boolean {
    return this.#state().over;
  }

  /** Who hid the word being guessed or, between turns, who hides next. */
  get hider(): Player {
    return this.#state().hider;
  }

  /** The other player. */
  get guesser(): Player {
    return this.#state().guesser;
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
    return this.#state().length;
  }

  /** The totals of player 1 and player 2. */
  get scores(): [number, number] {
    return this.#state().scores;
  }

  /** Who has the higher total, unless it is a tie. */
  get leader(): Player | null {
    return this.#state().leader;
  }

  #state() {
    return callFor(HIDDEN_STATE, "hidden_get_state", this.#game);
  }
}
