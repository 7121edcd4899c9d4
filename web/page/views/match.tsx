/** A match of Hidden Word: its scores, and a turn from its first guess to its result. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { App } from "../app.js";
import { type MatchPlay, ROUNDS, USUAL_ROUNDS } from "../play/match.js";
import { isBrokenByPunctuation } from "../play/phrases.js";
import { counted, named } from "../text.js";
import { Answers, closeDialog, Dialog, GiveUp } from "./dialog.js";
import { GuessForm, HiddenCard, Puzzle } from "./hidden.js";
import { HideForm } from "./hide-form.js";
import { Choice, Message } from "./parts.js";

const THINKING_MILLISECONDS = 1100;

interface Props {
  app: App;
  play: MatchPlay;
}

export function Match({ app, play }: Props) {
  const { game, phase } = play;
  const hasEnded = phase === "result" || phase === "finished";
  const round = Math.floor((game.turns - Number(hasEnded)) / 2) + 1;
  return (
    <HiddenCard route={play.route}>
      <Players app={app} play={play} />
      {phase === "hiding" ? <HideForm app={app} play={play} /> : (
        <div class="halves">
          <div class="stage"><Puzzle app={app} play={play} game={game} misses={game.misses} /></div>
          <div class="stage">
            {phase === "guessing" && <Guessing app={app} play={play} />}
            {phase === "watching" && <Watching app={app} play={play} />}
            {hasEnded && <Result app={app} play={play} />}
          </div>
        </div>
      )}
      <p class="foot">
        <b id="round">Round {round}{game.rules.rounds > 0 && ` of ${game.rules.rounds}`}</b>
        {play.isFresh && <Rounds app={app} play={play} />}
        {phase !== "finished" && <NewMatchButton app={app} play={play} />}
      </p>
    </HiddenCard>
  );
}

function Players({ play }: Props) {
  const { game, phase } = play;
  const active = { hiding: game.hider, guessing: game.guesser, watching: game.guesser, result: null, finished: game.leader }[phase];
  const role = { hiding: "hiding", guessing: "guessing", watching: "guessing", result: "", finished: "winner" }[phase];
  return (
    <div class="players">
      {([1, 2] as const).map((player) => (
        <p id={`player-${player}`} class={player === active ? "active" : ""}>
          <span>{play.nameOf(player)}</span> <small>{player === active && role}</small> <strong>{game.scores[player - 1]}</strong>
        </p>
      ))}
    </div>
  );
}

function Guessing({ app, play }: Props) {
  const careful = play.opponent === "friend" ? `${play.nameOf(play.game.guesser)}, careful` : "Careful";
  return (
    <>
      <GuessForm app={app} text={play.notes.guess} type={(text) => play.type("guess", text)} guess={() => play.guess()} />
      <Message play={play}>{lastMiss(play) || `${careful}: a word that isn’t in the phrase ends the turn.`}</Message>
      <div class="actions"><GiveUp app={app} play={play} cost={() => "You will see the word, and this turn will score nothing."} /></div>
    </>
  );
}

function Watching({ app, play }: Props) {
  useLayoutEffect(() => {
    const thinking = setInterval(() => app.act(() => play.letComputerGuess()), THINKING_MILLISECONDS);
    return () => clearInterval(thinking);
  }, [play]);
  return <Message play={play}>{lastMiss(play)} The computer is thinking…</Message>;
}

function Result({ app, play }: Props) {
  const { game, phase } = play;
  // A match with no set rounds, as release 1.0 began them, can be ended after any whole round.
  const canEnd = game.rules.rounds === 0 && game.turns % 2 === 0;
  return (
    <>
      <div id="outcome" tabIndex={-1} data-focus>
        <p>{ending(play)}</p>
        {phase === "finished" && <h2>{winner(play)}</h2>}
      </div>
      <Message play={play} />
      <div class="actions">
        {phase === "finished" ? <NewMatchButton app={app} play={play} /> : <button id="next-turn" class="primary" onClick={() => app.act(() => play.nextTurn())}>Next turn</button>}
        {phase === "result" && canEnd && <button id="end-match" onClick={() => app.act(() => play.endMatch())}>End match</button>}
      </div>
    </>
  );
}

function Rounds({ app, play }: Props) {
  return (
    <select id="rounds" aria-label="Rounds in this match" value={play.game.rules.rounds} onChange={({ currentTarget }) => app.edit(() => play.setRounds(Number(currentTarget.value)))}>
      {ROUNDS.map((rounds) => <option value={rounds}>{counted(rounds, "round")}</option>)}
    </select>
  );
}

function NewMatchButton({ app, play }: Props) {
  const ask = () => app.set({ dialog: <NewMatch app={app} play={play} /> });
  return <button id="new-match" class={play.phase === "finished" ? "primary" : ""} onClick={ask}>New match</button>;
}

function NewMatch({ app, play }: Props) {
  const [rounds, setRounds] = useState(play.game.rules.rounds || USUAL_ROUNDS);
  return (
    <Dialog title="New match" close={() => closeDialog(app)}>
      {play.phase !== "finished" && !play.isFresh && <p class="banner">This will end the match that is under way, at {play.game.scores.join("–")}.</p>}
      <Choice<number> legend="Rounds, of a turn each" name="rounds" values={ROUNDS} chosen={rounds} choose={setRounds} />
      <Answers app={app} no="Cancel" yes="Start" action={() => app.act(() => play.newMatch(rounds))} />
    </Dialog>
  );
}

function lastMiss({ game }: MatchPlay): string {
  const miss = game.misses.at(-1);
  return miss ? `${named(miss)} is there, but it isn’t the word.` : "";
}

function ending(play: MatchPlay): string {
  const { status, answer, points, phrase, hider } = play.game;
  // Once a turn is over, whoever guessed in it is the next to hide.
  const [guesser, word, { lastGuess }] = [play.nameOf(hider), named(answer ?? ""), play.notes];
  if (status === "found") return `${guesser} found ${word}, for ${counted(points, "point")}!`;
  if (status === "given_up") return `${guesser} gave up. The word was ${word}.`;
  if (status === "out_of_chances") return `${lastMiss(play)} No chances are left. The word was ${word}.`;
  const why = isBrokenByPunctuation(phrase ?? "", lastGuess) ? ": punctuation breaks it" : "";
  return `${lastGuess ? named(lastGuess) : "That"} isn’t in the phrase${why}. The word was ${word}.`;
}

function winner(play: MatchPlay): string {
  const { leader, scores } = play.game;
  const score = `${Math.max(...scores)}–${Math.min(...scores)}`;
  if (!leader) return `It’s a draw, ${score}`;
  return play.nameOf(leader) === "You" ? `You win, ${score}!` : `${play.nameOf(leader)} wins, ${score}!`;
}
