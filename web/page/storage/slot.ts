import type { Saveable, Store } from "./store.js";

type Notes = Record<string, string | boolean>;

/** The place of one game in the store: the core's save, and the page's notes beside it. */
export class Slot {
  #seen = "";

  constructor(
    private readonly store: Store,
    readonly name: string,
  ) {}

  /** Whether another tab has written here since this one read or wrote. */
  get isStale(): boolean {
    return this.#contents !== this.#seen;
  }

  load<T>(fromBytes: (save: Uint8Array) => T): T | undefined {
    const game = this.store.load(this.name, fromBytes);
    this.#seen = this.#contents;
    return game;
  }

  /** Each stored note that is of the same type as its default. */
  notes<T extends Notes>(defaults: T): T {
    const stored = this.store.read(`${this.name}.notes`, (text) => Object.entries(JSON.parse(text))) ?? [];
    this.#seen = this.#contents;
    return { ...defaults, ...Object.fromEntries(stored.filter(([key, note]) => typeof note === typeof defaults[key])) };
  }

  save(game: Saveable, notes?: Notes): void {
    this.store.save(this.name, game);
    if (notes) this.saveNotes(notes);
    this.#seen = this.#contents;
  }

  saveNotes(notes: Notes): void {
    this.store.write(`${this.name}.notes`, JSON.stringify(notes));
    this.#seen = this.#contents;
  }

  get #contents(): string {
    return `${this.store.text(this.name)} ${this.store.text(`${this.name}.notes`)}`;
  }
}

/** Text that one tab keeps for itself, and that makes no other stale. */
export class Note {
  constructor(
    private readonly store: Store,
    private readonly name: string,
  ) {}

  read(): string {
    return this.store.text(this.name);
  }

  write(text: string): void {
    if (text !== this.read()) this.store.write(this.name, text);
  }
}
