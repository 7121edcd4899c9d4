import { copyOf, integer, typed } from "./abi/arguments.js";
import { HANDLE, State } from "./abi/calls.js";
import * as C from "./generated/functions.js";
import type { Bytes, Entry } from "./types.js";

/** The ten best and the five latest game scores. */
export class HallOfFame {
  readonly #hall = new State("hall");

  /** A hall with nobody in it. */
  constructor() {
    C.hallInit(this.#hall);
  }

  /** Opens what `toBytes` gave, here or on another host. */
  static fromBytes(save: Bytes): HallOfFame {
    const hall = new HallOfFame();
    C.hallLoad(hall.#hall, copyOf(save));
    return hall;
  }

  /** @internal */
  get [HANDLE](): State<"hall"> {
    return this.#hall;
  }

  /** The hall as a save. */
  toBytes(): Uint8Array {
    return C.hallSave(this.#hall);
  }

  /** A hall that goes on from here by itself. */
  copy(): HallOfFame {
    return HallOfFame.fromBytes(this.toBytes());
  }

  /** Enters a score. A name has one to ten characters, and doesn't start with punctuation. */
  add(name: string, score: number): void {
    C.hallAdd(this.#hall, typed(name), integer("score", score, -(2 ** 31), 2 ** 31 - 1));
  }

  /** The highest score first, and the earlier entry first on a tie. */
  get best(): Entry[] {
    return C.hallBest(this.#hall);
  }

  /** The newest first. */
  get latest(): Entry[] {
    return C.hallLatest(this.#hall);
  }

  /** The board of the best entries. */
  toString(): string {
    return C.hallDraw(this.#hall);
  }
}
