/** Why something was refused. The names are the same on every host, and later releases add more. */
export type Cause =
  | "empty"
  | "too_long"
  | "not_one_word"
  | "bad_character"
  | "invalid_utf8"
  | "bad_name"
  | "wrong_length"
  | "unknown_word"
  | "avoided_word"
  | "same_word"
  | "not_one_letter"
  | "round_over"
  | "nothing_to_undo"
  | "no_ladder"
  | "ladder_too_long"
  | "no_hint"
  | "no_puzzle"
  | "wrong_start"
  | "wrong_target"
  | "not_in_phrase"
  | "turn_in_progress"
  | "turn_over"
  | "no_phrase"
  | "out_of_range"
  | "bad_date"
  | "bad_table"
  | "bad_save"
  | "newer_format";

/** A refusal, which has changed nothing. Its message is one that a player can read. */
export class LexicadeError extends Error {
  /** A name for programs, such as "unknown_word". */
  declare readonly cause: Cause;

  constructor(cause: Cause, message: string) {
    super(message, { cause });
    this.name = "LexicadeError";
  }
}
