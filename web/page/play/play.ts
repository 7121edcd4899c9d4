import { LexicadeError } from "lexicade";
import type { Route } from "../route.js";

export const REPLAY = "You have done this day, so a replay scores nothing.";

/** A move or an address that the page turns down, in words for the player. */
export class Refusal extends Error {}

/** What the screen of every game has: an address, and one line that speaks to the player. */
export abstract class Play {
  message = "";
  isRefused = false;

  constructor(readonly route: Route) {}

  /** Changes when the screen's controls give way to others. */
  abstract get stage(): string;

  /** Whether another tab has played on. */
  abstract get isStale(): boolean;

  say(message: string, isRefused = false): void {
    [this.message, this.isRefused] = [message, isRefused];
  }

  protected abstract save(): void;

  /** Does something to the game and saves it, or says why it was refused. */
  protected attempt(action: () => unknown, explain = (error: LexicadeError) => `${error.message}.`): boolean {
    this.say("");
    try {
      action();
    } catch (error) {
      if (error instanceof LexicadeError) this.say(explain(error), true);
      else if (error instanceof Refusal) this.say(error.message, true);
      else throw error;
      return false;
    }
    this.save();
    return true;
  }
}
