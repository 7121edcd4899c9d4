import { type Daily, type LexicadeError, Riddle } from "lexicade";
import type { Services } from "../services.js";
import { Slot } from "../storage/slot.js";
import { counted, lengthOf, named, small, visible } from "../text.js";
import { daysFor, ensureDay, OpenDay } from "./days.js";
import { Play, Refusal, REPLAY } from "./play.js";
import { wordFault } from "./phrases.js";

const NO_NOTES = { guess: "", misses: "" };

export async function openRiddle({ library, store }: Services, date: string): Promise<RiddlePlay> {
  const [riddles, schedule] = [await library.riddles(), await library.schedule("riddles")];
  ensureDay(schedule, date);
  const day = new OpenDay(store, "riddles", schedule, date, (daily) => daily.openRiddle(daysFor(daily, riddles), date), ({ riddle }: Daily) => riddle.toBytes().join());
  return new RiddlePlay(day, new Slot(store, `riddle.day.${date}`));
}

/** A day's solo Hidden Word on the screen. */
export class RiddlePlay extends Play {
  readonly kind = "riddle";
  /** To draw. */
  game: Riddle;
  /** The guess that is being typed, and the wrong ones, with spaces between. */
  notes: typeof NO_NOTES;

  constructor(
    readonly day: OpenDay,
    private readonly slot: Slot,
  ) {
    super({ to: "riddle", date: day.date });
    [this.game, this.notes] = [day.daily.riddle, slot.notes(NO_NOTES)];
    // The misses of the day's own round are not those of a replay.
    if (!this.#hasMissed) this.notes.misses = "";
    if (this.game.isReplay && !this.game.over) this.say(REPLAY);
  }

  get stage(): string {
    return `${this.slot.name} ${this.game.over}`;
  }

  get isStale(): boolean {
    return this.day.isStale || this.slot.isStale;
  }

  get misses(): string[] {
    return this.notes.misses.split(" ").filter(Boolean);
  }

  get isBegun(): boolean {
    return this.game.over || this.game.firstLetter !== null || this.#hasMissed;
  }

  get isUntouched(): boolean {
    return !this.isBegun && !this.notes.guess;
  }

  get #hasMissed(): boolean {
    return this.game.chances < new Riddle().chances;
  }

  type(guess: string): void {
    this.notes.guess = visible(guess);
    if (this.isRefused) this.say("");
    this.slot.saveNotes(this.notes);
  }

  guess(): void {
    const word = small(this.notes.guess.trim());
    const guess = () => {
      if (this.misses.includes(word)) throw new Refusal(`You have tried ${named(word)} already.`);
      const status = this.day.daily.guess(word);
      this.notes = { guess: "", misses: status === "found" ? this.notes.misses : `${this.notes.misses} ${word}` };
      if (status === "guessing") this.say(`${named(word)} isn’t the word.`);
    };
    this.attempt(guess, (error) => this.#explain(error, word));
  }

  hint(): void {
    this.attempt(() => this.say(`It begins with ${named(this.day.daily.hintLetter())}.`));
  }

  giveUp(): void {
    this.attempt(() => this.day.daily.giveUp());
  }

  protected save(): void {
    // The notes go first, so that a tab which hears of the miss finds its word.
    this.slot.saveNotes(this.notes);
    this.day.save();
    this.game = this.day.daily.riddle;
  }

  #explain(error: LexicadeError, word: string): string {
    if (error.cause !== "wrong_length") return wordFault("Your guess", word, error);
    return `${named(word)} has ${counted(lengthOf(word), "letter")}, and the hidden word has ${this.game.length}.`;
  }
}
