import { checkedDays, copyOf, dateNumber, handleOf, noOthers, phraseLines } from "./abi/arguments.js";
import { seedOrRandom, typed, vocabularyOrAny, wrongType } from "./abi/arguments.js";
import { HANDLE, NULL, State } from "./abi/calls.js";
import { toEvent } from "./abi/records.js";
import { screenFor, stretchesOf } from "./abi/screens.js";
import { Calendar } from "./calendar.js";
import { LexicadeError } from "./error.js";
import * as C from "./generated/functions.js";
import { HallOfFame } from "./hall.js";
import { HiddenWord } from "./hidden.js";
import { Morph } from "./morph.js";
import { type PlayerRecord, recordOf } from "./record.js";
import type { Bytes, Day, DrawOptions, Event, Marked, Seed, Vocabulary } from "./types.js";
import { solverOf, type Words } from "./words.js";

/** What a console borrows from its host. None of it is in a save. */
export interface ConsoleContext {
  /** The hall of fame to show and to add to. An empty one unless given. */
  hall?: HallOfFame;
  /** The date of the day's puzzles. The menu has none unless it is given. */
  today?: Day;
  /** The computer's phrases, as a list or one a line. The built-in ones unless given. */
  phrases?: Iterable<string>;
  /** The puzzles that the menu offers first. */
  calendar?: Calendar;
  /** The riddles that it offers, such as `await Riddle.english()`. */
  riddles?: string;
  /** The player's records to keep up: one or two, of different series, and for these very words. */
  records?: Iterable<PlayerRecord>;
}

export interface ConsoleOptions extends ConsoleContext {
  /** Decides its puzzles and its computer player. A random one unless given. */
  seed?: Seed;
  /** A game whose rules to play by, and whose score to carry on. */
  morph?: Morph;
  /** A match whose rules to play by. */
  hiddenWord?: HiddenWord;
  /** The words of its puzzles. Unless given, "common" ones where they have any. */
  vocabulary?: Vocabulary;
}

/** The menu and the games, as lines in and screens out. It does no input or output itself. */
export class Console {
  /** Its hall of fame. */
  readonly hall: HallOfFame;
  readonly #words: Words;
  readonly #lent: Lent;
  readonly #dialogue = new State("console");

  constructor(words: Words, options: ConsoleOptions = {}) {
    const { seed, vocabulary, morph = new Morph(words), hiddenWord = new HiddenWord(), hall, ...context } = options;
    this.#lent = lent(context);
    this.hall = hall ?? new HallOfFame();
    this.#words = words;
    const games = [handleOf("Morph", Morph, morph), handleOf("HiddenWord", HiddenWord, hiddenWord)] as const;
    C.consoleInitWithGames(this.#dialogue, seedOrRandom(seed), ...games);
    this.setVocabulary(vocabulary ?? null);
    C.consoleOpenWithDays(this.#dialogue, ...this.#context());
  }

  /** Opens what `toBytes` gave, here or on another host, at the same screen. */
  static fromBytes(save: Bytes, words: Words, context: ConsoleContext = {}): Console {
    const { hall, today, phrases, calendar, riddles, records, ...others } = context;
    noOthers(others);
    const resumed = new Console(words, { hall, today, phrases, calendar, riddles, records });
    C.consoleLoad(resumed.#dialogue, copyOf(save));
    return resumed;
  }

  /** The games, the settings and the screen as a save, which holds any hidden word in plain text. */
  toBytes(): Uint8Array {
    return C.consoleSave(this.#dialogue);
  }

  /** Offers again, in the menu, whatever an earlier console left unfinished. Scores are not carried on. */
  offerRoundsOf(earlier: Console): void {
    // It has no HANDLE, since a bundler keeps any class with a computed key, even for a page that doesn't use it.
    if (!(earlier instanceof Console)) throw wrongType("An argument", "a Console", earlier);
    C.consoleOfferRoundsOf(this.#dialogue, earlier.#dialogue);
  }

  /** Keeps further puzzles to a vocabulary or, with null, to the default. */
  setVocabulary(vocabulary: Vocabulary | null): void {
    C.consoleSetVocabulary(this.#dialogue, vocabularyOrAny(vocabulary));
  }

  /** Takes a line that was typed. A refusal is not thrown: it is part of the next screen. */
  feed(line: string): Event {
    return toEvent(C.consoleFeedWithDays(this.#dialogue, ...this.#context(), typed(line)));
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
    // The rules say which moves a round has. Long words need them all.
    return [solverOf(this.#words, { resize: true, rearrange: true }), hall, ...this.#lent] as const;
  }
}

type Lent = ReturnType<typeof lent>;

/** The arguments that follow the hall of fame, in each call that takes a context. */
function lent({ today, phrases, calendar, riddles = "", records = [], ...others }: Omit<ConsoleContext, "hall">) {
  noOthers(others);
  const date = today === undefined ? 0 : dateNumber(today);
  const days = calendar === undefined ? "" : handleOf("Calendar", Calendar, calendar);
  return [date, phraseLines(phrases), days, riddles === "" ? riddles : checkedDays("riddles", riddles), ...recordPair([...records])] as const;
}

function recordPair(records: PlayerRecord[]): [State<"record">, State<"record">] {
  const [first = NULL, second = NULL] = records.map(recordOf);
  if (records.length > 2 || new Set(records.map(({ series }) => series)).size < records.length) {
    throw new LexicadeError("out_of_range", "records must be at most two, of different series");
  }
  return [first, second];
}
