/** The form in which a player hides a word. */

import { useMemo } from "preact/hooks";
import type { App } from "../app.js";
import type { MatchPlay } from "../play/match.js";
import { ideasFor, LONGEST_PHRASE } from "../play/phrases.js";
import { lengthOf } from "../text.js";
import { asTyped, Message, submitting } from "./parts.js";

interface Props {
  app: App;
  play: MatchPlay;
}

export function HideForm({ app, play }: Props) {
  const { game, notes } = play;
  const [isAlone, length] = [play.opponent === "computer", lengthOf(notes.phrase)];
  const hide = () => {
    if (isAlone) app.wait("Hiding it…", () => app.library.words(lengthOf(notes.secret)), (words) => play.hide(words));
    else app.act(() => play.hide());
  };
  const field = (name: "phrase" | "secret") => ({
    id: name,
    ref: asTyped,
    value: notes[name],
    "data-focus": play.field === name,
    "aria-invalid": play.isRefused && play.field === name,
    "aria-describedby": "message",
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => app.edit(() => play.type(name, currentTarget.value)),
  });
  return (
    <form id="hide-form" class="stage" onSubmit={submitting(hide)}>
      {!isAlone && <p id="look-away" class="banner">{play.nameOf(game.guesser)}, look away!</p>}
      <h2>{isAlone ? "Hide a word from the computer" : `${play.nameOf(game.hider)}, hide a word`}</h2>
      <label>
        A phrase <small id="counter" class={length > LONGEST_PHRASE ? "refusal" : ""}>{length} / {LONGEST_PHRASE}</small>
        <input {...field("phrase")} placeholder="The elf was small" />
      </label>
      <label>
        The word hidden in it
        {/* Only a password field keeps a screen reader from speaking what is typed. */}
        <input {...field("secret")} type={isAlone ? "text" : "password"} placeholder="eel" />
      </label>
      <Message play={play}>{isAlone && "It sees the phrase and the length, never the word."}</Message>
      <button id="hide" class="primary">Hide it</button>
      <Ideas app={app} play={play} />
    </form>
  );
}

function Ideas({ app, play }: Props) {
  const { ideaTables, notes } = play;
  const ideas = useMemo(() => ideaTables && ideasFor(notes.phrase, ideaTables), [ideaTables, notes.phrase]);
  const toggle = () => {
    play.field = null;
    if (ideaTables) app.act(() => (play.ideaTables = null));
    else app.wait("Looking for words…", () => app.library.everyTable(), (tables) => (play.ideaTables = tables));
  };
  const choose = (word: string) => {
    play.field = "secret";
    play.type("secret", word);
  };
  return (
    <>
      <button id="ideas" type="button" class="plain" aria-expanded={Boolean(ideas)} onClick={toggle}>Show me words in my phrase</button>
      {ideas && (
        <p id="idea-list" class="chips">
          {ideas.map((word) => <button key={word} type="button" onClick={() => app.act(() => choose(word))}>{word}</button>)}
          {ideas.length === 0 && "No everyday word crosses a space yet."}
        </p>
      )}
    </>
  );
}
