import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { App } from "../app.js";

export function closeDialog(app: App): void {
  app.set({ dialog: null });
}

/** It opens with the focus on its title, so that the key that opened it can't also answer it. */
export function Dialog({ title, close, children }: { title: string; close(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector("h2")?.focus();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onCancel={close}>
      <h2 id="dialog-title" tabIndex={-1}>{title}</h2>
      {children}
    </dialog>
  );
}

/** The two buttons of a question. */
export function Answers({ app, no, yes, action }: { app: App; no: string; yes: string; action(): void }) {
  const confirm = () => {
    closeDialog(app);
    action();
  };
  return (
    <div class="actions">
      <button id="no" onClick={() => closeDialog(app)}>{no}</button>
      <button id="yes" class="primary" onClick={confirm}>{yes}</button>
    </div>
  );
}

export function GiveUp({ app, play, cost }: { app: App; play: { giveUp(): void }; cost(): string }) {
  const dialog = () => (
    <Dialog title="Give up?" close={() => closeDialog(app)}>
      <p>{cost()}</p>
      <Answers app={app} no="Keep playing" yes="Give up" action={() => app.act(() => play.giveUp())} />
    </Dialog>
  );
  return <button id="give-up" type="button" onClick={() => app.set({ dialog: dialog() })}>Give up</button>;
}
