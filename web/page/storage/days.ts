/** The player's daily games in the store. */

import { Daily, LexicadeError, Morph, type Words } from "lexicade";
import { isDate } from "../dates.js";
import { site } from "../site/site.js";
import type { Store } from "./store.js";

export const SERIES = ["calendar", "riddles"] as const;
export type Series = (typeof SERIES)[number];
export const OFFERED_SERIES = SERIES.filter((series) => series === "calendar" || site.riddles);

/** Release 1.0 kept one daily game, whose puzzles were drawn from the date. */
export const EARLIER = "morph.daily";
/** Release 1.1 kept each day's round under this and its date. */
const OLD_ROUNDS = { calendar: "morph.day.", riddles: "riddle.day." };

/** One screen's copy of a daily game. What is stored is merged in and never replaced, so no tab loses another's days. */
export class StoredDaily {
  readonly name: string;
  readonly #daily: Daily;
  #seen: string;

  constructor(
    private readonly store: Store,
    readonly series: Series,
  ) {
    this.name = `daily.${series}`;
    this.#daily = store.load(this.name, Daily.fromBytes) ?? new Daily(series);
    this.#seen = store.text(this.name);
  }

  /** With whatever other tabs have stored. */
  get daily(): Daily {
    if (this.store.text(this.name) !== this.#seen) this.#catchUp();
    return this.#daily;
  }

  save(): void {
    this.store.save(this.name, this.daily);
    this.#seen = this.store.text(this.name);
  }

  /** Takes in its own part of an exported file, and says whether there was one. */
  import(file: Uint8Array): boolean {
    try {
      this.daily.merge(file);
    } catch (error) {
      if (error instanceof LexicadeError && error.cause === "other_record") return false;
      throw error;
    }
    this.save();
    return true;
  }

  /** Local storage has no lock. If another tab wrote at the same moment as this one, this also puts the lost moves back. */
  #catchUp(): void {
    const theirs = this.store.load(this.name, (save) => {
      this.#daily.merge(save);
      return Daily.fromBytes(save);
    });
    this.#seen = this.store.text(this.name);
    theirs?.merge(this.#daily.toBytes());
    if (theirs?.unsaved) this.save();
  }
}

/** Takes in what release 1.1 stored. That stays where it is, since a tab of 1.1 may still be open. */
export function migrate(store: Store): void {
  for (const series of SERIES) {
    const stored = new StoredDaily(store, series);
    // A day that is done has had its points, even if its round is no longer kept.
    const dates = oldDays(store, series).filter((date) => !stored.daily.day(date));
    // The record goes first, because only it knows which days were on time.
    for (const name of [`record.${series}`, ...dates.map((date) => OLD_ROUNDS[series] + date)]) store.load(name, (save) => stored.daily.merge(save));
    if (stored.daily.unsaved) stored.save();
  }
}

/** The points of every ladder of a day that was played in this browser, under any release. */
export function dailyScore(store: Store, daily: Daily, words: Words): number {
  daily.words = words;
  const read = (name: string) => store.load(name, (save) => Morph.fromBytes(save, words));
  // In 1.1 a replay took the place of a day's round, so only its total has the day's points.
  const replays = oldDays(store, "calendar").map((date) => read(OLD_ROUNDS.calendar + date)).filter((game) => game?.isReplay);
  return [daily.morph, read(EARLIER), ...replays].reduce((sum, game) => sum + (game?.total ?? 0), 0);
}

function oldDays(store: Store, series: Series): string[] {
  return store.namesAfter(OLD_ROUNDS[series]).filter(isDate).sort();
}
