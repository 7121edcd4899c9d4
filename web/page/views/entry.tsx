/** The row of tiles that the next word is typed into, and the keyboard on the screen. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { App } from "../app.js";
import type { Draft } from "../play/draft.js";
import type { MorphPlay } from "../play/morph.js";
import { keyRows } from "../site/keys.js";
import { site } from "../site/site.js";
import { onKey } from "../text.js";
import { asTyped } from "./fields.js";
import { submitting } from "./parts.js";

const CARETS = { on: "caret", before: "caret-before" };
const KEY_ROWS = keyRows(site.words).map((row, at, rows) => (at === rows.length - 1 ? ["⏎", ...row, "⌫"] : row));
const RIGHTWARDS = site.isRightToLeft ? -1 : 1;

interface Props {
  app: App;
  play: MorphPlay;
}

/** The tiles mirror a real text field, so pasting and screen readers work as anywhere else. */
export function Entry({ app, play }: Props) {
  const { draft, game } = play;
  const input = useField(draft);
  // What an input method composes can't be intercepted, so the field's text is then taken whole.
  const takeText = () => app.edit(() => play.retype(input.current?.value ?? ""));
  return (
    <form id="move-form" class="rung" onSubmit={submitting(() => submit({ app, play }))}>
      <span class="label" aria-hidden="true">{game.end === "start" ? game.ladder.length : game.lowerLadder.length + 1}</span>
      <span id="move-tiles" class="tiles" aria-hidden="true">
        {draft.spaces.map(({ letter, isTyped, caret }, place) => (
          <span class={`tile ${isTyped ? "typed" : "faint"} ${caret ? CARETS[caret] : ""}`} data-letter={onKey(letter)} onClick={() => app.act(() => play.pick(place))} />
        ))}
      </span>
      {draft.letters.length > draft.room && <span class="overflow" aria-hidden="true">+{draft.letters.length - draft.room}</span>}
      <input
        id="move"
        ref={input}
        data-focus
        inputMode="none"
        aria-label={`Your next word, after ${draft.current}`}
        onKeyDown={(event) => steer(event, { app, play })}
        onBeforeInput={(event) => intercept(event, { app, play })}
        onInput={takeText}
      />
    </form>
  );
}

export function Keyboard({ app, play }: Props) {
  const press = (key: string) => {
    if (key === "⏎") return submit({ app, play });
    app.edit(() => (key === "⌫" ? play.erase() : play.type(key)));
    document.getElementById("move")?.focus({ preventScroll: true });
  };
  const button = (key: string) => {
    const name = { "⏎": "Enter", "⌫": "Delete" }[key];
    // Whoever has a Tab key has the letters too.
    return <button class={`${name ? "wide" : ""} ${key === "⏎" ? "" : "key"}`} tabIndex={-1} onMouseDown={(event) => event.preventDefault()} onClick={() => press(key)}>{name ?? onKey(key)}</button>;
  };
  return <div id="keyboard" role="group" aria-label="Keyboard">{KEY_ROWS.map((row) => <div>{row.map(button)}</div>)}</div>;
}

/** Keeps the field's text and selection those of the draft, and sends it letters that are typed elsewhere. */
function useField({ letters, caret, selection }: Draft) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!input.current) return;
    const text = letters.join("");
    if (input.current.value !== text) input.current.value = text;
    const unitsTo = (place: number) => letters.slice(0, place).join("").length;
    // Safari focuses a field whose selection is set.
    if (input.current === document.activeElement) input.current.setSelectionRange(selection === "word" ? 0 : unitsTo(caret), unitsTo(caret + Number(selection === "letter")));
  });
  useLayoutEffect(() => {
    const catchLetter = (event: KeyboardEvent) => /^[\p{L}\p{M}]$/u.test(event.key) && !isShortcut(event) && input.current?.focus();
    asTyped(input.current);
    addEventListener("keydown", catchLetter);
    return () => removeEventListener("keydown", catchLetter);
  }, []);
  return input;
}

function isShortcut({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return altKey || ctrlKey || metaKey;
}

function submit({ app, play }: Props): void {
  app.act(() => {
    if (play.play() || matchMedia("(prefers-reduced-motion)").matches) return;
    document.getElementById("move-tiles")?.animate({ translate: ["0", "-7px", "6px", "-4px", "2px", "0"] }, 300);
  });
}

function steer(event: KeyboardEvent, { app, play }: Props): void {
  const towards = { ArrowUp: "start", ArrowDown: "target" }[event.key];
  // Letters that are half typed are not thrown away for an arrow.
  if (towards && towards !== play.game.end && !play.draft.word && !isShortcut(event)) {
    event.preventDefault();
    return app.act(() => play.switchEnd());
  }
  const action = {
    ArrowRight: () => play.draft.pickNext(RIGHTWARDS),
    ArrowLeft: () => play.draft.pickNext(-RIGHTWARDS as 1 | -1),
    Escape: () => play.draft.offer(""),
  }[event.key];
  if (!action || isShortcut(event)) return;
  event.preventDefault();
  app.edit(() => play.edit(action));
}

function intercept(event: InputEvent, { app, play }: Props): void {
  const { inputType, data, cancelable } = event;
  if (!cancelable || !/^(delete|insert(Text|From(Paste|Drop)))/.test(inputType)) return;
  const { value, selectionStart, selectionEnd } = event.target as HTMLInputElement;
  const isAllSelected = [...value.slice(selectionStart ?? 0, selectionEnd ?? 0)].length > 1;
  event.preventDefault();
  app.edit(() => {
    if (isAllSelected && play.draft.selection !== "word") play.draft.offer("");
    if (inputType.startsWith("delete")) play.erase();
    else play.type(data ?? event.dataTransfer?.getData("text") ?? "");
  });
}
