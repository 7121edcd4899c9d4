/** Finds out why the core won't have a phrase or a word, by asking it about variants of them. */

import { HiddenWord, type HiddenRules, LexicadeError, type Words } from "lexicade";
import { lengthOf } from "../text.js";

export const LONGEST_PHRASE = 80;

export function wordFault(field: string, word: string, { cause, message }: LexicadeError): string {
  if (cause === "empty") return `${field} is empty. Type a word.`;
  if (cause === "too_long") return `${field} has ${lengthOf(word)} letters, and the most is 10.`;
  if (cause === "not_one_word") return `${field} must be one word, with no space in it.`;
  if (cause === "stray_character") return `${field} has punctuation or another stray character. Type only its letters.`;
  return `${field}: ${message}.`;
}

/** What is wrong with a phrase, whatever the word. */
export function phraseFault(phrase: string): string | null {
  const error = trial(phrase, "a");
  if (error instanceof HiddenWord || error.cause === "not_in_phrase") return null;
  if (error.cause === "empty") return "The phrase is empty. Type a few words.";
  if (error.cause === "too_long") return `The phrase has ${lengthOf(phrase)} characters, and the most is ${LONGEST_PHRASE}.`;
  return `The phrase: ${error.message}.`;
}

export function isBrokenByPunctuation(phrase: string, word: string): boolean {
  return !isIn(phrase, word) && trial(phrase, word, { skipPunctuation: true }) instanceof HiddenWord;
}

/** The everyday words that run across the gaps of a phrase, the longest first. */
export function ideasFor(phrase: string, words: Words): string[] {
  if (phraseFault(phrase)) return [];
  const ideas = words.find(phrase).flatMap(({ word, tier, spans }) => (spans && tier === "everyday" && word.length > 2 && !words.notes(word)?.isDelicate ? [word] : []));
  return [...new Set(ideas)].sort((a, b) => b.length - a.length);
}

/** Runs of known words that hide a word, or else why there is none. */
export function runsFor(word: string, words: Words): string[] | string {
  try {
    const runs = words.hide(word);
    return runs.length > 0 ? runs : "No run of known words hides it. Try a shorter word.";
  } catch (error) {
    if (error instanceof LexicadeError) return wordFault("The word to hide", word, error);
    throw error;
  }
}

function isIn(phrase: string, word: string): boolean {
  return trial(phrase, word) instanceof HiddenWord;
}

function trial(phrase: string, word: string, rules: Partial<HiddenRules> = {}): HiddenWord | LexicadeError {
  const match = new HiddenWord(rules);
  try {
    match.hide(phrase, word);
    return match;
  } catch (error) {
    if (error instanceof LexicadeError) return error;
    throw error;
  }
}
