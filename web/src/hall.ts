import { copyOf, integer, typed } from "./abi/arguments.js";
import { call, callForBytes, callForList, callForText, HANDLE, State } from "./abi/calls.js";
import { ENTRY } from "./abi/layouts.js";
import type { Bytes, Entry } from "./types.js";

/** The ten best and the five latest game scores. */
export class HallOfFame {
  readonly #hall = new State("hall");

  /** A hall with nobody in it. */
  constructor() {
    call("hall_init", this.#hall);
  }

  /** Opens what `toBytes` gave, here or on another host. */
  static fromBytes(save: Bytes): HallOfFame {
    const [hall, bytes] = [new HallOfFame(), copyOf(save)];
    call("hall_load", hall.#hall, bytes, bytes.length);
    return hall;
  }

  /** @internal */
  get [HANDLE](): State {
    return this.#hall;
  }

  /** The hall as a save. */
  toBytes(): Uint8Array {
    return callForBytes("hall_save", this.#hall);
  }

  /** A hall that goes on from here by itself. */
  copy(): HallOfFame {
    return HallOfFame.fromBytes(this.toBytes());
  }

  /** Enters a score. A name has one to ten characters, and doesn't start with punctuation. */
  add(name: string, score: number): void {
    call("hall_add", this.#hall, typed(name), integer("score", score, -(2 ** 31), 2 ** 31 - 1));
  }

  /** The highest score first, and the earlier entry first on a tie. */
  get best(): Entry[] {
    return callForList(ENTRY, "hall_best", this.#hall);
  }

  /** The newest first. */
  get latest(): Entry[] {
    return callForList(ENTRY, "hall_latest", this.#hall);
  }

  /** The board of the best entries. */
  toString(): string {
    return callForText("hall_draw", this.#hall);
  }
}
