import { Computer, HiddenWord, type LexicadeError, type Player, type Words } from "lexicade";
import type { Services } from "../services.js";
import { site } from "../site/site.js";
import { Slot } from "../storage/slot.js";
import type { Store } from "../storage/store.js";
import { named, visible } from "../text.js";
import { isBrokenByPunctuation, phraseFault, wordFault } from "./phrases.js";
import { Play, Refusal } from "./play.js";

export type Opponent = "computer" | "friend";
export type Field = "phrase" | "secret" | "guess";

export const ROUNDS = [1, 3, 5];
export const USUAL_ROUNDS = 3;
/** The computer is player 1, so that a visitor begins by guessing. */
const COMPUTER: Player = 1;
const NAMES = { computer: ["Computer", "You"], friend: ["Player 1", "Player 2"] };
/** What is typed in each field, and what a save doesn't say. Only a match with no set rounds needs `isEnded`. */
const NO_NOTES = { phrase: "", secret: "", guess: "", lastGuess: "", isHiding: false, isEnded: false };

export async function openMatch({ library, store }: Services, opponent: Opponent): Promise<MatchPlay> {
  const [short, phrases] = await Promise.all([library.words(), opponent === "computer" ? library.phrases() : ""]);
  const slot = new Slot(store, `hidden.${opponent}`);
  const saved = slot.load(HiddenWord.fromBytes);
  const play = new MatchPlay(opponent, slot, saved ?? new HiddenWord({ rounds: USUAL_ROUNDS }), store, short, phrases);
  if (play.game.status === "not_started" && !(saved && play.notes.isHiding)) play.nextTurn();
  if (play.isRefused) throw new Refusal(`The computer can’t play with these words. ${play.message}`);
  if (play.phase === "watching") play.guessable = await library.words(play.game.length ?? 0);
  return play;
}

/** A match of Hidden Word on the screen, for two or against the computer. */
export class MatchPlay extends Play {
  readonly kind = "match";
  notes: typeof NO_NOTES;
  /** The field that needs the player next. */
  field: Field = "phrase";
  /** The words of the length that the computer is guessing. */
  guessable: Words;

  constructor(
    readonly opponent: Opponent,
    private readonly slot: Slot,
    public game: HiddenWord,
    private readonly store: Store,
    private readonly short: Words,
    private readonly phrases: string,
  ) {
    super({ to: opponent });
    this.notes = slot.notes(NO_NOTES);
    this.guessable = short;
  }

  get phase(): "hiding" | "guessing" | "watching" | "result" | "finished" {
    if (!this.game.over) return this.#isComputer(this.game.guesser) ? "watching" : "guessing";
    if (this.game.matchOver || this.notes.isEnded) return "finished";
    return this.notes.isHiding ? "hiding" : "result";
  }

  get stage(): string {
    return `${this.slot.name} ${this.game.turns} ${this.phase}`;
  }

  get isStale(): boolean {
    return this.slot.isStale;
  }

  /** Whether no player has hidden or guessed a word yet. */
  get isFresh(): boolean {
    const { turns, over, misses, hider } = this.game;
    return turns === 0 && (over || (this.#isComputer(hider) && misses.length === 0));
  }

  nameOf(player: Player): string {
    return NAMES[this.opponent][player - 1] ?? "";
  }

  type(field: Field, text: string): void {
    this.notes[field] = visible(text);
    if (this.isRefused) this.say("");
    this.save();
  }

  newMatch(rounds: number): void {
    this.game = new HiddenWord({ rounds });
    this.nextTurn();
  }

  /** Gives a fresh match another length. It keeps what is typed, and the computer's word. */
  setRounds(rounds: number): void {
    const before = this.game;
    this.attempt(() => {
      this.game = new HiddenWord({ rounds });
      if (before.over) return;
      before.giveUp();
      this.game.hide(before.phrase ?? "", before.answer ?? "");
    });
  }

  nextTurn(): void {
    this.attempt(() => {
      [this.notes, this.field] = [{ ...NO_NOTES, isHiding: !this.#isComputer(this.game.hider) }, "phrase"];
      if (this.notes.isHiding) return;
      const computer = this.#computer(this.short);
      computer.hide(this.game);
      this.store.write("computer", `${computer.seed} ${computer.dealt}`);
    });
  }

  endMatch(): void {
    this.attempt(() => (this.notes.isEnded = true));
  }

  /** The computer needs its words of that length. A friend needs none. */
  hide(words?: Words): void {
    const { phrase, secret } = this.notes;
    const hide = () => {
      const own = site.words;
      if (words) this.game.hideFromComputer(own?.spellPhrase(phrase) ?? phrase, own?.spell(secret) ?? secret, words);
      else if (own) this.game.hideWith(own.spellPhrase(phrase), own.spell(secret), own);
      else this.game.hide(phrase, secret);
      [this.notes, this.guessable] = [{ ...NO_NOTES }, words ?? this.short];
    };
    this.field = phraseFault(phrase) ? "phrase" : "secret";
    this.attempt(hide, (error) => phraseFault(phrase) ?? this.#secretFault(error, words));
  }

  guess(): void {
    const word = this.notes.guess;
    const guess = () => {
      this.game.guess(site.words?.spell(word) ?? word);
      this.notes = { ...NO_NOTES, lastGuess: word };
    };
    this.attempt(guess, (error) => this.#guessFault(word, error));
  }

  letComputerGuess(): void {
    this.attempt(() => (this.notes.lastGuess = this.#computer(this.guessable).guess(this.game) ?? ""));
  }

  giveUp(): void {
    this.attempt(() => this.game.giveUp());
  }

  protected save(): void {
    this.slot.save(this.game, this.notes);
  }

  #isComputer(player: Player): boolean {
    return this.opponent === "computer" && player === COMPUTER;
  }

  #computer(words: Words): Computer {
    const resume = (text: string) => {
      const [seed = "", dealt] = text.split(" ");
      return new Computer(words, { seed: BigInt(seed), dealt: Number(dealt), phrases: this.phrases });
    };
    return this.store.read("computer", resume) ?? new Computer(words, { phrases: this.phrases });
  }

  #guessFault(word: string, error: LexicadeError): string {
    const spelling = error.cause === "other_accents" && this.game.spelling(word);
    if (!spelling) return wordFault("Your guess", word, error);
    return `Your guess, ${named(word)}, is spelt ${named(spelling)} in the phrase. Accents count, so try again.`;
  }

  /** A friend may be looking or listening, so the word is named only against the computer. */
  #secretFault(error: LexicadeError, words?: Words): string {
    const { phrase, secret } = this.notes;
    if (words && (error.cause === "unknown_word" || error.cause === "other_accents")) {
      const plain = secret.normalize("NFD").replace(/\p{M}/gu, "");
      if (!words.isPlayable(plain)) return `The computer doesn’t know the word ${named(secret)}. Hide another.`;
      return `The computer’s words have no accents. Write ${named(plain)}, both here and in the phrase.`;
    }
    if (error.cause === "other_accents") return "The word has other accents in the phrase. Spell both alike.";
    if (error.cause !== "not_in_phrase") return wordFault("The word", secret, error);
    if (isBrokenByPunctuation(phrase, secret)) return "The word is broken by punctuation in the phrase. Only spaces may come between its letters.";
    return "The word isn’t in the phrase. Its letters must stand there in order.";
  }
}
