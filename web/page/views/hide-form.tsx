/** The form in which a player hides a word. */

import type { Words } from "lexicade";
import type { App } from "../app.js";
import type { MatchPlay } from "../play/match.js";
import { ideasFor, LONGEST_PHRASE, phraseFault, runsFor } from "../play/phrases.js";
import { lengthOf } from "../text.js";
import { closeDialog, Dialog } from "./dialog.js";
import { MaskedInput, TextInput } from "./fields.js";
import { Message, submitting } from "./parts.js";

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
  const showIdeas = (words: Words) => app.set({ dialog: <Ideas app={app} play={play} ideas={ideasFor(notes.phrase, words)} /> });
  const wordsToHideIn = () => app.library.wholeEngine().then(() => app.library.words(Infinity));
  const showRuns = (words: Words) => app.set({ dialog: <Runs app={app} play={play} runs={runsFor(notes.secret, words)} /> });
  const field = (name: "phrase" | "secret") => ({
    id: name,
    text: notes[name],
    "data-focus": play.field === name,
    "aria-invalid": play.isRefused && play.field === name,
    "aria-describedby": "message",
    type: (text: string) => app.edit(() => play.type(name, text)),
  });
  const Secret = isAlone ? TextInput : MaskedInput;
  return (
    <form id="hide-form" class="stage" onSubmit={submitting(hide)}>
      {!isAlone && <p id="look-away" class="banner">{play.nameOf(game.guesser)}, look away!</p>}
      <h2>{isAlone ? "Hide a word from the computer" : `${play.nameOf(game.hider)}, hide a word`}</h2>
      <label>
        A phrase <small id="counter" class={length > LONGEST_PHRASE ? "refusal" : ""}>{length} / {LONGEST_PHRASE}</small>
        <TextInput {...field("phrase")} placeholder="The elf was small" />
      </label>
      <label>
        The word hidden in it
        <Secret {...field("secret")} placeholder="eel" />
      </label>
      <Message play={play}>{isAlone && "It sees the phrase and the length, never the word."}</Message>
      <button id="hide" class="primary">Hide it</button>
      <button id="ideas" type="button" class="plain" onClick={() => app.wait("Looking for words…", () => app.library.words(Infinity), showIdeas)}>Show me words in my phrase</button>
      <button id="runs" type="button" class="plain" onClick={() => app.wait("Looking for words…", wordsToHideIn, showRuns)}>Help me hide my word</button>
    </form>
  );
}

/** In a dialog, which closes on the choice, so that the list is never left for the guesser to read. */
function Ideas({ app, play, ideas }: Props & { ideas: string[] }) {
  const choose = (word: string) => {
    closeDialog(app);
    play.field = "secret";
    app.act(() => play.type("secret", word));
  };
  return (
    <Dialog title="Words in your phrase" close={() => closeDialog(app)}>
      <p id="idea-list" class="chips">
        {ideas.map((word) => <button key={word} onClick={() => choose(word)}>{word}</button>)}
        {ideas.length === 0 && (phraseFault(play.notes.phrase) ?? "No everyday word crosses a space yet.")}
      </p>
      <button id="no" onClick={() => closeDialog(app)}>Close</button>
    </Dialog>
  );
}

/** A run goes after what has been typed, and the player builds the phrase round it. */
function Runs({ app, play, runs }: Props & { runs: string[] | string }) {
  const choose = (run: string) => {
    closeDialog(app);
    play.field = "phrase";
    app.act(() => play.type("phrase", `${play.notes.phrase.trim()} ${run}`.trim()));
  };
  return (
    <Dialog title="Words that hide yours" close={() => closeDialog(app)}>
      <p id="run-list" class="chips">
        {typeof runs === "string" ? runs : runs.map((run) => <button key={run} onClick={() => choose(run)}>{run}</button>)}
      </p>
      <button id="no" onClick={() => closeDialog(app)}>Close</button>
    </Dialog>
  );
}
