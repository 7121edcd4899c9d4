/** What a publisher has made of this page. It is read once, before anything is drawn or stored. */

import { LexicadeError, Words } from "lexicade";
import { WholeEngine } from "../engine.js";
import { BadFile, fetchFile } from "../files.js";
import { type Settings, settingsOf } from "./settings.js";

/** The computer's phrases are English, and need a table that has their words. */
const ENGLISH_SIGNS = ["that", "with", "have", "were"];
const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFF\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;

export interface Site extends Pick<Settings, "accent" | "background"> {
  /** Whether it has any setting. */
  isOwn: boolean;
  name: string;
  /** File names. With no calendar, each day's puzzle is drawn. */
  calendar: string | false;
  riddles: string | false;
  /** Null on the standard page, which loads these in parts. */
  engine: WholeEngine | null;
  words: Words | null;
  hasComputer: boolean;
  isRightToLeft: boolean;
}

async function openSite(): Promise<Site> {
  const settings = await fetchFile("game", "site.json", "no-cache", settingsOf);
  const { name = "Lexicade", table, calendar = !table && "calendar.txt", riddles = !table && "riddles.txt", ...colours } = settings;
  const isOwn = Object.keys(settings).length > 0;
  const [engine, bytes] = await Promise.all([
    isOwn ? fetchFile("game", "site.wasm", "default", WholeEngine.of) : null,
    table ? fetchFile("words", table, "no-cache", (bytes) => bytes) : null,
  ]);
  // Its structs differ from those of the standard page's engines, so it comes before any game.
  engine?.use();
  const words = table && bytes ? wordsOf(bytes, table) : null;
  const hasComputer = !words || ENGLISH_SIGNS.every((word) => words.contains(word));
  return { ...colours, isOwn, name, calendar, riddles, engine, words, hasComputer, isRightToLeft: RIGHT_TO_LEFT.test(words?.alphabet ?? "") };
}

function wordsOf(bytes: ArrayBuffer, name: string): Words {
  try {
    return Words.fromBytes(bytes);
  } catch (error) {
    throw error instanceof LexicadeError ? new BadFile(name, `${error.message}. Make it with lexicade table build`) : error;
  }
}

export const site: Readonly<Site> = await openSite();
