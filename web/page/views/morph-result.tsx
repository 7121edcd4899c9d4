/** A round of Word Morph once it is over. */

import type { Morph } from "lexicade";
import { useMemo } from "preact/hooks";
import type { App } from "../app.js";
import type { MorphPlay } from "../play/morph.js";
import type { Route } from "../route.js";
import { counted, RESULTS } from "../text.js";
import { CopyButton, linkTo } from "./copy.js";
import { NewPuzzleButton } from "./deal.js";
import { Ladder } from "./ladder.js";
import { Message, showMeaning } from "./parts.js";
import { DayFooter, lateness } from "./today.js";

/** The most words, and letters, of ladders that stand side by side. Greater ones run on like text, so both stay in sight. */
const [MOST_ROWS, MOST_COLUMNS] = [7, 5];

export function MorphResult({ app, play }: { app: App; play: MorphPlay }) {
  const { game } = play;
  const [start, target, ladder] = [game.start ?? "", game.target ?? "", game.ladder];
  const solution = useMemo(() => game.solution() ?? [], [game]);
  const isSmall = Math.max(ladder.length, solution.length) <= MOST_ROWS && play.length <= MOST_COLUMNS;
  const tap = (word: string) => showMeaning(app, play, word);
  const puzzle: Route = game.number ? play.route : { to: "link", start, target };
  const recorded = game.isReplay ? null : (play.day?.daily.day(play.day.date)?.overPar ?? null);
  const other = solution.length - 1 === game.par ? "A shortest one" : "A familiar one";
  return (
    <>
      <div id="outcome" tabIndex={-1} data-focus>
        <h3>{verdict(game, recorded)}</h3>
        <p>{summary(game)}{play.day && recorded !== null && remarks(game, recorded) + lateness(play.day)}</p>
      </div>
      <div class={`ladders ${isSmall ? "columns" : "flow"} ${game.status}`}>
        <div><h3 class="eyebrow">Your ladder</h3><Ladder id="ladder" name="Your ladder" words={ladder} target={target} tap={tap} /></div>
        {solution.length > 0 && <div><h3 class="eyebrow">{other}</h3><Ladder id="solution" name={other} words={solution} target={target} tap={tap} /></div>}
      </div>
      <Message play={play}>Tap a word for its meaning.</Message>
      <div class="actions">
        <CopyButton app={app} play={play} id="copy-result" text={`${game.share()}\n${linkTo(puzzle)}`}>Copy result</CopyButton>
        <NewPuzzleButton app={app} play={play}>New puzzle</NewPuzzleButton>
        {play.route.to !== "free" && <button id="play-again" onClick={() => app.act(() => play.playAgain())}>Play again</button>}
        {play.hasOwnResult && <button id="own-result" onClick={() => app.go(play.route)}>Your first result</button>}
        {!game.date && <CopyButton app={app} play={play} id="copy-link" text={linkTo(puzzle)}>Copy link</CopyButton>}
      </div>
      {play.day && <DayFooter day={play.day} />}
      {play.route.to === "free" && <p class="foot"><span>Free play score <b id="total">{game.total}</b></span></p>}
    </>
  );
}

/** `recorded` is the moves over par of a day that was won, where help counts too. */
function verdict({ status, moves, par, hints, clues }: Morph, recorded: number | null): string {
  if (status !== "won") return status === "lost" ? "Out of moves" : "Here’s one way";
  const extra = recorded ?? moves - (par ?? moves);
  if (extra === 0) return hints + clues === 0 ? "Perfect!" : "On par!";
  return extra <= 2 ? "So close to par!" : "You made it!";
}

function summary({ status, moves, par, hints, clues, score, isReplay }: Morph): string {
  if (status !== "won") return `It can be done in ${counted(par ?? 0, "move")}.`;
  const help = [hints && counted(hints, "hint"), clues && counted(clues, "clue")].filter(Boolean).join(" and ");
  const points = isReplay ? "A replay scores nothing." : `You score ${counted(score, "point")}.`;
  return `${counted(moves, "move")} for par ${par}${help && `, with ${help}`}. ${points}`;
}

function remarks({ hints, clues }: Morph, recorded: number): string {
  return hints + clues > 0 && recorded > 0 ? ` Help counts as moves, so your record has ${RESULTS.calendar[recorded]?.replace("…", " or more")}.` : "";
}
