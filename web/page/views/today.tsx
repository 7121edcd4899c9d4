/** What the two daily games say about days. */

import { today } from "lexicade";
import type { App } from "../app.js";
import { addDays, timeToMidnight } from "../dates.js";
import type { OpenDay } from "../play/days.js";
import { isHalfPlayed, type MorphPlay } from "../play/morph.js";
import type { RiddlePlay } from "../play/riddle.js";
import { peek } from "../play/rounds.js";
import { isOffered } from "../route.js";
import { EARLIER } from "../storage/days.js";

/** The way to today's puzzle from that of another day and, until today's is begun, back to one that was left. */
export function OtherDay({ app, play }: { app: App; play: MorphPlay | RiddlePlay }) {
  const { today } = app.state;
  const [to, yesterday] = [play.kind === "riddle" ? "riddle" : "daily", addDays(today, -1)] as const;
  if (!play.day && play.route.to !== "earlier") return null;
  if (play.day && play.day.date !== today && !play.day.schedule.has(today)) return null;
  if (play.day?.date !== today) return <button id="new-day" class="banner" onClick={() => app.go({ to })}>This isn’t today’s puzzle. <u>Play today’s</u></button>;
  if (play.isBegun) return null;
  if (play.day.daily.unfinished.includes(yesterday)) {
    return <button id="old-day" class="banner" onClick={() => app.go({ to, date: yesterday })}>Yesterday’s is unfinished. <u>Go on with it</u></button>;
  }
  if (play.kind === "riddle" || play.day.daily.totals().played > 0 || !isHalfPlayed(peek(app.store, EARLIER, play.game.words))) return null;
  return <button id="old-day" class="banner" onClick={() => app.go({ to: "earlier" })}>An older puzzle is unfinished. <u>Go on with it</u></button>;
}

/** What follows the score of a day that was won. */
export function lateness({ daily, date }: OpenDay): string {
  return daily.day(date)?.isOnTime === false ? " It was late, so it makes no streak." : "";
}

export function DayFooter({ day }: { day: OpenDay }) {
  return (
    <p class="foot">
      <a href="#record">Streak <b id="streak">{day.daily.totals().streak}</b></a>
      {day.schedule.has(addDays(today(), 1)) && <span>Next in <b id="countdown">{timeToMidnight()}</b></span>}
      {day.daily.series === "calendar" && isOffered("riddle") ? <a href="#riddle">Today’s riddle</a> : <a href="#archive">Past days</a>}
    </p>
  );
}
