import { dateNumber, handleOf, noOthers, phraseLines, seedOrRandom, typed, vocabularyOrAny } from "./abi/arguments.js";
import { HANDLE, State } from "./abi/calls.js";
import { toEvent } from "./abi/records.js";
import { screenFor, stretchesOf } from "./abi/screens.js";
import * as C from "./generated/functions.js";
import { HallOfFame } from "./hall.js";
import { HiddenWord } from "./hidden.js";
import { Morph } from "./morph.js";
import type { Day, DrawOptions, Event, Marked, Seed, Vocabulary } from "./types.js";
import { solverOf, type Words } from "./words.js";

export interface ConsoleOptions {
  /** Decides its puzzles and its computer player. A random one unless given. */
  seed?: Seed;
  /** The hall of fame to show and to add to. An empty one unless given. */
  hall?: HallOfFame;
  /** The date of the daily puzzle. The menu has none unless it is given. */
  today?: Day;
  /** The computer's phrases, as a list or one a line. The built-in ones unless given. */
  phrases?: Iterable<string>;
  /** A game whose rules to play by, and whose score to carry on. */
  morph?: Morph;
  /** A match whose rules to play by. */
  hiddenWord?: HiddenWord;
  /** The words of its puzzles. With no `seed`, "common" unless given. */
  vocabulary?: Vocabulary;
}

/** The menu and both games, as lines in and screens out. It does no input or output itself. */
export class Console {
  /** Its hall of fame. */
  readonly hall: HallOfFame;
  readonly #words: Words;
  readonly #today: number;
  readonly #phrases: string;
  readonly #dialogue = new State("console");

  constructor(words: Words, options: ConsoleOptions = {}) {
    const { seed, hall, today, phrases, vocabulary, ...rest } = options;
    const { morph = new Morph(words), hiddenWord = new HiddenWord(), ...others } = rest;
    noOthers(others);
    this.hall = hall ?? new HallOfFame();
    this.#words = words;
    this.#today = today === undefined ? 0 : dateNumber(today);
    this.#phrases = phraseLines(phrases);
    const games = [handleOf("Morph", Morph, morph), handleOf("HiddenWord", HiddenWord, hiddenWord)] as const;
    C.consoleInitWithGames(this.#dialogue, seedOrRandom(seed), ...games);
    // A seed alone keeps the puzzles that it has always had.
    this.setVocabulary(vocabulary ?? (seed === undefined ? "common" : null));
    C.consoleOpen(this.#dialogue, ...this.#context());
  }

  /** Draws further puzzles from a vocabulary or, with null, from none. Where "common" has no puzzle, any will do. */
  setVocabulary(vocabulary: Vocabulary | null): void {
    C.consoleSetVocabulary(this.#dialogue, vocabularyOrAny(vocabulary));
  }

  /** Takes a line that was typed. A refusal is not thrown: it is part of the next screen. */
  feed(line: string): Event {
    return toEvent(C.consoleFeed(this.#dialogue, ...this.#context(), typed(line)));
  }

  /** What follows the last line fed, in whole lines. Drawing again gives the same. */
  draw(options: DrawOptions = {}): string {
    return C.consoleDraw(this.#dialogue, this.hall[HANDLE], screenFor(options));
  }

  /** The same in stretches, for a host that chooses its own colours. */
  drawMarked(): Marked[] {
    return stretchesOf(C.consoleDraw(this.#dialogue, this.hall[HANDLE], "marked"));
  }

  /** The question to ask next, with no line end. It is empty after the last screen. */
  get prompt(): string {
    return C.consoleDrawPrompt(this.#dialogue);
  }

  /** The screen, followed by the prompt. */
  toString(): string {
    return this.draw() + this.prompt;
  }

  /** A copy of its game of Word Morph, to draw or to save. */
  get morph(): Morph {
    const game = new Morph(this.#words);
    C.consoleGetMorph(this.#dialogue, game[HANDLE]);
    return game;
  }

  /** A copy of its latest match of Hidden Word. */
  get hiddenWord(): HiddenWord {
    const game = new HiddenWord();
    C.consoleGetHidden(this.#dialogue, game[HANDLE]);
    return game;
  }

  #context() {
    const hall = handleOf("HallOfFame", HallOfFame, this.hall);
    return [solverOf(this.#words), hall, this.#today, this.#phrases] as const;
  }
}
