import { Morph, type Puzzle, today } from "lexicade";
import type { Store } from "./store.js";
import type { Tables } from "./tables.js";

/** Each kind is a game of its own, so that a link or a free puzzle never costs the daily one. */
export type Kind = "daily" | "free" | "link";

const RULES = { hints: "familiar" } as const;

/** Finds the game of Word Morph that each kind of play is at, and begins rounds in it. */
export class Rounds {
  constructor(
    private readonly tables: Tables,
    private readonly store: Store,
  ) {}

  /** Today's round, unless an earlier day's is half played and `force` is false. */
  async daily(force = false): Promise<Morph> {
    const game = await this.#load("daily");
    const isHalfPlayed = !game.over && game.moves > 0;
    if (game.date === today() || (isHalfPlayed && !force)) return game;
    game.beginPuzzle(game.words.daily());
    return this.save("daily", game);
  }

  async free(): Promise<Morph> {
    const game = await this.#load("free");
    return game.start ? game : this.deal(game.words.puzzle(4, { difficulty: "easy", vocabulary: "common" }));
  }

  async deal(puzzle: Puzzle): Promise<Morph> {
    const game = this.#saved("free");
    game.words = await this.tables.ofWord(puzzle.start);
    game.beginPuzzle(puzzle);
    return this.save("free", game);
  }

  async link(start: string, target: string): Promise<Morph> {
    const fresh = new Morph(await this.tables.ofWord(start), RULES);
    fresh.begin(start, target);
    return this.store.load(nameOf("link", fresh), (save) => Morph.fromBytes(save, fresh.words)) ?? fresh;
  }

  save(kind: Kind, game: Morph): Morph {
    this.store.save(nameOf(kind, game), game);
    return game;
  }

  #saved(kind: Kind): Morph {
    const words = this.tables.short;
    return this.store.load(`morph.${kind}`, (save) => Morph.fromBytes(save, words)) ?? new Morph(words, RULES);
  }

  async #load(kind: Kind): Promise<Morph> {
    const game = this.#saved(kind);
    game.words = await this.tables.ofWord(game.start ?? "");
    return game;
  }
}

/** Each link has a save of its own, so that opening a second one doesn't lose the first. */
function nameOf(kind: Kind, game: Morph): string {
  return kind === "link" ? `morph.link.${game.start}.${game.target}` : `morph.${kind}`;
}
