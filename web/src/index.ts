/** Word ladders and hidden words: two games, a dictionary and a solver. */

export { Computer, type ComputerOptions } from "./computer.js";
export { Console, type ConsoleOptions } from "./console.js";
export { type Cause, LexicadeError } from "./error.js";
export { HallOfFame } from "./hall.js";
export { HiddenWord } from "./hidden.js";
export { distance, today, upper, VERSION } from "./library.js";
export { Morph } from "./morph.js";
export type * from "./types.js";
export { Words } from "./words.js";
