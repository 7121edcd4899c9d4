/** A round of Word Morph once it is over. */

import type { Morph } from "lexicade";
import { useMemo } from "preact/hooks";
import type { App } from "../app.js";
import { type MorphPlay, solutionOf } from "../play/morph.js";
import { linkOf } from "../play/rounds.js";
import { counted, lengthOf, RESULTS } from "../text.js";
import { NewPuzzleButton } from "./deal.js";
import { FoldedLadder, Ladder, LowerLadder } from "./ladder.js";
import { Message, showMeaning } from "./parts.js";
import { linkTo, resultText, ShareButton } from "./share.js";
import { DayFooter, lateness } from "./today.js";

export const NO_SOLUTION = "No solution is shown, because each needs a word that the game never suggests.";

export function MorphResult({ app, play }: { app: App; play: MorphPlay }) {
  const { game } = play;
  const [target, ladder, lower] = [game.target ?? "", game.ladder, game.lowerLadder];
  const solution = useMemo(() => solutionOf(game) ?? [], [game]);
  const tap = (word: string) => showMeaning(app, play, word);
  const puzzle = game.number ? play.route : linkOf(game);
  const recorded = game.isReplay ? null : (play.day?.daily.day(play.day.date)?.overPar ?? null);
  const other = solution.length - 1 === game.par ? "A shortest one" : "A familiar one";
  return (
    <>
      <div id="outcome" tabIndex={-1} data-focus>
        <h3>{verdict(game, recorded, solution.length > 0)}</h3>
        <p>{summary(game)}{play.day && recorded !== null && remarks(game, recorded) + lateness(play.day)}</p>
        {solution.length === 0 && game.status !== "won" && <p>{NO_SOLUTION}</p>}
      </div>
      <div class="actions">
        <ShareButton app={app} play={play} id="copy-result" text={resultText(game.share(), puzzle)}>result</ShareButton>
        <NewPuzzleButton app={app} play={play}>New puzzle</NewPuzzleButton>
        {play.route.to !== "free" && <button id="play-again" onClick={() => app.act(() => play.playAgain())}>Play again</button>}
        {play.hasOwnResult && <button id="own-result" onClick={() => app.go(play.route)}>Your first result</button>}
        {!game.date && <ShareButton app={app} play={play} id="copy-link" text={linkTo(puzzle)}>link</ShareButton>}
      </div>
      <div class={`ladders ${game.status}`} style={{ "--length": Math.max(...[...ladder, ...lower, ...solution, target].map(lengthOf)) }}>
        <div>
          <h3 class="eyebrow">Your ladder</h3>
          <FoldedLadder id="ladder" name="Your ladder" words={ladder} target={target} tap={tap} />
          {lower.length > 0 && <LowerLadder words={lower} target={target} tap={tap} />}
        </div>
        {solution.length > 0 && solution.join() !== ladder.join() && <div><h3 class="eyebrow">{other}</h3><Ladder id="solution" name={other} words={solution} target={target} tap={tap} /></div>}
      </div>
      <Message play={play}>Tap a word for its meaning.</Message>
      {play.day && <DayFooter day={play.day} />}
      {play.route.to === "free" && <p class="foot"><span>Free play score <b id="total">{game.total}</b></span></p>}
    </>
  );
}

/** `recorded` is the moves over par of a day that was won, where help counts too. */
function verdict({ status, moves, par, hints, clues }: Morph, recorded: number | null, hasSolution: boolean): string {
  if (status !== "won") return status === "lost" ? "Out of moves" : hasSolution ? "Here’s one way" : "Round over";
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
