/** Opens each kind of round of Word Morph. Each has its own save, so none ever costs another. */

import { Calendar, type Daily, LexicadeError, Morph, type Puzzle, type Words } from "lexicade";
import { kindsNamed, namesOf } from "../kinds.js";
import type { Library } from "../library.js";
import type { Link, Route } from "../route.js";
import type { Services } from "../services.js";
import { ofAnyLength } from "../site/drawn.js";
import { site } from "../site/site.js";
import { EARLIER } from "../storage/days.js";
import { Note, Slot } from "../storage/slot.js";
import type { Store } from "../storage/store.js";
import { lengthOf, named } from "../text.js";
import { daysFor, ensureDay, OpenDay } from "./days.js";
import { MorphPlay, type Round } from "./morph.js";
import { Refusal } from "./play.js";

export const FREE = "morph.free";
const LINK = "morph.link.";

/** A saved game to read. It takes any words, since a save has none in it. */
export function peek(store: Store, name: string, words: Words): Morph | undefined {
  return store.load(name, (save) => Morph.fromBytes(save, words));
}

/** The rounds that links began, the unfinished ones first. */
export function linkedRounds(store: Store, words: Words): Morph[] {
  const names = store.namesAfter(LINK).filter((name) => !/\..+\.(typed|unreadable)$/.test(name));
  return names.sort().flatMap((name) => peek(store, LINK + name, words) ?? []).sort((a, b) => Number(a.over) - Number(b.over));
}

export function linkOf({ start, target, resize, rearrange }: Morph): Link {
  return { to: "link", start: start ?? "", target: target ?? "", resize, rearrange };
}

export async function openDay({ library, store }: Services, date: string): Promise<MorphPlay> {
  const schedule = await library.schedule("calendar");
  ensureDay(schedule, date);
  const [calendar, words] = [await library.calendar(date), await library.wordsOfDay(date)];
  const describe = ({ morph }: Daily) => [morph.ladder, morph.end, morph.lowerLadder, morph.moves, morph.hints, morph.clues, morph.status, morph.isReplay].join();
  const day = new OpenDay(store, "calendar", schedule, date, (daily) => daily.open(new Calendar(daysFor(daily, calendar)), words, date), describe);
  const { daily } = day;
  return playOf(library, { to: "daily", date }, {
    player: daily,
    day,
    title: new Calendar(calendar).title(date),
    typed: new Note(store, `morph.day.${date}.typed`),
    game: () => daily.morph,
    isStale: () => day.isStale,
    replay: () => daily.replay(),
    save: () => day.save(),
  });
}

export function openEarlier(services: Services): Promise<MorphPlay> {
  return open(services, { to: "earlier" }, EARLIER, () => {
    throw new Refusal("This browser has no puzzle from before the calendar.");
  });
}

export async function openFree(services: Services): Promise<MorphPlay> {
  const begin = async (words: Words) => {
    await services.library.wholeEngine();
    return Morph.fromPuzzle(ofAnyLength((length) => words.puzzle(length, site.words ? {} : { difficulty: "easy", vocabulary: "common" })), words);
  };
  const play = await open(services, { to: "free" }, FREE, begin);
  if (!services.store.text(FREE)) play.save();
  return play;
}

/** Makes a puzzle the next round of free play. */
export function beginFree(store: Store, words: Words, puzzle: Puzzle): void {
  const game = peek(store, FREE, words) ?? new Morph(words);
  game.beginPuzzle(puzzle);
  store.save(FREE, game);
}

export async function openLink(services: Services, link: Link): Promise<MorphPlay> {
  const { start, target } = link;
  const game = new Morph(await services.library.wordsFor(lengthOf(start), link), kindsNamed(namesOf(link)));
  try {
    game.begin(start, target);
  } catch (error) {
    if (!(error instanceof LexicadeError)) throw error;
    const culprit = named(game.words.contains(start) ? target : start);
    const reason = error.cause === "unknown_word" ? `${culprit} is not in the word list` : error.message;
    throw new Refusal(`This link’s puzzle, ${named(start)} to ${named(target)}, can’t be played. ${reason}.`);
  }
  return open(services, link, LINK + [game.start, game.target, ...namesOf(game)].join("."), () => game, game.words);
}

async function open({ library, store }: Services, route: Route, name: string, begin: (words: Words) => Morph | Promise<Morph>, loaded?: Words): Promise<MorphPlay> {
  const [words, slot] = [loaded ?? (await library.words()), new Slot(store, name)];
  const saved = slot.load((save) => Morph.fromBytes(save, words));
  const game = saved && hasItsEnds(saved) ? saved : await begin(words);
  game.words = await library.wordsFor(lengthOf(game.start ?? ""), game);
  const replay = () => game.beginPuzzle({ ...linkOf(game), par: game.par ?? 1, date: game.date });
  return playOf(library, route, { player: game, typed: new Note(store, `${name}.typed`), game: () => game, isStale: () => slot.isStale, replay, save: () => slot.save(game) });
}

/** A publisher may have taken a word out of the table since the round began. */
function hasItsEnds({ start, target }: Morph): boolean {
  return [start, target].every((word) => site.words?.isPlayable(word ?? "") ?? true);
}

/** Shows again the help that was paid for, which is free to ask for. */
async function playOf(library: Library, route: Route, round: Round): Promise<MorphPlay> {
  const play = new MorphPlay(route, round);
  const help = play.game.over ? null : play.game.help;
  // The round can go on without its clue.
  const clues = help === "clue" && (await library.wordsWithClues(play.length).catch(() => null));
  if (clues && !play.isStale) play.clue(clues);
  if (help === "hint" && !play.isStale) play.hint();
  play.resumeTyping();
  return play;
}
