/** A day of either daily game, as one screen has it open. */

import { Calendar, type Daily, LexicadeError, today } from "lexicade";
import { addDays, spelled } from "../dates.js";
import { type Series, StoredDaily } from "../storage/days.js";
import type { Store } from "../storage/store.js";
import { Refusal } from "./play.js";

export function wasPlayed(daily: Daily, date: string): boolean {
  return daily.day(date) !== null || daily.unfinished.includes(date);
}

export class OpenDay {
  readonly #stored: StoredDaily;
  #shown: string;

  /** `open` opens the day in the player's game, and `describe` tells one state of its round from another. */
  constructor(
    private readonly store: Store,
    series: Series,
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
      if (!(error instanceof LexicadeError && error.cause === "no_such_day")) throw error;
      throw new Refusal(`There is no puzzle for ${long(date)}${date < Calendar.FIRST_DAY ? `: they begin on ${long(Calendar.FIRST_DAY)}` : ""}.`);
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
