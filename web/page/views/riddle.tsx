import type { App } from "../app.js";
import { spelled } from "../dates.js";
import type { RiddlePlay } from "../play/riddle.js";
import { counted, named } from "../text.js";
import { GiveUp } from "./dialog.js";
import { GuessForm, HiddenCard, Puzzle } from "./hidden.js";
import { Message } from "./parts.js";
import { resultText, ShareButton } from "./share.js";
import { DayFooter, lateness, OtherDay } from "./today.js";

interface Props {
  app: App;
  play: RiddlePlay;
}

export function RiddleRound({ app, play }: Props) {
  const { game } = play;
  return (
    <HiddenCard route={play.route}>
      <OtherDay app={app} play={play} />
      <div class="halves">
        <div class="stage">
          <h2 id="kind" class="eyebrow">Riddle no. {game.number} · {spelled(game.date ?? "")}</h2>
          <p id="riddle-clue"><b>Find:</b> <bdi>{game.clue}</bdi></p>
          <Puzzle app={app} play={play} game={game} misses={play.misses} />
        </div>
        <div class="stage">{game.over ? <Result app={app} play={play} /> : <Guessing app={app} play={play} />}</div>
      </div>
      {game.over && <DayFooter day={play.day} />}
    </HiddenCard>
  );
}

function Guessing({ app, play }: Props) {
  const { firstLetter } = play.game;
  return (
    <>
      <GuessForm app={app} text={play.notes.guess} type={(text) => play.type(text)} guess={() => play.guess()} />
      <Message play={play}>{firstLetter ? `It begins with ${named(firstLetter)}.` : "The word hides across a space or punctuation."}</Message>
      <div class="actions">
        <button id="hint" disabled={Boolean(firstLetter)} onClick={() => app.act(() => play.hint())}>First letter {!firstLetter && <small>−{play.game.hintCost}</small>}</button>
        <GiveUp app={app} play={play} cost={() => "You will see the word, and this riddle will score nothing."} />
      </div>
    </>
  );
}

function Result({ app, play }: Props) {
  const { status, answer, points, isReplay } = play.game;
  const score = isReplay ? "A replay scores nothing." : `You score ${counted(points, "point")}.${lateness(play.day)}`;
  return (
    <>
      <div id="outcome" tabIndex={-1} data-focus>
        <h3>{status === "found" ? "Found it!" : status === "given_up" ? "There it is" : "Out of chances"}</h3>
        <p>The word was {named(answer ?? "")}. {status === "found" && score}</p>
      </div>
      <Message play={play} />
      <div class="actions">
        <ShareButton app={app} play={play} id="copy-result" text={resultText(play.game.share(), play.route)}>result</ShareButton>
      </div>
    </>
  );
}
