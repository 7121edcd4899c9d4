/** Word ladders and hidden words: two games, a dictionary and a solver. */

export { Calendar } from "./calendar.js";
export { Computer, type ComputerOptions } from "./computer.js";
export { Console, type ConsoleContext, type ConsoleOptions } from "./console.js";
export { Daily } from "./daily.js";
export { LexicadeError } from "./error.js";
export type { Cause } from "./generated/causes.js";
export { HallOfFame } from "./hall.js";
export { HiddenWord } from "./hidden.js";
export { distance, moveBetween, today, upper, VERSION } from "./library.js";
export { Morph } from "./morph.js";
export { PlayerRecord } from "./record.js";
export { Riddle } from "./riddle.js";
export type * from "./types.js";
export { Words } from "./words.js";
