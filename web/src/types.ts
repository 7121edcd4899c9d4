/** Arguments and results that are plain data. */

import type { Cause } from "./generated/causes.js";

/** From 0 to 2^64 - 1. Above `Number.MAX_SAFE_INTEGER` it has to be a bigint. */
export type Seed = number | bigint;
/** "YYYY-MM-DD", or a moment that stands for its date in the local time zone. */
export type Day = string | Date;
/** A table or a save. */
export type Bytes = ArrayBuffer | ArrayBufferView;

/** How welcome a word is. */
export type Tier = "everyday" | "rare" | "avoided";
/** The words that a pick or a search may use. "playable" is the everyday and the rare ones. */
export type Pool = "everyday" | "playable";
/** Goes by the moves by which a par exceeds the number of letters that differ. */
export type Difficulty = "easy" | "medium" | "hard";
/** How well a word is known, from the best to the least. */
export type Familiarity = "child" | "common" | "known" | "obscure";
/** The words that a puzzle may ask its player to know: those of every adult, those of a child of nine, or all everyday ones. */
export type Vocabulary = "common" | "children" | "everyday";
/** The ladder that hints and solutions follow. Neither passes through a delicate word. */
export type Hints = "shortest" | "familiar";
/** How the latest round of Word Morph stands. */
export type RoundStatus = "not_started" | "playing" | "won" | "lost" | "given_up";
/** How the latest turn of Hidden Word stands. */
export type TurnStatus = "not_started" | "guessing" | "found" | "out_of_chances" | "not_in_phrase" | "given_up";
/** A run of puzzles with one for each day: the calendar's, those that `daily` draws, or the riddles. */
export type Series = "calendar" | "daily" | "riddles";
/** A player of Hidden Word. */
export type Player = 1 | 2;
/** What a stretch of a screen is. */
export type Style = "plain" | "title" | "refusal" | "changed" | "right" | "changed_right" | "hidden";

/** What a player has been told of the next word. */
export type Help = "hint" | "clue";

/** One letter of a ladder. */
export interface Tile {
  /** The letter, as a capital. */
  letter: string;
  /** Whether the row's move put it there. */
  isChanged: boolean;
  /** Whether the target has it in the same place. */
  isRight: boolean;
}

/** A stretch of a screen. */
export interface Marked {
  text: string;
  style: Style;
}

export interface DrawOptions {
  /** Adds a terminal's colours. */
  ansi?: boolean;
}

/** The kinds of move that are allowed besides changing one letter. Each is off unless given. */
export interface MoveKinds {
  /** Add or drop one letter, anywhere. */
  resize?: boolean;
  /** Make any other anagram. */
  rearrange?: boolean;
}

/** What a move did. */
export interface Move {
  action: "change" | "add" | "drop" | "rearrange";
  /** The place of the letter that it changed, added or dropped, from 0. */
  place: number | null;
}

/** An end of a ladder. */
export type End = "start" | "target";

export interface SearchOptions extends MoveKinds {
  /** The words that a ladder may go through: "playable" unless given. */
  pool?: Pool;
}

export interface FindOptions {
  /** Words may run across punctuation as well as white space. */
  skipPunctuation?: boolean;
  /** Avoided words are found too. */
  allowAvoided?: boolean;
}

export interface PuzzleOptions extends MoveKinds {
  /** One par, or the least and the greatest. Length and difficulty decide it unless it is given. */
  par?: number | readonly [number, number];
  difficulty?: Difficulty;
  /** The words of the ends and of a ladder of par length. Unless given, "common" as far as it goes, and then "everyday". */
  vocabulary?: Vocabulary;
  /** A random one unless given. */
  seed?: Seed;
}

/** What a table says about a word, besides its tier. Null is a note that it doesn't have. */
export interface Notes {
  /** A player may use it, but it is never offered. */
  isDelicate: boolean;
  familiarity: Familiarity | null;
  /** Whether it is no plural, tense or other inflection, and no regional spelling. */
  isBaseForm: boolean | null;
  /** Its commonest sense, in words that don't give it away. */
  clue: string | null;
}

