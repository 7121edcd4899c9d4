import { byId, make } from "./dom.js";
import { tile } from "./tiles.js";

const KEY_ROWS = ["qwertyuiop", "asdfghjkl", "⏎zxcvbnm⌫"];

/**
 * The row of tiles that the next word is typed into, and the keyboard on the screen.
 * The tiles mirror a real text field, so pasting and screen readers work as anywhere else.
 */
export class Entry {
  readonly #form = byId<HTMLFormElement>("move-form");
  readonly #input = byId<HTMLInputElement>("move");
  #current = "";

  constructor() {
    this.#input.addEventListener("input", () => this.#draw());
    this.#input.addEventListener("keydown", (event) => this.#steer(event));
    document.addEventListener("selectionchange", () => this.#draw());
    document.addEventListener("keydown", (event) => this.#catchStrayLetter(event));
    byId("move-tiles").addEventListener("click", ({ target }) => {
      const place = [...byId("move-tiles").children].indexOf(target as Element);
      if (place >= 0) this.#pick(place);
    });
    const rows = KEY_ROWS.map((row) => make("div", "", ...[...row].map((key) => this.#key(key))));
    byId("keyboard").replaceChildren(...rows);
  }

  /** The word as the row shows it: once a letter is typed, the faint ones after it count. */
  get word(): string {
    const typed = this.#input.value;
    return typed && typed + this.#current.slice(typed.length);
  }

  /** Empties the row, which then shows the current word faintly. */
  reset(current: string): void {
    this.#current = current;
    this.#input.maxLength = current.length;
    this.#input.ariaLabel = `Your next word, after ${current}`;
    byId("move-tiles").replaceChildren(...[...current].map(() => tile("")));
    this.offer("");
  }

  /** Fills the row with a word that Enter plays, and that typing replaces. */
  offer(word: string): void {
    this.#input.value = word;
    this.#input.select();
    this.#draw();
  }

  focus(): void {
    this.#input.focus({ preventScroll: true });
  }

  shake(): void {
    if (matchMedia("(prefers-reduced-motion)").matches) return;
    byId("move-tiles").animate({ translate: ["0", "-7px", "6px", "-4px", "2px", "0"] }, 300);
  }

  get #selection(): [number, number] {
    return [this.#input.selectionStart ?? 0, this.#input.selectionEnd ?? 0];
  }

  #draw(): void {
    const [typed, [start, end]] = [[...this.#input.value], this.#selection];
    [...byId("move-tiles").children].forEach((tile, place) => {
      tile.textContent = typed[place] ?? this.#current[place] ?? "";
      tile.className = place < typed.length ? "tile typed" : "tile faint";
      tile.classList.toggle("caret", place === start && end - start <= 1);
    });
  }

  /** Fills the row with the current word, and selects the one letter to replace. */
  #pick(place: number): void {
    this.#input.value = this.#current;
    this.focus();
    this.#input.setSelectionRange(place, place + 1);
    this.#draw();
  }

  #steer(event: KeyboardEvent): void {
    const [[start, end], count] = [this.#selection, this.#current.length];
    const isPicked = end - start === 1;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "ArrowRight") this.#pick(isPicked ? (start + 1) % count : 0);
    else if (event.key === "ArrowLeft") this.#pick(isPicked ? (start + count - 1) % count : count - 1);
    else if (event.key === "Escape") this.offer("");
    else if (event.key !== " ") return;
    event.preventDefault();
  }

  #catchStrayLetter(event: KeyboardEvent): void {
    const isLetter = /^\p{L}$/u.test(event.key) && !event.altKey && !event.ctrlKey && !event.metaKey;
    if (isLetter && this.#form.offsetParent) this.focus();
  }

  #key(key: string): HTMLElement {
    const name = { "⏎": "Enter", "⌫": "Delete" }[key];
    const button = make("button", name ? "wide" : "", name ?? key);
    // Whoever has a Tab key has the letters too.
    button.tabIndex = -1;
    button.addEventListener("mousedown", (event) => event.preventDefault());
    button.addEventListener("click", () => this.#press(key));
    return button;
  }

  #press(key: string): void {
    if (key === "⏎") return this.#form.requestSubmit();
    const [start, end] = this.#selection;
    const hasRoom = start < end || this.#input.value.length < this.#current.length;
    if (key === "⌫") this.#input.setRangeText("", start === end ? Math.max(start - 1, 0) : start, end, "end");
    else if (hasRoom) this.#input.setRangeText(key, start, end, "end");
    this.focus();
    this.#draw();
  }
}
