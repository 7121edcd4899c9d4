/** Keeps games in the browser's local storage or, where that is closed, until the page is left. */

import { say } from "./dom.js";

export class Store {
  readonly #unsaved = new Map<string, string>();
  #latestGame = "";

  /** Calls `listener` when another tab saves the game that was last loaded here. */
  watch(listener: () => void): void {
    addEventListener("storage", ({ key }) => {
      if (key === `lexicade.${this.#latestGame}`) listener();
    });
  }

  /** What `parse` makes of an item. One that it can't read is kept under another name. */
  read<T>(name: string, parse: (text: string) => T): T | undefined {
    const text = this.#text(name);
    if (!text) return undefined;
    try {
      return parse(text);
    } catch {
      this.write(`${name}.unreadable`, text);
      this.write(name, "");
      say("notice", "A saved game could not be read, so it was set aside.");
      return undefined;
    }
  }

  write(name: string, text: string): void {
    try {
      localStorage.setItem(`lexicade.${name}`, text);
      this.#unsaved.delete(name);
    } catch {
      if (this.#unsaved.size === 0) say("notice", "This browser can’t save your games, so a reload will lose them.");
      this.#unsaved.set(name, text);
    }
  }

  load<T>(name: string, fromBytes: (save: Uint8Array) => T): T | undefined {
    this.#latestGame = name;
    return this.read(name, (text) => fromBytes(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))));
  }

  save(name: string, game: { toBytes(): Uint8Array }): void {
    this.write(name, btoa(String.fromCharCode(...game.toBytes())));
  }

  #text(name: string): string | null {
    try {
      return this.#unsaved.get(name) ?? localStorage.getItem(`lexicade.${name}`);
    } catch {
      return null;
    }
  }
}
