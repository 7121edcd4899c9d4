/** Small pieces that several screens share. */

import type { ComponentChildren } from "preact";
import type { App } from "../app.js";
import type { Play } from "../play/play.js";
import { lengthOf, named } from "../text.js";

export function submitting(action: () => unknown): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    action();
  };
}

export function Tab({ isCurrent, ...link }: { id: string; href: string; isCurrent: boolean; children: string }) {
  return <a {...link} aria-current={isCurrent && "page"} />;
}

export function Message({ play, children }: { play: Pick<Play, "message" | "isRefused">; children?: ComponentChildren }) {
  return <p id="message" class={play.isRefused ? "refusal" : ""} role="status">{play.message || children}</p>;
}

export function Figures({ figures }: { figures: [id: string, name: string, value: number | string][] }) {
  return (
    <dl class="figures">
      {figures.map(([id, name, value]) => <div key={id}><dt>{name}</dt><dd id={id}>{value}</dd></div>)}
    </dl>
  );
}

export function Choice<T extends string | number>(props: { legend: string; name: string; values: readonly T[]; chosen: T; choose(value: T): void }) {
  return (
    <fieldset>
      <legend>{props.legend}</legend>
      {props.values.map((value) => (
        <label key={value}>
          <input type="radio" name={props.name} value={value} checked={value === props.chosen} onChange={() => props.choose(value)} />
          {value}
        </label>
      ))}
    </fieldset>
  );
}

export function showMeaning(app: App, play: Play, word: string): void {
  const say = (meaning: string | null) => play.say(meaning ? `${named(word)}: ${meaning}` : `The game has no meaning for ${named(word)}.`);
  app.wait("Looking it up…", () => app.library.wordsWithClues(lengthOf(word)), (words) => say(words.clue(word)));
}