/** A round of Word Morph, described by its words and any other kinds of move that it has. */
export interface Puzzle extends MoveKinds {
  start: string;
  target: string;
  /** The number of moves in a shortest ladder. */
  par: number;
  /** The day whose daily puzzle this is, as "YYYY-MM-DD". */
  date?: string | null;
  /** The number of that day, if this is a puzzle of the calendar. */
  number?: number | null;
}

/** A day's edited puzzle. */
export interface CalendarPuzzle extends Puzzle {
  date: string;
  number: number;
  /** What joins its ends. */
  title: string | null;
}

/** How a finished day went. */
export interface DayResult {
  /** The moves beyond par, or a riddle's misses, and one for each hint, or null if it was not won. 4 stands for more too. */
  overPar: number | null;
  /** Whether it was finished on its day, or begun then and finished on the next. */
  isOnTime: boolean;
}

/** A record in figures. */
export interface Totals {
  /** The days that are done, won or not. */
  played: number;
  won: number;
  /** The days in a row that were won on time, up to today or, until that is done, yesterday. */
  streak: number;
  bestStreak: number;
  /** The days won in par, in one move more, and so on. The last of the five counts four or more. */
  overPar: number[];
}

/** The verdict on a ladder. `step` is the index of the first word at fault. */
export type Verdict = { ok: true; moves: number } | { ok: false; step: number; cause: Cause; message: string };

/** A word at one place in a phrase: `phrase.slice(start, end)`, gaps included. */
export interface Found {
  word: string;
  tier: Tier;
  start: number;
  end: number;
  /** Whether it runs across a gap. */
  spans: boolean;
}

/** The figures of the graph whose edges are the moves between words of one length. */
export interface Stats {
  edges: number;
  words: number;
  /** The groups of words that ladders join. */
  components: number;
  /** The words in the largest group. */
  largest: number;
  /** The words that have no neighbour. */
  isolated: number;
  /** The greatest par of any two words. */
  diameter: number;
  /** Two words of that par, unless there is no edge. */
  farthest: [string, string] | null;
}

export interface MorphRules {
  /** What a round scores before moves and hints are taken off: 0 to 1000, by default 20. */
  baseScore: number;
  /** What each hint costs: 0 to 1000, by default 2. A clue costs half, rounded up. */
  hintCost: number;
  /** Whether a player may use avoided words, which by default they may not. */
  allowAvoided: boolean;
  /** The ladder that hints follow, by default "familiar". */
  hints: Hints;
  /** Whether a move may also add or drop a letter. A puzzle brings its own kinds too, and a day's has only its own. */
  resize: boolean;
  /** Whether a move may also make any other anagram. */
  rearrange: boolean;
}

export interface HiddenRules {
  /** What a turn starts with: 0 to 1000, by default 10. */
  points: number;
  /** How many wrong guesses end a turn: 1 to 20, by default 5. */
  chances: number;
  /** What a wrong guess costs: 0 to 1000, by default 2. */
  missCost: number;
  /** Added for a word that can be found only across a gap: 0 to 1000, by default 1. */
  spanBonus: number;
  /** Whether the length of the word is a clue, which by default it is. */
  tellLength: boolean;
  /** Whether a word may run across punctuation, which by default it may not. */
  skipPunctuation: boolean;
  /** How many rounds end the match: 1 to 1000, or by default 0 for as many as the players like. */
  rounds: number;
}

/** A name, and the game score that it earned. */
export interface Entry {
  name: string;
  score: number;
}

/** What a host has to do after feeding a `Console` a line. */
export interface Event {
  /** Clear the screen and its scrollback before drawing: a secret has been typed. */
  clear: boolean;
  /** Read the next line without echo, and keep it out of any history. */
  secret: boolean;
  /** Draw once more, and stop. */
  quit: boolean;
  /** This has just entered the hall of fame, and is to be stored. */
  score: Entry | null;
  /** Store the records: one of them has changed. `feed` always gives it. */
  recorded: boolean;
}
