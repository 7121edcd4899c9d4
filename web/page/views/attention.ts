import { useLayoutEffect, useRef } from "preact/hooks";
import type { State } from "../app.js";

/** Where the player was on a screen that they left by a link. */
interface Place {
  top: number;
  href: string;
}

/** Notes in the browser's history what Back is to return to. */
export function rememberPlace({ href }: HTMLAnchorElement): void {
  history.replaceState({ top: scrollY, href } satisfies Place, "");
}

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
    const place: Place | null = screen.kind === "book" ? history.state : null;
    const target = place ? [...document.links].find(({ href }) => href === place.href) : document.querySelector("[data-focus=true]");
    const isNew = last.stage !== screen.stage;
    if (isNew) scrollTo(0, place?.top ?? 0);
    const focused = isNew || target instanceof HTMLInputElement ? target : last.focused;
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    [last.stage, last.focused] = [screen.stage, null];
    // The last words of both ends, which a move is to bring together.
    const ends = [...document.querySelectorAll("#board #ladder li:last-child, .gap + ol li:first-child")];
    const shown = [document.querySelector("#board #goal"), ...ends, focused, document.querySelector("#message:not(:empty)")];
    for (const element of shown) element?.scrollIntoView({ block: "nearest" });
  }, [step, hasDialog, isWaiting]);
}
