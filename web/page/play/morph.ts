import { distance, type LexicadeError, type Morph, type Words } from "lexicade";
import type { Route } from "../route.js";
import type { Records } from "../storage/records.js";
import type { Slot } from "../storage/slot.js";
import { counted, lengthOf, named } from "../text.js";
import { Draft, GAP } from "./draft.js";
import { Play, Refusal } from "./play.js";

export function isHalfPlayed(game: Morph | undefined): game is Morph {
  return game?.over === false && game.moves + game.hints + game.clues > 0;
}

/** A round of Word Morph on the screen. */
export class MorphPlay extends Play {
  readonly kind = "morph";
  draft = new Draft("");
  /** What joins the ends of a day's puzzle. */
  title: string | null = null;

  constructor(
    route: Route,
    slot: Slot,
    readonly game: Morph,
    private readonly records: Records,
  ) {
    super(route, slot);
    this.#keepRecord();
    this.#nextWord();
    if (game.over) return;
    if (game.isReplay) this.say("You have done this day, so a replay scores nothing.");
    else if (game.moves === 0) this.say(`Change one letter of ${named(this.draft.current)}.`);
  }

  get stage(): string {
    return `${this.slot.name} ${this.game.start} ${this.game.target} ${this.game.over}`;
  }

  get length(): number {
    return this.draft.current.length;
  }

  get isUntouched(): boolean {
    return !this.game.over && !isHalfPlayed(this.game) && !this.draft.word;
  }

  type(text: string): void {
    this.draft.type(text);
    if (this.draft.letters.length > this.length) this.say(this.#wrongLength(this.draft.word), true);
    else if (this.isRefused) this.say("");
  }

  retype(text: string): void {
    this.draft.offer("");
    this.type(text);
  }

  erase(): void {
    this.draft.erase();
    if (this.isRefused) this.say("");
  }

  play(): boolean {
    const { word } = this.draft;
    const move = () => {
      if (word.includes(GAP)) throw new Refusal("Fill the gap with a letter first.");
      this.#keepRecord();
      this.game.play(word);
    };
    const isPlayed = this.attempt(move, (error) => this.#explain(error, word));
    if (isPlayed) this.#nextWord();
    else if (!word.includes(GAP)) this.draft.offer(word);
    return isPlayed;
  }

  undo(): void {
    if (!this.attempt(() => this.game.undo())) return;
    this.#nextWord();
    this.say("One word back. The move stays counted.");
  }

  hint(): void {
    this.attempt(() => {
      this.draft.offer(this.game.hint());
      this.say(`Try ${named(this.draft.word)}. Enter plays it.`);
    });
  }

  clue(wordsWithClues: Words): void {
    this.game.words = wordsWithClues;
    const ask = () => this.say(`Clue: ${this.game.clue()}`);
    this.attempt(ask, ({ cause, message }) => `${cause === "no_clue" ? "The next word has no clue" : message}. That cost nothing.`);
  }

  giveUp(): void {
    this.attempt(() => this.game.giveUp());
  }

  playAgain(): void {
    const { start, target, par, date, number } = this.game;
    this.attempt(() => this.game.beginPuzzle({ start: start ?? "", target: target ?? "", par: par ?? 1, date, number }));
    this.#nextWord();
  }

  save(): void {
    this.#keepRecord();
    this.slot.save(this.game);
  }

  #keepRecord(): void {
    if (this.game.number) this.records.keep("calendar", this.game);
  }

  #nextWord(): void {
    this.draft = new Draft(this.game.current ?? "");
  }

  #wrongLength(word: string): string {
    return `${named(word)} has ${counted(lengthOf(word), "letter")}, and this ladder’s words have ${this.length}.`;
  }

  #explain({ cause, message }: LexicadeError, word: string): string {
    const { current } = this.draft;
    if (cause === "empty") return "Type your next word, or tap a letter to change it.";
    if (cause === "wrong_length" || cause === "too_long") return this.#wrongLength(word);
    if (cause === "unknown_word") return `${named(word)} is not in the word list.`;
    if (cause !== "not_one_letter") return `${named(word)}: ${message}.`;
    const changes = distance(word, current);
    return changes ? `${named(word)} changes ${changes} letters of ${named(current)}. Change just one.` : `${named(word)} changes no letter. Change one.`;
  }
}
