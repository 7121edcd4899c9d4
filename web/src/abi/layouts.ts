/** The structs and enums of lexicade.h. Each struct is read in the order of its members. */

import type * as Types from "../types.js";
import { explain, heap, type Layout, sizeOf } from "./calls.js";

export const POOLS = ["everyday", "playable"] as const;
export const DIFFICULTIES = [undefined, "easy", "medium", "hard"] as const;
const TIERS = [null, "everyday", "rare", "avoided"] as const;
const ROUND_STATUSES = ["not_started", "playing", "won", "lost", "given_up"] as const;
const TURN_STATUSES = ["not_started", "guessing", "found", "out_of_chances", "not_in_phrase", "given_up"] as const;
const WORD_SIZE = sizeOf("word");

class Members {
  constructor(private address: number) {}

  #next(size: number): number {
    this.address += size;
    return this.address - size;
  }

  u32(): number {
    return heap.view.getUint32(this.#next(4), true);
  }

  i32(): number {
    return heap.view.getInt32(this.#next(4), true);
  }

  u64(): bigint {
    return heap.view.getBigUint64(this.#next(8), true);
  }

  flag(): boolean {
    return this.u32() !== 0;
  }

  word(): string {
    return heap.textAt(this.#next(WORD_SIZE));
  }

  oneOf<T>(names: readonly T[]): T {
    return names[this.u32()] as T;
  }

  date(): string | null {
    const date = this.u32();
    return date ? String(date).padStart(8, "0").replace(/(....)(..)(..)/, "$1-$2-$3") : null;
  }
}

function layout<T>(size: number, read: (members: Members) => T): Layout<T> {
  return { size, read: (address) => read(new Members(address)) };
}

/** A struct to pass in, from its first members. A string is a `lexicade_word` that has been parsed. */
export function struct(type: string, members: (number | string)[]): Uint8Array {
  const bytes = new Uint8Array(sizeOf(type));
  let offset = 0;
  for (const member of members) {
    if (typeof member === "string") bytes.set(new TextEncoder().encode(member), offset);
    else new DataView(bytes.buffer).setUint32(offset, member, true);
    offset += typeof member === "string" ? WORD_SIZE : 4;
  }
  return bytes;
}

export const U32 = layout(4, (next) => next.u32());
export const I32 = layout(4, (next) => next.i32());
export const U64 = layout(8, (next) => next.u64());
export const FLAG = layout(4, (next) => next.flag());
export const WORD = layout(WORD_SIZE, (next) => next.word());
export const TIER = layout(4, (next) => next.oneOf(TIERS));
export const DIFFICULTY = layout(4, (next) => next.oneOf(DIFFICULTIES) as Types.Difficulty);
export const REACHED = layout(sizeOf("reached"), (next): [string, number] => [next.word(), next.u32()]);
export const ENTRY = layout(sizeOf("entry"), (next): Types.Entry => ({ name: next.word(), score: next.i32() }));

export const VERDICT = layout(sizeOf("verdict"), (next): Types.Verdict => {
  const [status, step, moves] = [next.i32(), next.u32(), next.u32()];
  return status === 0 ? { ok: true, moves } : { ok: false, step, ...explain(status) };
});

export const FOUND = layout(sizeOf("found"), (next): Types.Found => ({
  word: next.word(),
  tier: next.oneOf(TIERS) as Types.Tier,
  start: next.u32(),
  end: next.u32(),
  spans: next.flag(),
}));

export const STATS = layout(sizeOf("stats"), (next): Types.Stats => {
  const figures = {
    edges: Number(next.u64()),
    words: next.u32(),
    components: next.u32(),
    largest: next.u32(),
    isolated: next.u32(),
    diameter: next.u32(),
  };
  const [first, second] = [next.word(), next.word()];
  return { ...figures, farthest: first ? [first, second] : null };
});

export const PUZZLE = layout(sizeOf("puzzle"), (next): Types.Puzzle => ({
  start: next.word(),
  target: next.word(),
  par: next.u32(),
  date: next.date(),
}));

export const MORPH_RULES = layout(sizeOf("morph_rules"), (next): Types.MorphRules => ({
  baseScore: next.u32(),
  hintCost: next.u32(),
  allowAvoided: next.flag(),
}));

export const MORPH_STATE = layout(sizeOf("morph_state"), (next) => ({
  status: next.oneOf(ROUND_STATUSES),
  over: next.flag(),
  moves: next.u32(),
  hints: next.u32(),
  par: next.u32() || null,
  score: next.i32(),
  total: next.i32(),
  date: next.date(),
  isReplay: next.flag(),
  start: next.word() || null,
  target: next.word() || null,
  current: next.word() || null,
}));

export const HIDDEN_RULES = layout(sizeOf("hidden_rules"), (next): Types.HiddenRules => ({
  points: next.u32(),
  chances: next.u32(),
  missCost: next.u32(),
  spanBonus: next.u32(),
  tellLength: next.flag(),
  skipPunctuation: next.flag(),
}));

export const HIDDEN_STATE = layout(sizeOf("hidden_state"), (next) => ({
  status: next.oneOf(TURN_STATUSES),
  over: next.flag(),
  hider: next.u32() as Types.Player,
  guesser: next.u32() as Types.Player,
  turns: next.u32(),
  points: next.u32(),
  chances: next.u32(),
  length: next.u32() || null,
  scores: [next.u32(), next.u32()] as [number, number],
  leader: (next.u32() || null) as Types.Player | null,
  answerStart: next.u32(),
  answerEnd: next.u32(),
  answer: next.word() || null,
}));

export const EVENT = layout(sizeOf("event"), (next): Types.Event => ({
  clear: next.flag(),
  secret: next.flag(),
  quit: next.flag(),
  score: next.flag() ? { name: next.word(), score: next.i32() } : null,
}));
