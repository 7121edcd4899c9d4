import type { Cause } from "./generated/causes.js";

/** A refusal, which has changed nothing. Its message is one that a player can read. */
export class LexicadeError extends Error {
  /** A name for programs, such as "unknown_word". */
  declare readonly cause: Cause;

  constructor(cause: Cause, message: string) {
    super(message, { cause });
    this.name = "LexicadeError";
  }
}
