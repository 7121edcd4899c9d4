/** Past days, a month at a time. */

import { Calendar } from "lexicade";
import type { App } from "../app.js";
import { addDays, spelled } from "../dates.js";
import { nameOfDay, savedDays } from "../play/days.js";
import { isHalfPlayed } from "../play/morph.js";
import { isRiddleUnderWay } from "../play/riddle.js";
import { EARLIER, peek } from "../play/rounds.js";
import { addressOf } from "../route.js";
import type { Book } from "../screens.js";
import { type Series, SERIES } from "../storage/records.js";
import { named } from "../text.js";
import { BookCard, GAMES, RESULTS } from "./record.js";

interface Props {
  app: App;
  book: Book;
}

export function Archive({ app, book }: Props) {
  const { today } = app.state;
  // A day after today is listed if it was played, as it is when a clock goes back.
  const later = SERIES.flatMap((series) => savedDays(app.store, series)).filter((date) => date > today);
  const isListed = (date: string) => date >= Calendar.FIRST_DAY && (date <= today || later.includes(date));
  const first = `${(("date" in book.route && book.route.date) || today).slice(0, 7)}-01`;
  const month = Array.from({ length: 31 }, (_, day) => addDays(first, day)).filter((date) => date.startsWith(first.slice(0, 7)));
  const [before, after] = [addDays(first, -1), addDays(first, month.length)];
  const earlier = peek(app.store, EARLIER, book.words);
  return (
    <BookCard book={book}>
      <div class="months">
        {before >= Calendar.FIRST_DAY && <a id="month-before" href={addressOf({ to: "archive", date: before })}>Earlier</a>}
        <h2>{spelled(first, { month: "long", year: "numeric" })}</h2>
        {[today, ...later].some((date) => date >= after) && <a id="month-after" href={addressOf({ to: "archive", date: after })}>Later</a>}
      </div>
      {earlier?.start && <a id="to-earlier" class="banner" href="#earlier">From before the calendar: {named(earlier.start)} to {named(earlier.target ?? "")}</a>}
      <table>
        <thead><tr><th>Day</th><th>Morph</th><th>Riddle</th></tr></thead>
        <tbody>
          {month.filter(isListed).reverse().map((date) => (
            <tr key={date} id={`day-${date}`}>
              <th scope="row">{spelled(date, { weekday: "short", day: "numeric" })} <small>{book.calendar.title(date)}</small></th>
              {SERIES.map((series) => <td><Day app={app} book={book} series={series} date={date} /></td>)}
            </tr>
          ))}
        </tbody>
      </table>
    </BookCard>
  );
}

function Day({ app, book, series, date }: Props & { series: Series; date: string }) {
  const [name, result] = [nameOfDay(series, date), app.records.of(series).day(date)];
  const isBegun = series === "calendar" ? isHalfPlayed(peek(app.store, name, book.words)) : isRiddleUnderWay(app.store, name);
  const win = RESULTS[series][result?.overPar ?? -1];
  const [label, style] = win ? [win, "won"] : result ? ["Lost", "lost"] : isBegun ? ["Go on", "begun"] : ["Play", ""];
  const href = addressOf({ to: series === "calendar" ? "daily" : "riddle", date });
  return <a class={`button ${style}`} href={href} aria-label={`${label}: ${GAMES[series]}, ${spelled(date)}`}>{label}</a>;
}
