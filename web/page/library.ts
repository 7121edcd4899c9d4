import { LexicadeError, type MoveKinds, Words } from "lexicade";
import { checkedDays } from "../src/abi/arguments.js";
import { WholeEngine } from "./engine.js";
import { BadFile, fetchFile, textOf } from "./files.js";
import { isClassic } from "./kinds.js";
import { EVERY_DAY, hasOtherMoves, NO_DAY, type Schedule, scheduleOf } from "./schedule.js";
import { drawnCalendar } from "./site/drawn.js";
import { site } from "./site/site.js";
import type { Series } from "./storage/days.js";

/** The longest words of the first table. */
const SHORT = 5;
const ALL_CLUES = "english-2-all-clues.lxt";
/** The months that have a file of their own. */
const [FIRST_MONTH, LAST_MONTH] = ["2026-11", "2039-12"];
/** The line before a month's calendar, with the length of each day's words. */
const LETTERS = /^letters (.*)\n/;
const FRESH_MILLISECONDS = 60_000;

/** The words, the calendar, the riddles and the phrases, each fetched when it is first needed. */
export class Library {
  /** Only what has arrived is remembered, so that a retry never waits on a request that hangs. */
  readonly #arrived = new Map<string, unknown>();
  readonly #asked = new Set<string>();
  readonly #days = new Map<Series, { text: string; time: number }>();

  /** Words among which are all those of this length. */
  words(length = SHORT): Promise<Words> {
    return this.#table("words", length > SHORT ? "english-2-all.lxt" : "english-2-5.lxt");
  }

  wordsWithClues(length: number): Promise<Words> {
    const name = length > SHORT || this.#arrived.has(ALL_CLUES) ? ALL_CLUES : "english-2-5-clues.lxt";
    return this.#table("clues", name);
  }

  /** Other moves need every length, and an index. That suits only one table, so theirs has the clues from the start. */
  async wordsFor(length: number, kinds: MoveKinds): Promise<Words> {
    if (isClassic(kinds)) return this.words(length);
    const [engine, words] = await Promise.all([this.wholeEngine(), this.#table("words", ALL_CLUES)]);
    await engine.indexMoves(words);
    return words;
  }

  /** No puzzle can be drawn before this. */
  async wholeEngine(): Promise<WholeEngine> {
    const engine = site.engine ?? (await this.#load("game", "whole.wasm", WholeEngine.of));
    engine.use();
    return engine;
  }

  /** A calendar that has this day. */
  async calendar(date: string): Promise<string> {
    if (!site.isOwn) return (await this.#month(date)).replace(LETTERS, "");
    return site.calendar ? this.#ownDays("calendar", site.calendar) : drawnCalendar(await this.words(), date);
  }

  async schedule(series: Series): Promise<Schedule> {
    const name = site[series];
    if (!name) return series === "calendar" ? EVERY_DAY : NO_DAY;
    return site.isOwn ? scheduleOf(series, await this.#ownDays(series, name), await this.words(Infinity)) : EVERY_DAY;
  }

  /** Words for this day's puzzle. A first visit loads none of another length. */
  async wordsOfDay(date: string): Promise<Words> {
    if (site.isOwn) return this.wordsFor(Infinity, { resize: hasOtherMoves(await this.calendar(date), await this.words(Infinity), date) });
    const length = (await this.#month(date)).match(LETTERS)?.[1]?.[Number(date.slice(8)) - 1];
    return Number(length) ? this.#load("words", `months/letters-${length}.lxt`, Words.fromBytes) : this.words();
  }

  phrases(): Promise<string> {
    return this.#load("phrases", "phrases.txt", textOf);
  }

  riddles(): Promise<string> {
    if (site.isOwn && site.riddles) return this.#ownDays("riddles", site.riddles);
    return this.#load("riddles", "riddles.txt", textOf);
  }

  /** Once the worker serves the page, the whole calendar is at hand, and works offline. */
  #month(date: string): Promise<string> {
    const month = date.slice(0, 7);
    const isWhole = navigator.serviceWorker?.controller || month < FIRST_MONTH || month > LAST_MONTH;
    return this.#load("calendar", isWhole ? "calendar.txt" : `months/${month}.txt`, textOf);
  }

  /** A page may stay open for weeks, so these are fetched again, and what it had serves only if that fails. */
  async #ownDays(series: Series, name: string): Promise<string> {
    const before = this.#days.get(series);
    if (before && Math.abs(Date.now() - before.time) < FRESH_MILLISECONDS) return before.text;
    const text = await fetchFile(series, name, "no-cache", (bytes) => checked(series, bytes, name)).catch((error) => before?.text ?? Promise.reject(error));
    this.#days.set(series, { text, time: Date.now() });
    return text;
  }

  #table(what: string, name: string): Promise<Words> {
    return site.words ? Promise.resolve(site.words) : this.#load(what, name, Words.fromBytes);
  }

  async #load<T>(what: string, name: string, read: (bytes: ArrayBuffer, name: string) => T | Promise<T>): Promise<T> {
    if (this.#arrived.has(name)) return this.#arrived.get(name) as T;
    // The browser's cache would give a retry the same wrong answer, or queue it behind the first request.
    const cache = this.#asked.has(name) ? "reload" : "default";
    this.#asked.add(name);
    const contents = await fetchFile(what, name, cache, read);
    // Of two requests that overlap, both give what came first.
    if (!this.#arrived.has(name)) this.#arrived.set(name, contents);
    return this.#arrived.get(name) as T;
  }
}

function checked(series: Series, bytes: ArrayBuffer, name: string): string {
  try {
    return checkedDays(series, textOf(bytes, name));
  } catch (error) {
    throw error instanceof LexicadeError ? new BadFile(name, error.message) : error;
  }
}
