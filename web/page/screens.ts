/** Turns a route into a screen that has all that it needs. */

import { type Calendar, today, type Words } from "lexicade";
import { type MatchPlay, openMatch } from "./play/match.js";
import type { MorphPlay } from "./play/morph.js";
import { Refusal } from "./play/play.js";
import { openRiddle, type RiddlePlay } from "./play/riddle.js";
import { openDay, openEarlier, openFree, openLink } from "./play/rounds.js";
import type { Route } from "./route.js";
import type { Services } from "./services.js";

/** The record or the archive, which are read afresh from the store whenever they are drawn. */
export interface Book {
  kind: "book";
  route: Route;
  stage: string;
  isStale: false;
  words: Words;
  calendar: Calendar;
}

export type Screen = MorphPlay | RiddlePlay | MatchPlay | Book;

/** The screen of a route or, with the reason, the nearest one that can be played. */
export async function openScreen(services: Services, route: Route): Promise<{ screen: Screen; notice: string }> {
  try {
    return { screen: await open(services, route), notice: "" };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const isToday = route.to === "daily" && !route.date;
    const { screen, notice } = await openScreen(services, { to: isToday ? "free" : "daily" });
    return { screen, notice: `${error.message} ${notice || `Here is ${isToday ? "free play" : "the daily puzzle"} instead.`}` };
  }
}

async function open(services: Services, route: Route): Promise<Screen> {
  switch (route.to) {
    case "daily":
      return openDay(services, route.date);
    case "earlier":
      return openEarlier(services);
    case "free":
      return openFree(services);
    case "link":
      return openLink(services, route.start, route.target);
    case "riddle":
      return openRiddle(services, route.date);
    case "computer":
    case "friend":
      return openMatch(services, route.to);
    case "record":
    case "archive": {
      const [words, calendar] = await Promise.all([services.library.words(), services.library.calendar(("date" in route && route.date) || today())]);
      return { kind: "book", route, stage: JSON.stringify(route), isStale: false, words, calendar };
    }
    case "nowhere":
      throw new Refusal(route.reason);
  }
}
