/** Words as rows of letter tiles. */

import { upper } from "lexicade";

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

export function Ladder({ id, name, words, target, tap }: { id: string; name: string; words: string[]; target: string; tap(word: string): void }) {
  return (
    <ol id={id} aria-label={name}>
      {words.map((word, move) => <Rung key={move} word={word} before={words[move - 1]} target={target} label={move || "Start"} tap={tap} />)}
    </ol>
  );
}
