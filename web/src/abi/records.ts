/** The public form of the C structs that differ from it. */

import type { Cause } from "../generated/causes.js";
import { OK } from "../generated/constants.js";
import { statusMessage, statusName } from "../generated/functions.js";
import type { DAY, EVENT, NOTES, PUZZLE, STATS, VERDICT } from "../generated/structs.js";
import type { DayResult, Event, Notes, Puzzle, Stats, Verdict } from "../types.js";
import type { ValueOf } from "./layouts.js";

export function dateText(date: number): string | null {
  return date ? String(date).padStart(8, "0").replace(/(....)(..)(..)/, "$1-$2-$3") : null;
}

export function toPuzzle({ start, target, par, date, resize, rearrange }: ValueOf<typeof PUZZLE>): Puzzle {
  return { start, target, par, date: dateText(date), ...((resize || rearrange) && { resize, rearrange }) };
}

export function toDayResult({ isDone, isWon, overPar, isOnTime }: ValueOf<typeof DAY>): DayResult | null {
  return isDone ? { overPar: isWon ? overPar : null, isOnTime } : null;
}

export function toNotes(notes: ValueOf<typeof NOTES>, clue: string | null): Notes {
  const familiarity = notes.familiarity === "none" ? null : notes.familiarity;
  return { isDelicate: notes.isDelicate, familiarity, isBaseForm: notes.hasForm ? notes.isBaseForm : null, clue };
}

export function toStats(stats: ValueOf<typeof STATS>): Stats {
  const farthest = stats.farthest as [string, string];
  return { ...stats, edges: Number(stats.edges), farthest: farthest[0] ? farthest : null };
}

export function toVerdict({ cause, step, moves }: ValueOf<typeof VERDICT>): Verdict {
  if (cause === OK) return { ok: true, moves };
  return { ok: false, step, cause: statusName(cause) as Cause, message: statusMessage(cause) };
}

export function toEvent({ hasScore, score, ...flags }: ValueOf<typeof EVENT>): Event {
  return { ...flags, score: hasScore ? score : null };
}
