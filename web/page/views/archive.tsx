/** Past days, a month at a time. */

import type { App } from "../app.js";
import { addDays, spelled } from "../dates.js";
import { wasPlayed } from "../play/days.js";
import { linkedRounds, linkOf, peek } from "../play/rounds.js";
import { addressOf } from "../route.js";
import type { Book } from "../screens.js";
import { EARLIER, OFFERED_SERIES, type Series } from "../storage/days.js";
import { GAMES, RESULTS, titleOf } from "../text.js";
import { BookCard } from "./record.js";

interface Props {
  app: App;
  book: Book;
}

export function Archive({ app, book }: Props) {
  const { today } = app.state;
  const games = OFFERED_SERIES.map((series) => book.games[series].daily);
  // A day after today is listed if it was played, as it is when a clock goes back.
  const schedules = Object.values(book.schedules);
  const isListed = (date: string) => (date <= today && schedules.some((schedule) => schedule.has(date))) || games.some((daily) => wasPlayed(daily, date));
  const lastPlayed = games.flatMap((daily) => [daily.date ?? today, ...daily.unfinished]);
  const first = `${(("date" in book.route && book.route.date) || today).slice(0, 7)}-01`;
  const month = Array.from({ length: 31 }, (_, day) => addDays(first, day)).filter((date) => date.startsWith(first.slice(0, 7)));
  const [before, after] = [addDays(first, -1), addDays(first, month.length)];
  const earlier = peek(app.store, EARLIER, book.words);
  const linked = linkedRounds(app.store, book.words);
  return (
    <BookCard book={book}>
      <div class="months">
        {schedules.some(({ first }) => before >= first) && <a id="month-before" href={addressOf({ to: "archive", date: before })}>Earlier</a>}
        <h2>{spelled(first, { month: "long", year: "numeric" })}</h2>
        {(after <= today || lastPlayed.some((date) => date >= after)) && <a id="month-after" href={addressOf({ to: "archive", date: after })}>Later</a>}
      </div>
      {earlier?.start && <a id="to-earlier" class="banner" href="#earlier">From before the calendar: {titleOf(earlier)}</a>}
      <p id="late-note" class="quiet">A day that is won late makes no streak.</p>
      <table>
        <thead><tr><th>Day</th><th>Morph</th>{OFFERED_SERIES.includes("riddles") && <th>Riddle</th>}</tr></thead>
        <tbody>
          {month.filter(isListed).reverse().map((date) => (
            <tr key={date} id={`day-${date}`}>
              <th scope="row">{spelled(date, { weekday: "short", day: "numeric" })} <small dir="auto">{book.calendar?.title(date)}</small></th>
              {OFFERED_SERIES.map((series) => <td><Day book={book} series={series} date={date} /></td>)}
            </tr>
          ))}
        </tbody>
      </table>
      {linked.length > 0 && (
        <section id="linked">
          <h2>From links</h2>
          <p class="chips">{linked.map((game) => <a class={`button ${game.over ? "" : "begun"}`} href={addressOf(linkOf(game))}>{titleOf(game)}{!game.over && ": go on"}</a>)}</p>
        </section>
      )}
    </BookCard>
  );
}

function Day({ book, series, date }: { book: Book; series: Series; date: string }) {
  const { daily } = book.games[series];
  const result = daily.day(date);
  if (!result && !book.schedules[series].has(date)) return null;
  const win = RESULTS[series][result?.overPar ?? -1];
  const isLate = Boolean(win) && !result?.isOnTime;
  const [label, style] = win ? [win, isLate ? "late" : "won"] : result ? ["Lost", "lost"] : wasPlayed(daily, date) ? ["Go on", "begun"] : ["Play", ""];
  const href = addressOf({ to: series === "calendar" ? "daily" : "riddle", date });
  const spoken = `${label}${isLate ? " late" : ""}: ${GAMES[series]}, ${spelled(date)}`;
  return <a class={`button ${style}`} href={href} aria-label={spoken}>{label}{isLate && <small> late</small>}</a>;
}
