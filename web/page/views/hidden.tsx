/** What riddles and matches of Hidden Word share. */

import type { HiddenWord, Riddle } from "lexicade";
import type { ComponentChildren } from "preact";
import type { App } from "../app.js";
import type { Play } from "../play/play.js";
import { isOffered, type Route } from "../route.js";
import { capitals, counted, graphemes, onKey } from "../text.js";
import { TextInput } from "./fields.js";
import { showMeaning, submitting, Tab } from "./parts.js";

export function HiddenCard({ route: { to }, children }: { route: Route; children: ComponentChildren }) {
  return (
    <section id="hidden" class="card" aria-label="Hidden Word">
      <nav class="tabs" aria-label="Kinds of Hidden Word">
        {isOffered("riddle") && <Tab id="to-riddle" href="#riddle" isCurrent={to === "riddle"}>Daily riddle</Tab>}
        {isOffered("computer") && <Tab id="to-computer" href="#computer" isCurrent={to === "computer"}>Computer</Tab>}
        <Tab id="to-friend" href="#friend" isCurrent={to === "friend"}>Friend</Tab>
      </nav>
      {children}
    </section>
  );
}

/** The phrase, and under it the word: blank until the turn is over. */
export function Puzzle({ app, play, game, misses }: { app: App; play: Play; game: HiddenWord | Riddle; misses: string[] }) {
  const { answer, length, status } = game;
  const [phrase, [start, end]] = [game.phrase ?? "", game.answerPlace ?? [0, 0]];
  const first = "firstLetter" in game ? game.firstLetter : null;
  const blank = (_: unknown, place: number) => <span class={place === 0 && first ? "tile changed" : "tile faint"} data-letter={onKey((place === 0 && first) || "")} />;
  return (
    <>
      <p id="shown-phrase" class="phrase" dir="auto">{phrase.slice(0, start)}{answer && <mark>{phrase.slice(start, end)}</mark>}{phrase.slice(end)}</p>
      <div id="blanks" style={{ "--length": length ?? 1 }}>
        {answer ? (
          <button class="tiles" aria-label={`${answer}. Show its meaning`} onClick={() => showMeaning(app, play, answer)}>
            {graphemes(capitals(answer)).map((letter, place) => <span class={status === "found" ? "tile right" : "tile target"} style={{ "--place": place }}>{letter}</span>)}
          </button>
        ) : (
          <span class="tiles" aria-hidden="true">{Array.from({ length: length ?? 0 }, blank)}</span>
        )}
      </div>
      {!answer && <p id="stake" class="quiet">{counted(length ?? 0, "letter")} · {counted(game.points, "point")} at stake · {counted(game.chances, "chance")} left</p>}
      {misses.length > 0 && <p id="misses" class="chips"><span class="spoken">Missed: </span>{misses.map((word) => <s>{capitals(word)}</s>)}</p>}
    </>
  );
}

export function GuessForm({ app, text, type, guess }: { app: App; text: string; type(text: string): void; guess(): void }) {
  return (
    <form id="guess-form" onSubmit={submitting(() => app.act(guess))}>
      <TextInput
        id="guess"
        data-focus
        text={text}
        placeholder="Your guess"
        aria-label="Your guess"
        aria-describedby="shown-phrase stake"
        enterKeyHint="go"
        type={(text) => app.edit(() => type(text))}
      />
      <button id="submit-guess" class="primary">Guess</button>
    </form>
  );
}
