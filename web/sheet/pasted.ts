/** Finds the words in what a teacher pastes. The reader of files is not in the WebAssembly. */

const INVISIBLE = /[\p{Cf}\p{Cs}]|[^\P{Cc}\t\n\r]/gu;
/** What stands between a word and its meaning, or between a heading and its words. */
const MARK = /\s*(?::|\s[-–—=]\s|\()/u;
/** A spreadsheet's row with a word, and then a cell of three words or more. */
const SENTENCE_CELL = /(\p{L})\t[^\t ]+ [^\t ]+ .*/u;
/** Numbering, bullets and quotes lie outside this. */
const WORD = /\p{L}(?:.*[\p{L}\p{M}])?/u;

/** The words in order, without repeats. */
export function wordsIn(text: string): string[] {
  const lines = text.replace(INVISIBLE, "").normalize("NFC").split(/[\n\r]+/).filter((line) => WORD.test(line));
  const words = new Map<string, string>();
  for (const word of entriesOf(lines)) {
    if (!words.has(word.toLowerCase())) words.set(word.toLowerCase(), word);
  }
  return [...words.values()];
}

/** Where most lines have one word, a line of several is a title, as "Week 3 spellings" is, or one entry, as "ice cream" is. */
function entriesOf(lines: string[]): string[] {
  const rows = lines.map((line) => wordsOfLine(line.replace(SENTENCE_CELL, "$1")));
  const [first = ""] = lines;
  if (rows.filter((row) => row.length === 1).length * 2 <= rows.length) return rows.flat();
  const isTitle = /^\p{Lu}[^,;\t]* [^,;\t]+$/u.test(first) && (/\d\s*$/.test(first) || (!MARK.test(first) && rows[0]?.length !== 1));
  return rows.flatMap((row, at) => (at === 0 && isTitle ? [] : row.length === 2 && lines[at]?.includes(row.join(" ")) ? row.join(" ") : row));
}

function wordsOfLine(line: string): string[] {
  const [head = "", ...tail] = line.replace(/^\s*\(?\w\)/, "").split(MARK);
  const [before, after] = [split(head), split(tail.join(" "))];
  if (line.trimEnd().endsWith(":")) return [];
  if (tail.length === 0) return before;
  // "cat: a pet" has its word first, and "Week 3: cat, hen" a heading.
  const isHeading = line.includes(":") && (before.length !== 1 || /\p{L}.*\d/u.test(head) || /^(words|spellings?)$/i.test(before.join()));
  return isHeading ? after : before;
}

function split(text: string): string[] {
  return text.split(/[\s,;|/]+/).flatMap((part) => part.match(WORD) ?? []);
}
