import { visible } from "../text.js";

export const GAP = "_";
/** Room to show that a word is too long, and not for a whole pasted page. */
const MOST_LETTERS = 24;

/** The next word as it is being typed. A letter overwrites the tile at the caret, so none ever shifts. */
export class Draft {
  letters: string[] = [];
  caret = 0;
  /** One letter that was picked, or the whole of a word that was offered. */
  selection: "letter" | "word" | null = null;

  constructor(readonly current: string) {}

  /** The word as the row shows it: once a letter is typed, the faint ones after it count. */
  get word(): string {
    const typed = this.letters.join("");
    return typed && typed + this.current.slice(this.letters.length);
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
    const count = this.current.length;
    const from = this.letters.length === 0 ? (step === 1 ? -1 : count) : Math.min(this.caret, step === 1 ? count - 1 : count);
    [this.letters, this.caret, this.selection] = [[...(this.word || this.current)], (from + step + count) % count, "letter"];
  }

  type(text: string): void {
    const typed = [...visible(text).normalize().toLowerCase().replace(/\s/g, "")];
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
