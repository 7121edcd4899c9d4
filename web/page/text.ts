/** Wording that every screen shares. */

import { site } from "./site/site.js";

const LONGEST_QUOTE = 40;
/** Whether I is the capital of ı, as in Turkish. */
const IS_DOTLESS = site.words?.upper("i") === "İ";

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The characters of typed text, as the core counts them. */
export function lengthOf(typed: string): number {
  return [...typed.normalize().trim()].length;
}

/** What a reader sees as single characters, so that an emoji stays whole. */
export function graphemes(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Letter for letter, so that STRAßE stays apart from STRASSE. */
export function capitals(text: string): string {
  return (IS_DOTLESS ? text.replaceAll("i", "İ") : text).replace(/./gu, (letter) => (letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter));
}

/** A letter for a key or a tile. The styles make capitals only of the built-in letters, since they would turn ß into SS. */
export function onKey(letter: string): string {
  return site.words ? capitals(letter) : letter;
}

export function small(text: string): string {
  return IS_DOTLESS ? text.toLocaleLowerCase("tr") : text.toLowerCase();
}

/** Without the soft hyphens and zero-width marks that come with pasted text. Joiners stay, for emoji and Persian. */
export function visible(text: string): string {
  return text.replace(/[\u00AD\u200B\u200E\u200F\u2060\uFEFF]/g, "");
}

/** Anyone's word inside a message: short, in capitals, and unable to rearrange the text around it. */
export function named(typed: string): string {
  const characters = graphemes(capitals(typed.trim()).replace(/(?!\u200D)\p{C}/gu, "\uFFFD"));
  const word = characters.slice(0, LONGEST_QUOTE).join("") + (characters.length > LONGEST_QUOTE ? "…" : "");
  if (/^[\p{Script=Latin}]+$/u.test(word)) return word;
  if (site.words && /^[\p{L}\p{M}]+$/u.test(word)) return `\u2068${word}\u2069`;
  return /^[ -~]*$/.test(word) ? `“${word}”` : `“\u2068${word}\u2069”`;
}

export function titleOf({ start, target }: { start: string | null; target: string | null }): string {
  return `${named(start ?? "")} to ${named(target ?? "")}`;
}

export const GAMES = { calendar: "Word Morph", riddles: "Riddles" };
/** By the moves over par, or by a riddle's misses and hint. */
export const RESULTS = { calendar: ["Par", "+1", "+2", "+3", "+4…"], riddles: ["Clean", "+1", "+2", "+3", "+4…"] };
