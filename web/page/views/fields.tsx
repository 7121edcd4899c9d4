/** Fields for text. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A phone must not correct, complete or remember what is typed in a game. */
const AS_TYPED = { autocomplete: "off", autocorrect: "off", autocapitalize: "off", spellcheck: false, writingsuggestions: "false" } as const;
const DOT = "•";

type Props = { text: string; type(text: string): void } & Pick<JSX.InputHTMLAttributes, "id" | "placeholder" | "enterKeyHint">;

/** Preact would set `autocorrect` as a property, to which "off" is true. */
export function asTyped(input: HTMLInputElement | null): void {
  for (const [name, value] of Object.entries(AS_TYPED)) input?.setAttribute(name, String(value));
}

export function TextInput({ text, type, ...attributes }: Props) {
  return <input {...attributes} ref={asTyped} dir="auto" value={text} onInput={({ currentTarget }) => type(currentTarget.value)} />;
}

/**
 * A password field would have password managers offer to fill and save it. This one holds only dots,
 * so a screen reader can't read the word out either.
 */
export function MaskedInput({ text, type, ...attributes }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const letters = [...text];
  useLayoutEffect(() => {
    asTyped(input.current);
    if (input.current && input.current.value !== DOT.repeat(letters.length)) input.current.value = DOT.repeat(letters.length);
  }, [text]);
  // An edit leaves what is new between dots. Where nothing is new, the caret says what went.
  const takeEdit = (field: HTMLInputElement) => {
    const added = field.value.replace(/^•+|•+$/g, "");
    const before = added ? field.value.indexOf(added) : (field.selectionEnd ?? 0);
    const after = field.value.length - before - added.length;
    const edited = [...letters.slice(0, before), ...added, ...letters.slice(letters.length - after)];
    field.value = DOT.repeat(edited.length);
    field.setSelectionRange(edited.length - after, edited.length - after);
    type(edited.join(""));
  };
  // Preact knows this event only by its lower-case name.
  const composed = { oncompositionend: ({ currentTarget }: { currentTarget: HTMLInputElement }) => takeEdit(currentTarget) };
  return <input {...attributes} {...composed} ref={input} class="masked" onInput={(event) => event.isComposing || takeEdit(event.currentTarget)} />;
}
