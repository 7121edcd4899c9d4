/** A day of either daily game, as one screen has it open. */

import { type Daily, LexicadeError, today } from "lexicade";
import { addDays, spelled } from "../dates.js";
import type { Schedule } from "../schedule.js";
import { withIdOf } from "../site/own-id.js";
import { site } from "../site/site.js";
import { type Series, StoredDaily } from "../storage/days.js";
import type { Store } from "../storage/store.js";
import { Refusal } from "./play.js";

export function wasPlayed(daily: Daily, date: string): boolean {
  return daily.day(date) !== null || daily.unfinished.includes(date);
}

/** Refuses a day that has no puzzle, and says when there is one. */
export function ensureDay(schedule: Schedule, date: string): void {
  if (schedule.has(date)) return;
  const next = schedule.after(date);
  const advice = date < schedule.first ? `they begin on ${long(schedule.first)}` : next ? `the next is on ${long(next)}` : "past days are in the archive";
  throw new Refusal(`There is no puzzle for ${long(date)}: ${advice}.`);
}

/** A calendar or riddles, as a player's game is to be given them. */
export function daysFor(daily: Daily, text: string): string {
  return site.isOwn ? withIdOf(daily, text) : text;
}

export class OpenDay {
  readonly #stored: StoredDaily;
  #shown: string;

  /** `open` opens the day in the player's game, and `describe` tells one state of its round from another. */
  constructor(
    private readonly store: Store,
    series: Series,
    readonly schedule: Schedule,
    readonly date: string,
    open: (daily: Daily) => void,
    private readonly describe: (daily: Daily) => string,
  ) {
    this.#stored = new StoredDaily(store, series);
    // Tomorrow is allowed, for a link from a friend who is there already.
    if (date > addDays(today(), 1) && !wasPlayed(this.daily, date)) throw new Refusal(`The puzzle of ${long(date)} is not out yet.`);
    try {
      open(this.daily);
    } catch (error) {
      throw error instanceof LexicadeError && error.cause === "no_such_day" ? new Refusal(`There is no puzzle for ${long(date)}.`) : error;
    }
    this.#shown = describe(this.daily);
  }

  get daily(): Daily {
    return this.#stored.daily;
  }

  /** Whether another tab has played on in this very round. */
  get isStale(): boolean {
    return this.describe(this.daily) !== this.#shown;
  }

  save(): void {
    this.#stored.save();
    this.#shown = this.describe(this.daily);
    if (this.daily.day(this.date)) this.store.askToPersist();
  }
}

function long(date: string): string {
  return spelled(date, { dateStyle: "long" });
}
