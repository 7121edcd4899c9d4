import type { App } from "../app.js";
import { HIDDEN_WORD } from "../route.js";
import { closeDialog, Dialog } from "./dialog.js";
import { Rung } from "./ladder.js";

const EXAMPLE = ["cat", "cot", "dot", "dog"];

export function HowTo({ app }: { app: App }) {
  const close = () => {
    app.store.write("welcomed", "yes");
    closeDialog(app);
  };
  const isHiddenWord = HIDDEN_WORD.includes(app.state.route.to);
  const [first, second] = isHiddenWord ? [<HiddenWord />, <WordMorph />] : [<WordMorph />, <HiddenWord />];
  return (
    <Dialog title="How to play" close={close}>
      {first}
      <button id="play" class="primary" onClick={close}>Play</button>
      {second}
      <p>Teaching? <a id="to-sheet" href="sheet.html">Make a worksheet from your own words</a>.</p>
      <p class="quiet">
        Add this page to your home screen, and it plays offline. <a href="LICENSE.txt">Licence</a> · <a href="NOTICE.txt">Word list credits</a> ·{" "}
        <a href="FONT-LICENSE.txt">Font licence</a>
      </p>
    </Dialog>
  );
}

function WordMorph() {
  return (
    <section>
      <h3>Word Morph</h3>
      <p>Change one letter a move, through real words, until you reach the goal. <b>Par</b> is the fewest moves that can do it.</p>
      <ol class="flow example" aria-label="An example">
        {EXAMPLE.map((word, move) => <Rung key={word} word={word} before={EXAMPLE[move - 1]} target="dog" />)}
      </ol>
      <ul>
        <li>A line marks the changed letter, and a tick a right one.</li>
        <li>A round starts at <b>20 points</b>. A move costs 1, a clue 1 and a hint 2. Undo steps back, but keeps the cost.</li>
        <li>Type a word, or tap one letter to replace it. Tap a played word for its meaning.</li>
      </ul>
    </section>
  );
}

function HiddenWord() {
  return (
    <section>
      <h3>Hidden Word</h3>
      <p>Find the word in the phrase. Its letters stand in order, and may run across spaces:</p>
      <p class="phrase example">Th<mark>e el</mark>f was small</p>
      <ul>
        <li>You start with <b>10 points</b> and 5 chances. A miss costs 2 points and a chance.</li>
        <li>The daily riddle has a clue, and its first letter costs 3.</li>
        <li>In a match you take turns to hide. A word that crosses a space scores 1 more, and a guess that isn’t in the phrase ends the turn.</li>
      </ul>
    </section>
  );
}
