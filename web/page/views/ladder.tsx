/** Words as rows of letter tiles. */

import { upper } from "lexicade";
import { useState } from "preact/hooks";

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

export function Rung({ word, before = word, target, label, tap }: RungProps) {
  const isRight = (place: number) => word[place] === target?.[place];
  const styleOf = (place: number) => (target ? `${word[place] === before[place] ? "" : "changed"} ${isRight(place) ? "right" : ""}` : "target");
  const tiles = [...upper(word)].map((letter, place) => <span class={`tile ${styleOf(place)}`} style={{ "--place": place }}>{letter}</span>);
  const spoken = target ? `${word}, ${tiles.filter((_, place) => isRight(place)).length} of ${word.length} right` : word;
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
