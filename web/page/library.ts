import { Calendar, type MoveKinds, Words } from "lexicade";
import { WholeEngine } from "./engine.js";
import { isClassic } from "./kinds.js";

/** The longest words of the first table. */
const SHORT = 5;
const ALL_CLUES = "english-2-all-clues.lxt";
/** The months that have a file of their own. */
const [FIRST_MONTH, LAST_MONTH] = ["2026-11", "2039-12"];
/** The line before a month's calendar, with the length of each day's words. */
const LETTERS = /^letters (.*)\n/;

export class NotLoaded extends Error {
  constructor(what: string, cause?: unknown) {
    super(`The ${what} could not be loaded. Check your connection.`, { cause });
  }
}

/** The words, the calendar, the riddles and the phrases, each fetched when it is first needed. */
export class Library {
  /** Only what has arrived is remembered, so that a retry never waits on a request that hangs. */
  readonly #arrived = new Map<string, unknown>();
  readonly #asked = new Set<string>();

  /** Words among which are all those of this length. */
  words(length = SHORT): Promise<Words> {
    return this.#load("words", length > SHORT ? "english-2-all.lxt" : "english-2-5.lxt", Words.fromBytes);
  }

  wordsWithClues(length: number): Promise<Words> {
    const name = length > SHORT || this.#arrived.has(ALL_CLUES) ? ALL_CLUES : "english-2-5-clues.lxt";
    return this.#load("clues", name, Words.fromBytes);
  }

  /** Other moves need every length, and an index. That suits only one table, so theirs has the clues from the start. */
  async wordsFor(length: number, kinds: MoveKinds): Promise<Words> {
    if (isClassic(kinds)) return this.words(length);
    const [engine, words] = await Promise.all([this.wholeEngine(), this.#load("words", ALL_CLUES, Words.fromBytes)]);
    await engine.indexMoves(words);
    return words;
  }

  /** No puzzle can be drawn before this. */
  async wholeEngine(): Promise<WholeEngine> {
    const engine = await this.#load("game", "whole.wasm", WholeEngine.of);
    engine.use();
    return engine;
  }

  /** A calendar that has this day's month. */
  async calendar(date: string): Promise<Calendar> {
    return new Calendar((await this.#month(date)).replace(LETTERS, ""));
  }

  /** Words for this day's puzzle. A first visit loads none of another length. */
  async wordsOfDay(date: string): Promise<Words> {
    const length = (await this.#month(date)).match(LETTERS)?.[1]?.[Number(date.slice(8)) - 1];
    return Number(length) ? this.#load("words", `months/letters-${length}.lxt`, Words.fromBytes) : this.words();
  }

  phrases(): Promise<string> {
    return this.#load("phrases", "phrases.txt", textOf);
  }

  riddles(): Promise<string> {
    return this.#load("riddles", "riddles.txt", textOf);
  }

  /** Once the worker serves the page, the whole calendar is at hand, and works offline. */
  #month(date: string): Promise<string> {
    const month = date.slice(0, 7);
    const isWhole = navigator.serviceWorker?.controller || month < FIRST_MONTH || month > LAST_MONTH;
    return this.#load("calendar", isWhole ? "calendar.txt" : `months/${month}.txt`, textOf);
  }

  async #load<T>(what: string, name: string, read: (bytes: ArrayBuffer) => T | Promise<T>): Promise<T> {
    if (this.#arrived.has(name)) return this.#arrived.get(name) as T;
    // The browser's cache would give a retry the same wrong answer, or queue it behind the first request.
    const cache = this.#asked.has(name) ? "reload" : "default";
    this.#asked.add(name);
    try {
      const response = await fetch(name, { cache });
      if (!response.ok) throw new Error(`${name} has the status ${response.status}`);
      const contents = await read(await response.arrayBuffer());
      // Of two requests that overlap, both give what came first.
      if (!this.#arrived.has(name)) this.#arrived.set(name, contents);
      return this.#arrived.get(name) as T;
    } catch (error) {
      throw new NotLoaded(what, error);
    }
  }
}

function textOf(bytes: ArrayBuffer): string {
  const text = new TextDecoder().decode(bytes);
  if (/^\s*(<|$)/.test(text)) throw new Error("The answer is empty, or a web page such as a network's sign-in");
  return text;
}
