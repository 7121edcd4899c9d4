import { choice, copyOf, dateNumber, handleOf } from "./abi/arguments.js";
import { HANDLE, nullIf, State } from "./abi/calls.js";
import { toDayResult } from "./abi/records.js";
import { ENGLISH_FINGERPRINT } from "./english.js";
import { LexicadeError } from "./error.js";
import { ERROR_OTHER_RECORD, SERIES } from "./generated/constants.js";
import * as C from "./generated/functions.js";
import type { Bytes, Day, DayResult, Series, Totals } from "./types.js";
import { solverOf, type Words } from "./words.js";

/** One player's results in one series. */
export class PlayerRecord {
  readonly #record = new State("record");

  /** An empty record. `words` matter only to the series "daily", and are all the built-in ones unless given. */
  constructor(series: Series, words?: Words) {
    const fingerprint = words === undefined ? ENGLISH_FINGERPRINT : C.wordsFingerprint(solverOf(words).table);
    C.recordInit(this.#record, choice("series", SERIES, series), fingerprint);
  }

  /** Opens what `toBytes` gave, here or on another host. */
  static fromBytes(save: Bytes): PlayerRecord {
    const record = new PlayerRecord("calendar");
    C.recordLoad(record.#record, copyOf(save));
    return record;
  }

  /** @internal */
  get [HANDLE](): State<"record"> {
    return this.#record;
  }

  /** The record as a save. */
  toBytes(): Uint8Array {
    return C.recordSave(this.#record);
  }

  /** A record that goes on from here by itself. */
  copy(): PlayerRecord {
    return PlayerRecord.fromBytes(this.toBytes());
  }

  /** How the puzzle of a day went, which is today unless given, or null if it has not been finished. */
  day(date: Day = new Date()): DayResult | null {
    return toDayResult(C.recordDay(this.#record, dateNumber(date)));
  }

  /** The figures as they stand on a day, which is today in the local time zone unless given. */
  totals(today: Day = new Date()): Totals {
    return C.recordTotals(this.#record, dateNumber(today));
  }

  /** Takes in another record of the same puzzles, in any order and any number of times. */
  merge(other: PlayerRecord): void {
    C.recordMerge(this.#record, recordOf(other));
  }

  /** The run of puzzles that it is a record of. */
  get series(): Series {
    return C.recordGetSeries(this.#record)[0];
  }

  /** The fingerprint of the words that it was made with, or the id of its calendar. */
  get fingerprint(): bigint {
    return C.recordGetSeries(this.#record)[1];
  }
}

/** @internal */
export function recordOf(record: PlayerRecord): State<"record"> {
  return handleOf("PlayerRecord", PlayerRecord, record);
}

/** @internal A round that was loaded doesn't know its words, and the core doesn't know a small table for the built-in ones. */
export function recordFor(words: Words, record: PlayerRecord): State<"record"> {
  const [state, { table }] = [recordOf(record), solverOf(words)];
  if (C.recordIsFor(state, table) || (table.isEnglish && isOfEnglish(record))) return state;
  throw new LexicadeError("other_record", C.statusMessage(ERROR_OTHER_RECORD));
}

function isOfEnglish(record: PlayerRecord): boolean {
  const merge = () => new PlayerRecord(record.series).merge(record);
  return nullIf("other_record", merge) !== null;
}
