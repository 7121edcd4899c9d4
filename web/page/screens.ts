/** Turns a route into a screen that has all that it needs. */

import { Calendar, LexicadeError, today, type Words } from "lexicade";
import { type MatchPlay, openMatch } from "./play/match.js";
import type { MorphPlay } from "./play/morph.js";
import { Refusal } from "./play/play.js";
import { openRiddle, type RiddlePlay } from "./play/riddle.js";
import { openDay, openEarlier, openFree, openLink } from "./play/rounds.js";
import { isOffered, type Route } from "./route.js";
import type { Schedule } from "./schedule.js";
import type { Services } from "./services.js";
import { site } from "./site/site.js";
import { type Series, StoredDaily } from "./storage/days.js";

/** The record or the archive, which are read afresh from the store whenever they are drawn. */
export interface Book {
  kind: "book";
  route: Route;
  stage: string;
  isStale: false;
  words: Words;
  /** For its titles. Drawn puzzles have none. */
  calendar: Calendar | null;
  schedules: Record<Series, Schedule>;
  games: Record<Series, StoredDaily>;
}

export type Screen = MorphPlay | RiddlePlay | MatchPlay | Book;

const STAND_INS = { daily: "the daily puzzle", free: "free play", riddle: "today’s riddle", computer: "a match", friend: "a match for two", archive: "this month" };

/** The screen of a route or, with the reason, the nearest one that can be played. */
export async function openScreen(services: Services, route: Route): Promise<{ screen: Screen; notice: string }> {
  try {
    return { screen: await open(services, route), notice: "" };
  } catch (error) {
    // These are faults of the day or of its files, which trying the network again would not mend.
    const isOfDay = (route.to === "daily" || route.to === "riddle") && error instanceof LexicadeError && error.cause !== "bad_table";
    if (!(error instanceof Refusal || isOfDay)) throw error;
    const reason = error instanceof Refusal ? error.message : `That day can’t be played (${(error as Error).message}).`;
    const to = nearest(route);
    const { screen, notice } = await openScreen(services, { to });
    return { screen, notice: notice.startsWith(reason) ? notice : `${reason} ${notice || `Here is ${STAND_INS[to]} instead.`}` };
  }
}

/** Every chain of these ends at a screen that is never refused. */
function nearest(route: Route): keyof typeof STAND_INS {
  if (route.to === "nowhere") return route.near ?? "daily";
  if (route.to === "riddle") return route.date && site.riddles ? "riddle" : site.hasComputer ? "computer" : "friend";
  if (route.to === "computer") return "friend";
  if (route.to === "free") return "archive";
  return route.to === "daily" && !route.date ? "free" : "daily";
}

async function openBook({ library, store }: Services, route: Route): Promise<Book> {
  const date = ("date" in route && route.date) || today();
  const [words, text, calendar, riddles] = await Promise.all([library.words(), site.calendar && library.calendar(date), library.schedule("calendar"), library.schedule("riddles")]);
  const games = { calendar: new StoredDaily(store, "calendar"), riddles: new StoredDaily(store, "riddles") };
  return { kind: "book", route, stage: JSON.stringify(route), isStale: false, words, calendar: text ? new Calendar(text) : null, schedules: { calendar, riddles }, games };
}

async function open(services: Services, route: Route): Promise<Screen> {
  if (!isOffered(route.to)) throw new Refusal(`This site has no ${route.to === "riddle" ? "riddles" : "computer player"}.`);
  switch (route.to) {
    case "daily":
      return openDay(services, route.date ?? today());
    case "earlier":
      return openEarlier(services);
    case "free":
      return openFree(services);
    case "link":
      return openLink(services, route);
    case "riddle":
      return openRiddle(services, route.date ?? today());
    case "computer":
    case "friend":
      return openMatch(services, route.to);
    case "record":
    case "archive":
      return openBook(services, route);
    case "nowhere":
      throw new Refusal(route.reason);
  }
}
