import { Words } from "lexicade";

const MAX_LENGTH = 10;

/** The built-in words: the short ones from the start, and each longer length once it is needed. */
export class Tables {
  readonly #longer = new Map<number, Words>();

  private constructor(readonly short: Words) {}

  static async load(): Promise<Tables> {
    return new Tables(await Words.english({ length: 5, clues: false }));
  }

  /** For a length that no word has, the short words, which refuse it with the proper cause. */
  async of(length: number): Promise<Words> {
    if (length <= 5 || length > MAX_LENGTH) return this.short;
    const words = this.#longer.get(length) ?? (await Words.english({ length, clues: false }));
    this.#longer.set(length, words);
    return words;
  }

  ofWord(typed: string): Promise<Words> {
    return this.of([...typed.normalize().trim()].length);
  }
}
