/** Words as rows of letter tiles. */

import { type Move, moveBetween } from "lexicade";
import { useState } from "preact/hooks";
import { capitals } from "../text.js";

/** The words at each end of a ladder that folding leaves in sight. */
const KEPT = 3;
const MOST_UNFOLDED = 10;

interface RungProps {
  word: string;
  before?: string;
  /** Without one, the word is the target. */
  target?: string;
  label?: string | number;
  tap?(word: string): void;
}

/** The style by which a tile shows its row's move. A dropped letter leaves a bar where it stood. */
function markOf(move: Move | null, word: string[], before: string[], place: number): string {
  if (move?.action === "rearrange") return word[place] === before[place] ? "" : "changed moved";
  if (move?.action === "drop") return place === move.place ? "cut-before" : place === word.length - 1 && move.place === word.length ? "cut-after" : "";
  return place !== move?.place ? "" : move.action === "add" ? "changed added" : "changed";
}

function spokenMove(move: Move | null, word: string[], before: string[]): string {
  const place = move?.place ?? 0;
  return move ? { change: "", add: `, adds ${word[place]}`, drop: `, drops ${before[place]}`, rearrange: ", rearranged" }[move.action] : "";
}

export function Rung({ word, before = word, target, label, tap }: RungProps) {
  const move = moveBetween(before, word);
  const [letters, earlier, wanted] = [[...word], [...before], [...(target ?? "")]];
  const isRight = (place: number) => letters[place] === wanted[place];
  const styleOf = (place: number) => (target ? `${markOf(move, letters, earlier, place)} ${isRight(place) ? "right" : ""}` : "target");
  const tiles = [...capitals(word)].map((letter, place) => <span class={`tile ${styleOf(place)}`} style={{ "--place": place }}>{letter}</span>);
  const spoken = target ? `${word}${spokenMove(move, letters, earlier)}, ${tiles.filter((_, place) => isRight(place)).length} of ${wanted.length} right` : word;
  return (
    <li class="rung">
      <span class="label" aria-hidden="true">{label}</span>
      {tap ? (
        <button class="tiles" aria-label={`${spoken}. Show its meaning`} onClick={() => tap(word)}>{tiles}</button>
      ) : (
        <span class="tiles" role="img" aria-label={spoken}>{tiles}</span>
      )}
    </li>
  );
}

interface LadderProps {
  id: string;
  name: string;
  words: string[];
  target: string;
  tap?(word: string): void;
}

function rungsOf({ words, target, tap }: LadderProps) {
  return words.map((word, move) => <Rung key={move} word={word} before={words[move - 1]} target={target} label={move || "Start"} tap={tap} />);
}

export function Ladder(props: LadderProps) {
  return <ol id={props.id} aria-label={props.name}>{rungsOf(props)}</ol>;
}

/** A long one shows only its ends until it is asked, so that it doesn't push the solution out of sight. */
export function FoldedLadder(props: LadderProps) {
  const [isOpen, setOpen] = useState(props.words.length <= MOST_UNFOLDED);
  const rungs = rungsOf(props);
  const folded = rungs.length - 2 * KEPT;
  if (!isOpen) rungs.splice(KEPT, folded, <li key="fold"><button id="unfold" class="plain" onClick={() => setOpen(true)}>{folded} more</button></li>);
  return <ol id={props.id} aria-label={props.name}>{rungs}</ol>;
}

/** The words that were played up from the target, and the target. */
export function LowerLadder({ words, target, tap }: Omit<LadderProps, "id" | "name">) {
  return (
    <>
      {words.length > 0 && (
        <ol id="lower" aria-label="Your ladder from the goal">
          {words.map((word, row) => <Rung key={words.length - row} word={word} before={words[row + 1] ?? target} target={target} label={words.length - row} tap={tap} />)}
        </ol>
      )}
      <ol id="goal" aria-label="Goal"><Rung word={target} label="Goal" tap={tap} /></ol>
    </>
  );
}
