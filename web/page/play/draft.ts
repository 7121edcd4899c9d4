import { small, visible } from "../text.js";

export const GAP = "_";
/** Room to show that a word is too long, and not for a whole pasted page. */
const MOST_LETTERS = 24;

/** A tile of the row. */
export interface Space {
  letter: string;
  isTyped: boolean;
  /** Typing fills this tile, or goes in before it. */
  caret: "on" | "before" | null;
}

/** The next word as it is being typed. A letter overwrites the tile at the caret, so none ever shifts. */
export class Draft {
  letters: string[] = [];
  caret = 0;
  /** One letter that was picked, or the whole of a word that was offered. */
  selection: "letter" | "word" | null = null;

  /** `room` is the length of the longest word that could be next. */
  constructor(
    readonly current: string,
    readonly room = [...current].length,
  ) {}

  get spaces(): Space[] {
    return [...this.current].map((faint, place) => {
      const typed = this.letters[place];
      return { letter: typed === GAP ? "" : (typed ?? faint), isTyped: Boolean(typed) && typed !== GAP, caret: place === this.caret ? "on" : null };
    });
  }

  /** The word as the row shows it: once a letter is typed, the faint ones after it count. */
  get word(): string {
    const typed = this.letters.join("");
    return typed && typed + [...this.current].slice(this.letters.length).join("");
  }

  /** Fills the row with a word that Enter plays, and that typing replaces. */
  offer(word: string): void {
    this.letters = [...word].slice(0, MOST_LETTERS);
    [this.caret, this.selection] = [this.letters.length, word ? "word" : null];
  }

  /** Fills the row with the current word, and selects the one letter to replace. */
  pick(place: number): void {
    [this.letters, this.caret, this.selection] = [[...this.current], place, "letter"];
  }

  /** Selects the letter beside the caret, and keeps what is typed. */
  pickNext(step: 1 | -1): void {
    const count = [...this.current].length;
    const from = this.letters.length === 0 ? (step === 1 ? -1 : count) : Math.min(this.caret, step === 1 ? count - 1 : count);
    [this.letters, this.caret, this.selection] = [[...(this.word || this.current)], (from + step + count) % count, "letter"];
  }

  type(text: string): void {
    const typed = lettersOf(text);
    if (typed.length === 0) return;
    if (this.selection === "word") this.offer("");
    for (const letter of typed.slice(0, MOST_LETTERS - this.caret)) this.letters[this.caret++] = letter;
    this.selection = null;
  }

  /** Takes out the picked letter, or else the one before the caret. Inside the word it leaves a gap. */
  erase(): void {
    const isPicked = this.selection === "letter";
    this.selection = null;
    if (!isPicked && this.caret === 0) return;
    if (!isPicked) this.caret--;
    if (!isPicked && this.caret === this.letters.length - 1) this.letters.pop();
    else this.letters[this.caret] = GAP;
    if (this.letters.every((letter) => letter === GAP)) this.offer("");
  }
}

/** The next word where letters may come, go or move. It is edited as any text is, and only typed letters count. */
export class OpenDraft extends Draft {
  override get word(): string {
    return this.letters.join("");
  }

  /** The last, empty tile is where a letter is added at the end. */
  override get spaces(): Space[] {
    const shown = this.letters.length > 0 ? this.letters : [...this.current];
    return [...shown, ""].slice(0, this.room).map((letter, place) => {
      const isTyped = place < this.letters.length;
      return { letter, isTyped, caret: place !== this.caret ? null : isTyped && this.selection !== "letter" ? "before" : "on" };
    });
  }

  /** Selects a letter or, if it is selected already, puts the caret before it. An empty row is first filled with the current word. */
  override pick(place: number): void {
    const isAgain = this.selection === "letter" && this.caret === place;
    this.#moveTo(place);
    if (!isAgain && place < this.letters.length) this.selection = "letter";
  }

  override pickNext(step: 1 | -1): void {
    this.#moveTo(this.letters.length === 0 && step === -1 ? [...this.current].length : this.caret + step);
  }

  override type(text: string): void {
    const typed = lettersOf(text);
    if (typed.length === 0) return;
    if (this.selection === "word") this.offer("");
    const added = typed.slice(0, MOST_LETTERS - this.letters.length);
    this.letters.splice(this.caret, Number(this.selection === "letter"), ...added);
    [this.caret, this.selection] = [this.caret + added.length, null];
  }

  override erase(): void {
    if (this.selection === "letter") this.letters.splice(this.caret, 1);
    else if (this.caret > 0) this.letters.splice(--this.caret, 1);
    this.selection = null;
  }

  #moveTo(place: number): void {
    if (this.letters.length === 0) this.letters = [...this.current];
    [this.caret, this.selection] = [Math.max(0, Math.min(place, this.letters.length)), null];
  }
}

function lettersOf(text: string): string[] {
  return [...small(visible(text).normalize()).replace(/[\s\u200C]/g, "")];
}
