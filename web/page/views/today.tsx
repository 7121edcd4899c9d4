/** What the two daily games say about days. */

import type { App } from "../app.js";
import { timeToMidnight } from "../dates.js";
import type { Route } from "../route.js";
import type { Series } from "../storage/records.js";

/** The way to today's puzzle from that of another day. */
export function OtherDay({ app, route }: { app: App; route: Route }) {
  const { today } = app.state;
  const to = route.to === "riddle" ? "riddle" : "daily";
  if (route.to !== "earlier" && !("date" in route && route.date !== today)) return null;
  return <button id="new-day" class="banner" onClick={() => app.go({ to, date: today }, `#${to}`)}>This isn’t today’s puzzle. <u>Play today’s</u></button>;
}

export function DayFooter({ app, series }: { app: App; series: Series }) {
  return (
    <p class="foot">
      <a href="#record">Streak <b id="streak">{app.records.of(series).totals().streak}</b></a>
      <span>Next in <b id="countdown">{timeToMidnight()}</b></span>
      {series === "calendar" ? <a href="#riddle">Today’s riddle</a> : <a href="#archive">Past days</a>}
    </p>
  );
}
