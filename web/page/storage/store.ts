/** Text by name, in the browser's local storage or, where that is blocked or full, until the page is left. */
export class Store {
  readonly #unsaved = new Map<string, string>();
  /** Whether something could not be read, and was kept under another name. */
  hasSetAside = false;
  #hasAskedToPersist = false;
  readonly #prefix: string;

  constructor(prefix: string) {
    this.#prefix = prefix;
  }

  /** Whether a reload would lose something. */
  get isFailing(): boolean {
    return this.#unsaved.size > 0;
  }

  isUnsaved(name: string): boolean {
    return this.#unsaved.has(name);
  }

  /** Asks the browser not to clear the storage by itself. Some ask the player, so this waits until there is a result to lose. */
  askToPersist(): void {
    // Plain HTTP has no storage manager.
    if (!this.#hasAskedToPersist) navigator.storage?.persist().catch(() => null);
    this.#hasAskedToPersist = true;
  }

  text(name: string): string {
    return this.#unsaved.get(name) ?? unlessBlocked(() => localStorage.getItem(this.#prefix + name)) ?? "";
  }

  /** What follows `prefix` in each name that has it. */
  namesAfter(prefix: string): string[] {
    const saved = (unlessBlocked(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(this.#prefix));
    const names = new Set([...saved.map((key) => key.slice(this.#prefix.length)), ...this.#unsaved.keys()]);
    return [...names].filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
  }

  /** What `parse` makes of an item. One that it can't read is set aside. */
  read<T>(name: string, parse: (text: string) => T): T | undefined {
    const text = this.text(name);
    if (!text) return undefined;
    try {
      return parse(text);
    } catch {
      this.write(`${name}.unreadable`, text);
      this.write(name, "");
      this.hasSetAside = true;
      return undefined;
    }
  }

  /** No text removes the item. Also tries again with whatever there was no room for. */
  write(name: string, text: string): void {
    this.#unsaved.set(name, text);
    for (const [name, text] of this.#unsaved) {
      unlessBlocked(() => {
        if (text) localStorage.setItem(this.#prefix + name, text);
        else localStorage.removeItem(this.#prefix + name);
        this.#unsaved.delete(name);
      });
    }
  }

  load<T>(name: string, fromBytes: (save: Uint8Array) => T): T | undefined {
    return this.read(name, (text) => fromBytes(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))));
  }

  save(name: string, game: Saveable): void {
    const text = btoa(String.fromCharCode(...game.toBytes()));
    if (text !== this.text(name)) this.write(name, text);
  }
}

export interface Saveable {
  toBytes(): Uint8Array;
}

function unlessBlocked<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
