import { LexicadeError, type Morph, PlayerRecord, type Riddle } from "lexicade";
import type { Store } from "./store.js";

export const SERIES = ["calendar", "riddles"] as const;
export type Series = (typeof SERIES)[number];

/** The player's records. What is stored is merged in and never replaced, so no tab loses another's days. */
export class Records {
  readonly #known = { calendar: new PlayerRecord("calendar"), riddles: new PlayerRecord("riddles") };

  constructor(private readonly store: Store) {}

  of(series: Series): PlayerRecord {
    const record = this.#known[series];
    this.store.load(`record.${series}`, (save) => record.merge(PlayerRecord.fromBytes(save)));
    return record;
  }

  /** Brings a day's round and its record up to date with each other. */
  keep(series: Series, game: Morph | Riddle): void {
    try {
      if (game.keepRecord(this.of(series))) this.#save(series);
    } catch (error) {
      // The puzzles go on after the last day that a record holds.
      if (!(error instanceof LexicadeError && error.cause === "no_such_day")) throw error;
    }
  }

  /** Merges an exported record into the one of its series, which it names. */
  import(save: Uint8Array): Series {
    const other = PlayerRecord.fromBytes(save);
    const series = other.series === "riddles" ? "riddles" : "calendar";
    this.of(series).merge(other);
    this.#save(series);
    return series;
  }

  /** Local storage has no lock. If another tab wrote at the same moment as this one, this puts the lost days back. */
  repair(): void {
    for (const series of SERIES) if (this.store.text(`record.${series}`)) this.#save(series);
  }

  #save(series: Series): void {
    this.store.save(`record.${series}`, this.of(series));
  }
}
