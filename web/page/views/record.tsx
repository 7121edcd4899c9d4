/** The player's record. */

import type { ComponentChildren } from "preact";
import type { App } from "../app.js";
import { addDays, timeToMidnight } from "../dates.js";
import type { Book } from "../screens.js";
import { dailyScore, OFFERED_SERIES, type Series } from "../storage/days.js";
import { GAMES, RESULTS } from "../text.js";
import { Figures, Tab } from "./parts.js";
import { Transfer } from "./transfer.js";

const CAPTIONS = { calendar: "Wins, by moves and help over par", riddles: "Wins, by misses and hints" };

export function BookCard({ book, children }: { book: Book; children: ComponentChildren }) {
  return (
    <div id={book.route.to} class="card book">
      <nav class="tabs" aria-label="Your days">
        <Tab id="to-totals" href="#record" isCurrent={book.route.to === "record"}>Record</Tab>
        <Tab id="to-archive" href="#archive" isCurrent={book.route.to === "archive"}>Archive</Tab>
      </nav>
      {children}
    </div>
  );
}

export function Record({ app, book }: { app: App; book: Book }) {
  const hasMore = Object.values(book.schedules).some((schedule) => schedule.has(addDays(app.state.today, 1)));
  return (
    <BookCard book={book}>
      {OFFERED_SERIES.map((series) => <Totals book={book} series={series} />)}
      <p class="foot">
        <span>Daily score here <b id="total">{dailyScore(app.store, book.games.calendar.daily, book.words)}</b></span>
        {hasMore && <span>Next puzzles in <b id="countdown">{timeToMidnight()}</b></span>}
      </p>
      <Transfer app={app} />
    </BookCard>
  );
}

function Totals({ book, series }: { book: Book; series: Series }) {
  const { played, won, streak, bestStreak, overPar } = book.games[series].daily.totals();
  const figures = { Played: played, Won: won, Streak: streak, Best: bestStreak };
  return (
    <section id={series}>
      <h2>{GAMES[series]}</h2>
      <Figures figures={Object.entries(figures).map(([name, value]) => [`${series}-${name.toLowerCase()}`, name, value])} />
      <h3 class="eyebrow">{CAPTIONS[series]}</h3>
      <dl class="bars">
        {overPar.map((count, over) => <div><dt>{RESULTS[series][over]}</dt><dd class={count ? "some" : ""} style={{ "--share": count / Math.max(...overPar, 1) }}>{count}</dd></div>)}
      </dl>
    </section>
  );
}
