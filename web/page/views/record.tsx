/** The player's record, and its export and import. */

import { LexicadeError } from "lexicade";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { App } from "../app.js";
import { timeToMidnight } from "../dates.js";
import { dailyScore } from "../play/rounds.js";
import type { Book } from "../screens.js";
import { type Series, SERIES } from "../storage/records.js";
import { counted } from "../text.js";
import { Figures, Message, Tab } from "./parts.js";

export const GAMES = { calendar: "Word Morph", riddles: "Riddles" };
/** By the moves over par, or by a riddle's misses and hint. */
export const RESULTS = { calendar: ["Par", "+1", "+2", "+3", "+4…"], riddles: ["Clean", "+1", "+2", "+3", "+4…"] };
const CAPTIONS = { calendar: "Wins, by moves over par", riddles: "Wins, by misses and hints" };
/** Far more than any record takes, so that a film that is chosen by mistake isn't read. */
const MOST_BYTES = 65_536;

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
  return (
    <BookCard book={book}>
      {SERIES.map((series) => <Totals app={app} series={series} />)}
      <p class="foot">
        <span>Daily score here <b id="total">{dailyScore(app.store, book.words)}</b></span>
        <span>Next puzzles in <b id="countdown">{timeToMidnight()}</b></span>
      </p>
      <Transfer app={app} />
    </BookCard>
  );
}

function Totals({ app, series }: { app: App; series: Series }) {
  const { played, won, streak, bestStreak, overPar } = app.records.of(series).totals();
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

function Transfer({ app }: { app: App }) {
  const [report, setReport] = useState({ message: "", isRefused: false });
  const take = async (input: HTMLInputElement) => {
    const reports = await Promise.all([...(input.files ?? [])].map((file) => importFile(app, file)));
    input.value = "";
    setReport({ message: reports.map(({ message }) => message).join(" "), isRefused: reports.some(({ isRefused }) => isRefused) });
    app.set();
  };
  return (
    <section>
      <h2>Take it with you</h2>
      <p class="quiet">Your record is only in this browser. Importing adds another device’s days to it, and removes none.</p>
      <Message play={report} />
      <div class="actions">
        {SERIES.map((series) => <button id={`export-${series}`} onClick={() => exportFile(app, series)}>Export {GAMES[series]}</button>)}
        <label class="button">Import…<input id="import" type="file" multiple onChange={({ currentTarget }) => take(currentTarget)} /></label>
      </div>
    </section>
  );
}

function exportFile(app: App, series: Series): void {
  const bytes = String.fromCharCode(...app.records.of(series).toBytes());
  const link = { href: `data:application/octet-stream;base64,${btoa(bytes)}`, download: `lexicade-${series}.lxr` };
  Object.assign(document.createElement("a"), link).click();
}

async function importFile(app: App, file: File): Promise<{ message: string; isRefused: boolean }> {
  try {
    const series = app.records.import(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
    return { message: `Imported. ${GAMES[series]} now has ${counted(app.records.of(series).totals().played, "day")}.`, isRefused: false };
  } catch (error) {
    const reason = error instanceof LexicadeError && error.cause !== "bad_save" ? error.message : "It is not a Lexicade record, or it is damaged";
    return { message: `${file.name} was not imported. ${reason}.`, isRefused: true };
  }
}
