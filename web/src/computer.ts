import { handleOf, integer, noOthers, phraseLines, seedOrRandom } from "./abi/arguments.js";
import { State } from "./abi/calls.js";
import * as C from "./generated/functions.js";
import { HiddenWord } from "./hidden.js";
import type { Seed } from "./types.js";
import { solverOf, type Words } from "./words.js";

export interface ComputerOptions {
  /** Decides all that it does. A random one unless given. */
  seed?: Seed;
  /** The phrases to hide words in, as a list or one a line. The built-in ones unless given. */
  phrases?: Iterable<string>;
  /** With `seed`, carries on as the player whose `dealt` this was. */
  dealt?: number;
}

/** An opponent in Hidden Word. As guesser it sees only what a player would. */
export class Computer {
  /** The words that it knows. */
  words: Words;
  /** The seed that it was made with. */
  readonly seed: bigint;
  readonly #phrases: string;
  readonly #player = new State("computer");

  constructor(words: Words, { seed, phrases, dealt = 0, ...others }: ComputerOptions = {}) {
    noOthers(others);
    solverOf(words);
    this.words = words;
    this.seed = seedOrRandom(seed);
    this.#phrases = phraseLines(phrases);
    C.computerResume(this.#player, this.seed, integer("dealt", dealt));
  }

  /** How many phrases it has gone through. With `seed`, that is all there is to store. */
  get dealt(): number {
    const [, dealt] = C.computerGetState(this.#player);
    return dealt;
  }

  /** The phrases that it hides words in. */
  get phrases(): string[] {
    return this.#phrases.split(/\r?\n/).filter(Boolean);
  }

  /** Begins a turn with its next phrase, and repeats none until all are used. */
  hide(game: HiddenWord): void {
    const match = handleOf("HiddenWord", HiddenWord, game);
    C.computerHide(this.#player, solverOf(this.words).table, match, this.#phrases);
  }

  /** Makes the likeliest guess and gives it. If it knows no other word it gives up, and gives null. */
  guess(game: HiddenWord): string | null {
    const match = handleOf("HiddenWord", HiddenWord, game);
    return C.computerGuess(this.#player, solverOf(this.words).table, match) || null;
  }
}
