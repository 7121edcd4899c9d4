import { useLayoutEffect, useRef } from "preact/hooks";
import type { State } from "../app.js";

/**
 * After each step, focuses what the screen marks with `data-focus`, and scrolls it and the message into view.
 * A result marks its heading and never a button, so that a second Enter presses nothing.
 */
export function useAttention({ screen, phase, step }: State, hasDialog: boolean): void {
  const last = useRef<{ stage?: string; focused?: Element | null }>({}).current;
  const isWaiting = phase.is === "loading";
  // This runs before the screen is switched off, which takes the focus from it.
  if (isWaiting && document.activeElement?.closest(".screen")) last.focused = document.activeElement;

  useLayoutEffect(() => {
    if (hasDialog || isWaiting || !screen) return;
    const target = document.querySelector<HTMLElement>("[data-focus=true]");
    const isNew = last.stage !== screen.stage;
    if (isNew) scrollTo(0, 0);
    const focused = isNew || target instanceof HTMLInputElement ? target : last.focused;
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    [last.stage, last.focused] = [screen.stage, null];
    const shown = [document.querySelector("#goal"), focused, document.querySelector("#message:not(:empty)"), target ? null : document.querySelector("#idea-list")];
    for (const element of shown) element?.scrollIntoView({ block: "nearest" });
  }, [step, hasDialog, isWaiting]);
}
