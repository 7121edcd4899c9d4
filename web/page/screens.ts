/** Turns a route into a screen that has all that it needs. */

import { type Calendar, LexicadeError, today, type Words } from "lexicade";
import { type MatchPlay, openMatch } from "./play/match.js";
import type { MorphPlay } from "./play/morph.js";
import { Refusal } from "./play/play.js";
import { openRiddle, type RiddlePlay } from "./play/riddle.js";
import { openDay, openEarlier, openFree, openLink } from "./play/rounds.js";
import type { Route } from "./route.js";
import type { Services } from "./services.js";
import { type Series, StoredDaily } from "./storage/days.js";

/** The record or the archive, which are read afresh from the store whenever they are drawn. */
export interface Book {
  kind: "book";
  route: Route;
  stage: string;
  isStale: false;
  words: Words;
  calendar: Calendar;
  games: Record<Series, StoredDaily>;
}

export type Screen = MorphPlay | RiddlePlay | MatchPlay | Book;

const STAND_INS = { daily: "the daily puzzle", free: "free play", riddle: "today’s riddle", computer: "a match", archive: "this month" };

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
    return { screen, notice: `${reason} ${notice || `Here is ${STAND_INS[to]} instead.`}` };
  }
}

function nearest(route: Route): keyof typeof STAND_INS {
  if (route.to === "nowhere") return route.near ?? "daily";
  if (route.to === "riddle") return route.date ? "riddle" : "computer";
  return route.to === "daily" && !route.date ? "free" : "daily";
}

async function open(services: Services, route: Route): Promise<Screen> {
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
    case "archive": {
      const [words, calendar] = await Promise.all([services.library.words(), services.library.calendar(("date" in route && route.date) || today())]);
      const games = { calendar: new StoredDaily(services.store, "calendar"), riddles: new StoredDaily(services.store, "riddles") };
      return { kind: "book", route, stage: JSON.stringify(route), isStale: false, words, calendar, games };
    }
    case "nowhere":
      throw new Refusal(route.reason);
  }
}
