/** Opens each kind of round of Word Morph. Each has its own save, so none ever costs another. */

import { LexicadeError, Morph, type Puzzle, today, type Words } from "lexicade";
import type { Route } from "../route.js";
import type { Services } from "../services.js";
import { Slot } from "../storage/slot.js";
import type { Store } from "../storage/store.js";
import { lengthOf, named } from "../text.js";
import { checkDay, dayAtHand, nameOfDay, savedDays } from "./days.js";
import { isHalfPlayed, MorphPlay } from "./morph.js";
import { Refusal } from "./play.js";

const RULES = { hints: "familiar" } as const;
/** Release 1.0 kept one daily game, whose puzzles were drawn from the date. */
export const EARLIER = "morph.daily";
export const FREE = "morph.free";

/** A saved game to read. It takes any words, since a save has none in it. */
export function peek(store: Store, name: string, words: Words): Morph | undefined {
  return store.load(name, (save) => Morph.fromBytes(save, words));
}

/** The points of every day that was played in this browser. */
export function dailyScore(store: Store, words: Words): number {
  const names = [EARLIER, ...savedDays(store, "calendar").map((date) => nameOfDay("calendar", date))];
  return names.reduce((sum, name) => sum + (peek(store, name, words)?.total ?? 0), 0);
}

export async function openDay(services: Services, wanted?: string): Promise<MorphPlay> {
  const { library, store } = services;
  const [words] = await Promise.all([library.words(), library.calendar(wanted ?? today())]);
  const isUnderWay = (name: string) => isHalfPlayed(peek(store, name, words));
  if (!wanted && savedDays(store, "calendar").length === 0 && isUnderWay(EARLIER)) return openEarlier(services);
  const date = wanted ?? dayAtHand(store, "calendar", isUnderWay);
  checkDay(store, "calendar", date);
  const calendar = await library.calendar(date);
  const play = await open(services, { to: "daily", date }, nameOfDay("calendar", date), () => Morph.fromPuzzle(calendar.puzzle(words, date), words, RULES));
  play.title = calendar.title(date);
  if (date === today() && !store.text(nameOfDay("calendar", date))) play.save();
  return play;
}

export function openEarlier(services: Services): Promise<MorphPlay> {
  return open(services, { to: "earlier" }, EARLIER, () => {
    throw new Refusal("This browser has no puzzle from before the calendar.");
  });
}

export async function openFree(services: Services): Promise<MorphPlay> {
  const play = await open(services, { to: "free" }, FREE, (words) => Morph.fromPuzzle(words.puzzle(4, { difficulty: "easy", vocabulary: "common" }), words, RULES));
  if (!services.store.text(FREE)) play.save();
  return play;
}

/** Makes a puzzle the next round of free play. */
export function beginFree(store: Store, words: Words, puzzle: Puzzle): void {
  const game = peek(store, FREE, words) ?? new Morph(words, RULES);
  game.beginPuzzle(puzzle);
  store.save(FREE, game);
}

export async function openLink(services: Services, start: string, target: string): Promise<MorphPlay> {
  const game = new Morph(await services.library.words(lengthOf(start)), RULES);
  try {
    game.begin(start, target);
  } catch (error) {
    if (!(error instanceof LexicadeError)) throw error;
    const culprit = named(game.words.contains(start) ? target : start);
    const reason = error.cause === "unknown_word" ? `${culprit} is not in the word list` : error.message;
    throw new Refusal(`This link’s puzzle, ${named(start)} to ${named(target)}, can’t be played. ${reason}.`);
  }
  return open(services, { to: "link", start, target }, `morph.link.${game.start}.${game.target}`, () => game, game.words);
}

async function open({ library, store, records }: Services, route: Route, name: string, begin: (words: Words) => Morph, loaded?: Words): Promise<MorphPlay> {
  const [words, slot] = [loaded ?? (await library.words()), new Slot(store, name)];
  const game = slot.load((save) => Morph.fromBytes(save, words)) ?? begin(words);
  const length = lengthOf(game.start ?? "");
  game.words = await library.words(length);
  const help = game.over ? null : game.help;
  // The round can go on without its clue, which is free to ask for again.
  const clues = help === "clue" && (await library.wordsWithClues(length).catch(() => null));
  const play = new MorphPlay(route, slot, game, records);
  if (clues && !play.isStale) play.clue(clues);
  if (help === "hint" && !play.isStale) play.hint();
  return play;
}
