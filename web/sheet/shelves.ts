import type { Words } from "lexicade";
import type { Library } from "../page/library.js";

/** The lengths that have a table each. The first has the shorter words too. */
const LENGTHS = [5, 6, 7, 8, 9, 10];

/** All the built-in words, in the page's several tables. */
export class Shelves {
  private constructor(
    private readonly tables: Words[],
    /** Clues are kept for offline use only once they have been fetched. */
    readonly hasClues: boolean,
  ) {}

  static async load(library: Library): Promise<Shelves> {
    try {
      return new Shelves(await Promise.all(LENGTHS.map((length) => library.wordsWithClues(length))), true);
    } catch {
      return new Shelves(await library.everyTable(), false);
    }
  }

  /** The table that would hold a word. For too long a one, a table that refuses it with that cause. */
  of(word: string): Words {
    return (this.tables[LENGTHS.indexOf([...word].length)] ?? this.tables[0]) as Words;
  }

  /** The words in a text that cross no gap, by where they start within each length. */
  find(text: string): string[] {
    return this.tables.flatMap((table) => table.find(text)).filter(({ spans }) => !spans).map(({ word }) => word);
  }
}
