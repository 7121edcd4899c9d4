/** Small helpers for the document. Whatever they are given goes into it as text. */

import { LexicadeError } from "lexicade";

const CONFIRM_MILLISECONDS = 4000;

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element as T;
}

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

export function setTexts(texts: Record<string, string | number>): void {
  for (const [id, text] of Object.entries(texts)) byId(id).textContent = String(text);
}

/** Shows the elements whose `data-when` names the phase, and hides the others. */
export function showPhase(view: HTMLElement, phase: string): void {
  view.dataset.phase = phase;
  for (const element of view.querySelectorAll<HTMLElement>("[data-when]")) {
    element.hidden = !element.dataset.when?.split(" ").includes(phase);
  }
}

export function say(id: string, ...content: (Node | string)[]): void {
  byId(id).classList.remove("refusal");
  byId(id).replaceChildren(...content);
}

export function refuse(id: string, text: string): void {
  say(id, text);
  byId(id).classList.add("refusal");
}

/** What to tell a player of a refusal, or of words that could not be fetched. */
export function reasonOf(error: unknown): string {
  if (error instanceof LexicadeError) return `${error.message}.`;
  console.error(error);
  return "The words could not be loaded. Check your connection and try again.";
}

export function onSubmit(id: string, action: () => unknown): void {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

export function onClick(id: string, action: () => unknown): void {
  byId(id).addEventListener("click", action);
}

/** For a button that can't be taken back: it acts when it is pressed a second time. */
export function onConfirm(id: string, action: () => void): void {
  const button = byId(id);
  const label = button.textContent;
  let timer: number | undefined;
  const disarm = () => {
    clearTimeout(timer);
    timer = undefined;
    button.textContent = label;
  };
  button.addEventListener("blur", disarm);
  button.addEventListener("click", () => {
    if (timer === undefined) {
      button.textContent = "Sure?";
      timer = setTimeout(disarm, CONFIRM_MILLISECONDS);
    } else {
      disarm();
      action();
    }
  });
}

/** Where the clipboard is closed to the page, the text is shown ready to copy by hand. */
export async function copy(text: string, messageId: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say(messageId, done);
  } catch {
    const box = make("textarea", "", text);
    Object.assign(box, { readOnly: true, ariaLabel: "Text to copy", rows: 3 });
    say(messageId, "Copy this:", box);
    box.focus();
    box.select();
  }
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
