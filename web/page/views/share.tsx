import type { App } from "../app.js";
import type { Play } from "../play/play.js";
import { addressOf, type Route } from "../route.js";
import { site } from "../site/site.js";
import { closeDialog, Dialog } from "./dialog.js";

export function linkTo(route: Route): string {
  return new URL(addressOf(route), location.href).href;
}

export function resultText(result: string, route: Route): string {
  return `${site.isOwn ? `${site.name}\n` : ""}${result}\n${linkTo(route)}`;
}

/** Uses a phone's share sheet, or else the clipboard. Where that is closed to the page, the text is shown ready to copy by hand. */
export function ShareButton({ app, play, id, text, children }: { app: App; play: Play; id: string; text: string; children: string }) {
  const byHand = (
    <Dialog key="copy" title="Copy this" close={() => closeDialog(app)}>
      <textarea readOnly aria-label="Text to copy" rows={6} value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
      <button id="no" onClick={() => closeDialog(app)}>Done</button>
    </Dialog>
  );
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      closeDialog(app);
      app.act(() => play.say("Copied. Send it to a friend."));
    } catch {
      app.set({ dialog: byHand });
    }
  };
  const hasSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  // Closing the sheet is an AbortError.
  const share = () => navigator.share({ text }).catch((error: Error) => (error.name === "AbortError" ? undefined : copy()));
  return <button id={id} class={id === "copy-result" ? "primary" : ""} onClick={hasSheet ? share : copy}>{hasSheet ? "Share" : "Copy"} {children}</button>;
}
