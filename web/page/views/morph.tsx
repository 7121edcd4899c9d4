/** A round of Word Morph while it is played. */

import { useMemo } from "preact/hooks";
import type { App } from "../app.js";
import { spelled } from "../dates.js";
import { isClassic, ruleOf } from "../kinds.js";
import { isHalfPlayed, type MorphPlay, solutionOf } from "../play/morph.js";
import { linkedRounds, linkOf } from "../play/rounds.js";
import { lengthOf, titleOf } from "../text.js";
import { NewPuzzleButton } from "./deal.js";
import { GiveUp } from "./dialog.js";
import { Entry, Keyboard } from "./entry.js";
import { Ladder, LowerLadder } from "./ladder.js";
import { MorphResult, NO_SOLUTION } from "./morph-result.js";
import { Figures, Message, showMeaning } from "./parts.js";
import { OtherDay } from "./today.js";

interface Props {
  app: App;
  play: MorphPlay;
}

export function MorphRound({ app, play }: Props) {
  const { game } = play;
  const kind = useMemo(() => kindOf(play), [play]);
  return (
    <section id="morph" class={`card ${game.over ? "over" : "playing"}`} style={{ "--length": lengthOf(`${game.start}${game.target}`) / 2 }} aria-labelledby="title">
      <div class="head">
        <div>
          <p id="kind" class="eyebrow">{kind}</p>
          <h2 id="title">{titleOf(game)}</h2>
        </div>
        <Figures figures={[["par", "Par", game.par ?? "?"], ["moves", "Moves", game.moves], ["score", "Points", game.score]]} />
        {play.title && <p id="theme"><bdi>{play.title}</bdi></p>}
        {!isClassic(game) && <p id="rule">{ruleOf(game)}</p>}
      </div>
      <OtherDay app={app} play={play} />
      {play.route.to === "free" && !play.isBegun && <UnfinishedLink app={app} play={play} />}
      {game.over ? <MorphResult app={app} play={play} /> : <Board app={app} play={play} />}
    </section>
  );
}

function UnfinishedLink({ app, play }: Props) {
  const game = useMemo(() => linkedRounds(app.store, play.game.words).find(isHalfPlayed), [play]);
  return game ? <button id="old-link" class="banner" onClick={() => app.go(linkOf(game))}>{titleOf(game)} is unfinished. <u>Go on with it</u></button> : null;
}

function Board({ app, play }: Props) {
  const { ladder, lowerLadder, par, end } = play.game;
  const target = play.game.target ?? "";
  const tap = (word: string) => showMeaning(app, play, word);
  const columns = Math.max(play.draft.room, ...[...ladder, ...lowerLadder, target].map(lengthOf));
  return (
    <>
      <div class="well">
        <div id="board" class={`at-${end}`} style={{ "--length": columns, "--rows": Math.max(ladder.length + lowerLadder.length + 2, (par ?? 0) + 1) }}>
          <div>
            <Ladder id="ladder" name="Your ladder" words={ladder} target={target} tap={tap} />
            {/* The field stays where it is in the document, and keeps the focus, when the ends are switched. */}
            <div class="gap">
              <Entry app={app} play={play} />
              <button id="switch-end" class="plain" onClick={() => app.act(() => play.switchEnd())}>Play from the {end === "start" ? "goal" : "start"}</button>
            </div>
            <LowerLadder words={lowerLadder} target={target} tap={tap} />
          </div>
        </div>
      </div>
      <Message play={play} />
      <Controls app={app} play={play} />
      <Keyboard app={app} play={play} />
    </>
  );
}

function Cost({ points }: { points: number }) {
  return points > 0 ? <small>−{points}</small> : null;
}

function Controls({ app, play }: Props) {
  const clue = () => app.wait("Fetching the clues…", () => app.library.wordsWithClues(play.length), (words) => play.clue(words));
  return (
    <div class="actions compact">
      <button id="clue" onClick={clue}>Clue <Cost points={play.game.clueCost} /></button>
      <button id="hint" onClick={() => app.act(() => play.hint())}>Hint <Cost points={play.game.hintCost} /></button>
      <button id="undo" onClick={() => app.act(() => play.undo())}>Undo</button>
      <button id="redo" disabled={!play.game.canRedo} onClick={() => app.act(() => play.redo())}>Redo</button>
      <GiveUp app={app} play={play} cost={() => (solutionOf(play.game) ? "You will see a solution, and this round will score nothing." : `This round will score nothing. ${NO_SOLUTION}`)} />
      {play.route.to === "free" && <NewPuzzleButton app={app} play={play}>New…</NewPuzzleButton>}
    </div>
  );
}

function kindOf({ game, route }: MorphPlay): string {
  if (game.date) return `${game.number ? `No. ${game.number}` : "Daily"} · ${spelled(game.date)}`;
  const { start, target, resize, rearrange } = linkOf(game);
  return `${route.to === "link" ? "Shared" : "Free play"} · ${game.words.difficulty(start, target, { resize, rearrange }) ?? "no ladder"}`;
}
