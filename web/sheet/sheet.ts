/** Fills in the command's template, as cli/src/sheet/mod.rs does. */

import { upper } from "lexicade";
import Mustache from "mustache";
import TEMPLATE from "../../sheet/templates/sheet.mustache";
import type { Exercise, Lesson } from "./lesson.js";

export interface Extras {
  title: string;
  clues: boolean;
  wordBank: boolean;
}

interface TrustedTypes {
  createPolicy(name: string, rules: Policy): Policy;
}

interface Policy {
  createHTML(ignored: string, view: object): string;
}

/** The only markup that this page may parse is the template, in which Mustache escapes each value. */
const RULES: Policy = { createHTML: (_, view) => Mustache.render(TEMPLATE, view) };
const POLICY = (globalThis as { trustedTypes?: TrustedTypes }).trustedTypes?.createPolicy("sheet", RULES) ?? RULES;

export function drawSheet(place: Element, lesson: Lesson, extras: Extras): void {
  // eslint-disable-next-line no-restricted-properties -- the policy keeps text as text
  place.innerHTML = POLICY.createHTML("", view(lesson, extras));
}

function view(lesson: Lesson, { title, clues, wordBank }: Extras): object {
  const { ladders, request } = lesson;
  // There is nothing to find if the word is printed at the foot of a ladder.
  const isShown = ({ host, answer }: Exercise) => !host && ladders.some((ladder) => ladder.at(-1) === answer);
  const exercises = lesson.exercises.map((it): Exercise => (isShown(it) ? { host: it.answer, answer: null } : it));
  const missing = new Set([...ladders.flatMap((ladder) => ladder.slice(1, -1)), ...exercises.flatMap(({ answer }) => answer ?? [])]);
  return {
    title: title.trim(),
    clues,
    bank: wordBank && [...missing].map(upper).sort().join(" "),
    has_ladders: ladders.length > 0,
    ladders: ladders.map((ladder, at) => ({ number: at + 1, ...ladderView(lesson, ladder) })),
    has_exercises: exercises.length > 0,
    exercises: exercises.map((exercise, at) => ({ number: ladders.length + at + 1, ...exerciseView(lesson, exercise) })),
    first: 1,
    origin: `Seed ${request.seed}, vocabulary ${request.vocabulary}`,
  };
}

function ladderView(lesson: Lesson, ladder: string[]): object {
  const rows = ladder.map((word) => [...upper(word)]);
  const placeOfChange = (row: number) => rows[row]?.findIndex((letter, at) => letter !== rows[row + 1]?.[at]) ?? 0;
  return {
    steps: ladder.length - 1,
    start: rows[0],
    rungs: ladder.slice(1, -1).map((word, row) => ({ clue: lesson.clue(word), place: placeOfChange(row) + 1 })),
    target: rows.at(-1),
    answer: ladder.map(upper).join(" → "),
  };
}

function exerciseView(lesson: Lesson, { host, answer }: Exercise): object {
  const blanks = answer ? [...upper(answer)] : [];
  return { host, clue: answer && lesson.clue(answer), initial: host ? null : blanks.shift(), blanks, answer: answer && upper(answer) };
}
