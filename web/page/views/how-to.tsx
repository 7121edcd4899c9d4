import { HiddenWord, Morph, Riddle } from "lexicade";
import { useLayoutEffect, useState } from "preact/hooks";
import type { App } from "../app.js";
import { HIDDEN_WORD } from "../route.js";
import { site } from "../site/site.js";
import { closeDialog, Dialog } from "./dialog.js";
import { Ladder } from "./ladder.js";
import { InstallAdvice } from "./transfer.js";

const EXAMPLE = ["cat", "cot", "dot", "dog"];

export function HowTo({ app }: { app: App }) {
  const close = () => {
    app.store.write("welcomed", "yes");
    closeDialog(app);
  };
  const isHiddenWord = HIDDEN_WORD.includes(app.state.route.to);
  const [first, second] = isHiddenWord ? [<HiddenWordRules />, <MorphRules app={app} />] : [<MorphRules app={app} />, <HiddenWordRules />];
  return (
    <Dialog title="How to play" close={close}>
      {first}
      <button id="play" class="primary" onClick={close}>Play</button>
      {second}
      {!site.words && <p>Teaching? <a href="sheet.html">Make a worksheet from your own words</a>.</p>}
      <InstallAdvice store={app.store} />
      <p class="quiet">
        <a href="LICENSE.txt">Licence</a> · <a href="NOTICE.txt">Word list credits</a> ·{" "}
        <a href="FONT-LICENSE.txt">Font licence</a>
      </p>
    </Dialog>
  );
}

function MorphRules({ app }: { app: App }) {
  const { screen } = app.state;
  const [game, setGame] = useState<Morph | null>(null);
  // Any words will do for the scores. Without them there is no Word Morph to play, so those can be left out.
  useLayoutEffect(() => {
    if (screen?.kind === "morph") setGame(new Morph(screen.game.words));
    else app.library.words().then((words) => setGame(new Morph(words)), () => null);
  }, []);
  return (
    <section>
      <h3>Word Morph</h3>
      <div class="beside">
        <Ladder id="example" name="An example" words={EXAMPLE} target="dog" />
        <p>Change one letter a move, through real words, until you reach the goal. <b>Par</b> is the fewest moves that can do it.</p>
      </div>
      <ul>
        <li>A line marks the changed letter, and a tick a right one.</li>
        <li>A <b>clue</b> describes the next word, and a <b>hint</b> gives it to you.</li>
        {game && (
          <li>
            A round starts at <b>{game.rules.baseScore} points</b>. A move costs 1, a clue {game.clueCost} and a hint {game.hintCost}. Undo steps back, but
            keeps the cost.
          </li>
        )}
        <li>You can play from the goal too. You win when the two ends meet.</li>
        <li>Some puzzles also let you add a letter (marked +), drop one (a bar) or rearrange them (dots).</li>
        <li>Type a word, or tap one letter to replace it. Tap a played word for its meaning.</li>
      </ul>
    </section>
  );
}

function HiddenWordRules() {
  const { points, chances, missCost, spanBonus } = new HiddenWord().rules;
  return (
    <section>
      <h3>Hidden Word</h3>
      <p>Find the word in the phrase. Its letters stand in order, and may run across spaces:</p>
      <p class="phrase example">Th<mark>e el</mark>f was small</p>
      <ul>
        <li>You start with <b>{points} points</b> and {chances} chances. A miss costs {missCost} points and a chance.</li>
        {site.riddles && <li>The daily riddle has a clue, and its word may cross punctuation too. Its first letter costs {new Riddle().hintCost}.</li>}
        <li>In a match you take turns to hide. A word that crosses a space scores {spanBonus} more, and a guess that isn’t in the phrase ends the turn.</li>
      </ul>
    </section>
  );
}
