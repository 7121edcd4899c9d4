/** Wording that every screen shares. */

const LONGEST_QUOTE = 40;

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
  return text.replace(/./gu, (letter) => (letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter));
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
  return /^[ -~]*$/.test(word) ? `“${word}”` : `“\u2068${word}\u2069”`;
}

export function titleOf({ start, target }: { start: string | null; target: string | null }): string {
  return `${named(start ?? "")} to ${named(target ?? "")}`;
}

export const GAMES = { calendar: "Word Morph", riddles: "Riddles" };
/** By the moves over par, or by a riddle's misses and hint. */
export const RESULTS = { calendar: ["Par", "+1", "+2", "+3", "+4…"], riddles: ["Clean", "+1", "+2", "+3", "+4…"] };
