import { type Daily, distance, type LexicadeError, type Morph, type Words } from "lexicade";
import { nullIf } from "../../src/abi/calls.js";
import { isClassic, ruleOf } from "../kinds.js";
import { addressOf, type Route } from "../route.js";
import { site } from "../site/site.js";
import type { Note } from "../storage/slot.js";
import { counted, lengthOf, named } from "../text.js";
import type { OpenDay } from "./days.js";
import { Draft, GAP, OpenDraft } from "./draft.js";
import { Play, Refusal, REPLAY } from "./play.js";

const LONGEST_WORD = 10;
const PICKED = "Replace it or delete it. To add a letter before it, tap it again.";

export function isHalfPlayed(game: Morph | undefined): game is Morph {
  return game?.over === false && game.moves + game.hints + game.clues > 0;
}

/** None, too, if a publisher has taken one of the round's words out of the table. */
export function solutionOf(game: Morph): string[] | null {
  return nullIf("unknown_word", () => nullIf("avoided_word", () => game.solution()));
}

/** Where a round is played and stored: in a game of its own, or in the player's daily game. */
export interface Round {
  /** What takes the moves. */
  player: Morph | Daily;
  day?: OpenDay;
  /** What joins the ends of a day's puzzle. */
  title?: string | null;
  /** What is half typed. */
  typed: Note;
  game(): Morph;
  isStale(): boolean;
  replay(): void;
  save(): void;
}

/** A round of Word Morph on the screen. */
export class MorphPlay extends Play {
  readonly kind = "morph";
  draft: Draft;
  /** To draw. */
  game: Morph;
  /** Whether this is a replay that took the place of the day's own result. */
  hasOwnResult = false;
  /** The word that a hint gave for this move. */
  #hinted = "";

  constructor(
    route: Route,
    private readonly round: Round,
  ) {
    super(route);
    this.game = round.game();
    this.draft = draftFor(this.game);
    if (this.game.over) return;
    if (this.game.isReplay) this.say(REPLAY);
    else if (this.game.moves === 0) this.#prompt();
  }

  get stage(): string {
    return `${addressOf(this.route)} ${this.game.start} ${this.game.target} ${this.game.over}`;
  }

  get isStale(): boolean {
    return this.round.isStale();
  }

  get day(): OpenDay | undefined {
    return this.round.day;
  }

  get title(): string | null {
    return this.round.title ?? null;
  }

  get length(): number {
    return lengthOf(this.draft.current);
  }

  get isBegun(): boolean {
    return this.game.over || isHalfPlayed(this.game);
  }

  get isUntouched(): boolean {
    return !this.isBegun && !this.draft.word;
  }

  /** Changes the row, and keeps the message true of it. */
  edit(change: () => void): void {
    change();
    const { current, letters, room, word } = this.draft;
    this.round.typed.write(word && `${current} ${letters.join("")}`);
    if (letters.length > room) this.say(this.#wrongLength(word), true);
    else if (this.#hinted) this.#sayHint();
    else if (this.isRefused || this.message === PICKED) this.say("");
  }

  pick(place: number): void {
    this.edit(() => this.draft.pick(place));
    if (this.game.resize && this.draft.selection === "letter" && !this.game.help) this.say(PICKED);
  }

  /** Puts back what was typed before the page was left, unless the ladder has moved on. */
  resumeTyping(): void {
    const [after, letters] = this.round.typed.read().split(" ");
    if (after === this.draft.current && letters && !this.game.over) this.retype(letters);
  }

  type(text: string): void {
    this.edit(() => this.draft.type(text));
  }

  retype(text: string): void {
    this.draft.offer("");
    this.type(text);
  }

  erase(): void {
    this.edit(() => this.draft.erase());
  }

  play(): boolean {
    const { word } = this.draft;
    const move = () => {
      if (word.includes(GAP)) throw new Refusal("Fill the gap with a letter first.");
      this.round.player.play(word);
    };
    const isPlayed = this.attempt(move, (error) => this.#explain(error, word));
    if (isPlayed) this.#nextWord();
    else if (!word.includes(GAP)) this.draft.offer(word);
    return isPlayed;
  }

  undo(): void {
    if (!this.attempt(() => this.round.player.undo())) return;
    this.#nextWord();
    this.say("One word back. The move stays counted.");
  }

  redo(): void {
    if (this.attempt(() => this.round.player.redo())) this.#nextWord();
  }

  switchEnd(): void {
    if (!this.attempt(() => this.round.player.switchEnd())) return;
    this.#nextWord();
    this.#prompt(this.game.end === "target" ? " The two ends must meet." : "");
  }

  hint(): void {
    const ask = () => {
      this.draft.offer((this.#hinted = this.round.player.hint()));
      this.#sayHint();
    };
    this.attempt(ask, explainHelp);
  }

  clue(wordsWithClues: Words): void {
    this.round.player.words = wordsWithClues;
    const ask = () => this.say(`Clue: ${this.round.player.clue()}`);
    this.attempt(ask, explainHelp);
  }

  giveUp(): void {
    this.attempt(() => this.round.player.giveUp());
  }

  playAgain(): void {
    this.hasOwnResult ||= Boolean(this.day) && !this.game.isReplay;
    this.attempt(() => this.round.replay());
    this.#nextWord();
    if (this.game.isReplay) this.say(REPLAY);
  }

  save(): void {
    this.round.save();
    this.game = this.round.game();
  }

  #nextWord(): void {
    [this.draft, this.#hinted] = [draftFor(this.game), ""];
    this.round.typed.write("");
  }

  #prompt(more = ""): void {
    const word = named(this.draft.current);
    this.say((isClassic(this.game) ? `Change one letter of ${word}.` : `Type a word that is one move from ${word}.`) + more);
  }

  #sayHint(): void {
    this.say(this.draft.word === this.#hinted ? `Try ${named(this.#hinted)}. Enter plays it.` : `The hint was ${named(this.#hinted)}.`);
  }

  #wrongLength(word: string): string {
    if (this.game.resize) return `${named(word)} is too long to follow ${named(this.draft.current)}. ${ruleOf(this.game)}.`;
    return `${named(word)} has ${counted(lengthOf(word), "letter")}, and this ladder’s words have ${this.length}.`;
  }

  #explain({ cause, message }: LexicadeError, word: string): string {
    const { current } = this.draft;
    if (cause === "empty") return "Type your next word, or tap a letter to change it.";
    if (cause === "too_long" || (cause === "wrong_length" && !this.game.resize)) return this.#wrongLength(word);
    if (cause === "unknown_word") return `${named(word)} is not in the word list.`;
    if (/^(not_one_(edit|letter_or)|wrong_length)/.test(cause)) return `${named(word)} is not one move from ${named(current)}. ${ruleOf(this.game)}.`;
    if (cause !== "not_one_letter") return `${named(word)}: ${message}.`;
    const changes = distance(site.words?.spell(word) ?? word, current);
    return changes ? `${named(word)} changes ${changes} letters of ${named(current)}. Change just one.` : `${named(word)} changes no letter. Change one.`;
  }
}

function draftFor(game: Morph): Draft {
  const current = game.current ?? "";
  return isClassic(game) ? new Draft(current) : new OpenDraft(current, Math.min(lengthOf(current) + Number(game.resize), LONGEST_WORD));
}

/** A round begins only where a ladder exists, so no hint means that every ladder has a delicate word. */
function explainHelp({ cause, message }: LexicadeError): string {
  if (cause === "no_hint") return "There is a way, but it needs a word that the game never suggests. That cost nothing.";
  return `${cause === "no_clue" ? "The next word has no clue" : message}. That cost nothing.`;
}
