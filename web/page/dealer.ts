import { type Difficulty, LexicadeError, type Puzzle, type Words } from "lexicade";
import { byId, onClick, onSubmit, reasonOf, refuse, say } from "./dom.js";
import type { Store } from "./store.js";
import type { Tables } from "./tables.js";

const MESSAGE = "deal-message";

/** The form that draws a new puzzle of a chosen length and difficulty. */
export class Dealer {
  readonly #form = byId<HTMLFormElement>("new-puzzle");
  #search = new AbortController();

  constructor(
    private readonly tables: Tables,
    private readonly store: Store,
    private readonly play: (puzzle: Puzzle) => Promise<void>,
  ) {
    for (const name of ["letters", "difficulty"]) this.#field(name).value = store.read(name, String) ?? "";
    onSubmit("new-puzzle", () => this.#deal());
    onClick("again", () => this.#deal());
    onClick("settings", () => byId("deal").focus());
  }

  /** Drops the puzzle that is being looked for. */
  cancel(): void {
    this.#search.abort();
    this.#search = new AbortController();
    say(MESSAGE);
  }

  #field(name: string): RadioNodeList {
    return this.#form.elements.namedItem(name) as RadioNodeList;
  }

  #choice(name: string): string {
    this.store.write(name, this.#field(name).value);
    return this.#field(name).value;
  }

  async #deal(): Promise<void> {
    this.cancel();
    const { signal } = this.#search;
    const [length, difficulty] = [Number(this.#choice("letters")), this.#choice("difficulty") as Difficulty];
    say(MESSAGE, "Shuffling…");
    try {
      const words = await this.tables.of(length);
      await this.play(await draw(words, length, { difficulty, signal }));
    } catch (error) {
      if (signal.aborted) return;
      refuse(MESSAGE, reasonOf(error));
      byId(MESSAGE).scrollIntoView({ block: "nearest" });
    }
  }
}

/** A puzzle of common words or, where they have none of the kind, of any. */
async function draw(words: Words, length: number, options: { difficulty: Difficulty; signal: AbortSignal }): Promise<Puzzle> {
  try {
    return await words.puzzleAsync(length, { ...options, vocabulary: "common" });
  } catch (error) {
    if (error instanceof LexicadeError && error.cause === "no_puzzle") return words.puzzleAsync(length, options);
    throw error;
  }
}
