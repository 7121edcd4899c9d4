/** What becomes of each word of a teacher's list. A test holds it to the command's cli/src/sheet/. */

import { LexicadeError, type Vocabulary } from "lexicade";
import type { Shelves } from "./shelves.js";

export interface Request {
  list: string[];
  vocabulary: Vocabulary;
  par: [least: number, most: number];
  seed: number;
}

/** A word to find from its clue, a shorter one to find in `host`, or with no answer just `host` to write. */
export interface Exercise {
  host: string | null;
  answer: string | null;
}

/** Shorter words hide in nearly anything. */
const SHORTEST_HIDDEN = 3;
const LONGEST_PHRASE = 80;
const REASONS: Record<string, string> = {
  no_puzzle: "No ladder",
  too_long: "No ladder, as too long",
  not_one_word: "No ladder, as more than one word",
  unknown_word: "No ladder, as not in the dictionary (a name, or misspelt?)",
};

export class Lesson {
  readonly ladders: string[][] = [];
  readonly exercises: Exercise[] = [];
  /** Each remark, with the entries that it is about. */
  readonly remarks = new Map<string, string[]>();

  constructor(
    readonly shelves: Shelves,
    readonly request: Request,
  ) {}

  /** Gives a word of the list its ladder or its exercise. */
  add(entry: string): void {
    const [words, { list, ...options }] = [this.shelves.of(entry), this.request];
    const isAvoided = entry.split(/\P{L}/u).some((part) => this.shelves.of(part).tier(part) === "avoided");
    if (isAvoided || [...entry].length > LONGEST_PHRASE) return this.#remark("Left out, as unfit for a sheet", entry);
    try {
      const { start, target } = words.puzzleFor(entry, list, options);
      this.ladders.push(words.familiarLadder(start, target) as string[]);
    } catch (error) {
      const reason = error instanceof LexicadeError && REASONS[error.cause];
      if (!reason) throw error;
      this.#remark(reason, entry);
      this.exercises.push(this.#exercise(entry));
    }
    if (words.notes(entry)?.isDelicate) this.#remark("Kept, though delicate", entry);
    else if (words.contains(entry) && !this.#isInVocabulary(entry)) this.#remark("Kept, though outside the vocabulary", entry);
  }

  clue(word: string): string | null {
    return this.shelves.of(word).clue(word);
  }

  #exercise(entry: string): Exercise {
    if (this.clue(entry)) return { host: null, answer: this.shelves.of(entry).spell(entry) };
    // Each word of the list has a task of its own.
    const unlisted = this.shelves.find(entry).filter((word) => this.request.list.every((other) => other.toLowerCase() !== word));
    const fit = unlisted.filter((word) => word.length >= SHORTEST_HIDDEN && this.#isInVocabulary(word) && this.clue(word));
    return { host: entry, answer: fit.sort((one, other) => other.length - one.length)[0] ?? null };
  }

  #isInVocabulary(word: string): boolean {
    const words = this.shelves.of(word);
    const notes = words.notes(word);
    const isKnown = notes?.familiarity === "child" || notes?.familiarity === this.request.vocabulary;
    return words.tier(word) === "everyday" && isKnown && !notes.isDelicate;
  }

  #remark(remark: string, entry: string): void {
    this.remarks.set(remark, [...(this.remarks.get(remark) ?? []), [...entry].slice(0, LONGEST_PHRASE).join("")]);
  }
}
