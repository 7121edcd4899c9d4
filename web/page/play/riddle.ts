import { type LexicadeError, Riddle, today } from "lexicade";
import type { Services } from "../services.js";
import type { Records } from "../storage/records.js";
import { Slot } from "../storage/slot.js";
import type { Store } from "../storage/store.js";
import { counted, lengthOf, named } from "../text.js";
import { checkDay, dayAtHand, nameOfDay } from "./days.js";
import { Play, Refusal } from "./play.js";
import { wordFault } from "./phrases.js";

const NO_NOTES = { guess: "", misses: "" };

/** Whether the riddle that is saved under a name has had a guess or a hint, and is not over. */
export function isRiddleUnderWay(store: Store, name: string): boolean {
  const slot = new Slot(store, name);
  const game = slot.load(Riddle.fromBytes);
  return game?.over === false && Boolean(game.firstLetter || slot.notes(NO_NOTES).misses);
}

export async function openRiddle({ library, store, records }: Services, wanted?: string): Promise<RiddlePlay> {
  const riddles = await library.riddles();
  const date = wanted ?? dayAtHand(store, "riddles", (name) => isRiddleUnderWay(store, name));
  checkDay(store, "riddles", date);
  const slot = new Slot(store, nameOfDay("riddles", date));
  const game = slot.load(Riddle.fromBytes) ?? new Riddle();
  if (!game.date) game.begin(riddles, date);
  const play = new RiddlePlay(date, slot, game, records);
  if (date === today() && !store.text(slot.name)) play.save();
  return play;
}

/** A day's solo Hidden Word on the screen. */
export class RiddlePlay extends Play {
  readonly kind = "riddle";
  /** The guess that is being typed, and the wrong ones, with spaces between. */
  notes: typeof NO_NOTES;

  constructor(
    date: string,
    slot: Slot,
    readonly game: Riddle,
    private readonly records: Records,
  ) {
    super({ to: "riddle", date }, slot);
    this.notes = slot.notes(NO_NOTES);
    records.keep("riddles", game);
    if (game.isReplay && !game.over) this.say("You have done this day, so a replay scores nothing.");
  }

  get stage(): string {
    return `${this.slot.name} ${this.game.over}`;
  }

  get misses(): string[] {
    return this.notes.misses.split(" ").filter(Boolean);
  }

  get isUntouched(): boolean {
    return !this.game.over && !this.game.firstLetter && !this.notes.guess && !this.notes.misses;
  }

  type(guess: string): void {
    this.notes.guess = guess;
    this.save();
  }

  guess(): void {
    const word = this.notes.guess.trim().toLowerCase();
    const guess = () => {
      if (this.misses.includes(word)) throw new Refusal(`You have tried ${named(word)} already.`);
      this.records.keep("riddles", this.game);
      const status = this.game.guess(word);
      this.notes = { guess: "", misses: status === "found" ? this.notes.misses : `${this.notes.misses} ${word}` };
      if (status === "guessing") this.say(`${named(word)} isn’t the word.`);
    };
    this.attempt(guess, (error) => this.#explain(error, word));
  }

  hint(): void {
    this.attempt(() => this.say(`It begins with ${named(this.game.hint())}.`));
  }

  giveUp(): void {
    this.attempt(() => this.game.giveUp());
  }

  save(): void {
    this.records.keep("riddles", this.game);
    this.slot.save(this.game, this.notes);
  }

  #explain(error: LexicadeError, word: string): string {
    if (error.cause !== "wrong_length") return wordFault("Your guess", word, error);
    return `${named(word)} has ${counted(lengthOf(word), "letter")}, and the hidden word has ${this.game.length}.`;
  }
}
