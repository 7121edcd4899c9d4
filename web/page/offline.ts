/** Installs the service worker, which keeps the page for offline play. */

import { scriptAt } from "./scripts.js";

export async function keepOffline(onNewRelease: () => void): Promise<void> {
  try {
    const workers = navigator.serviceWorker;
    let isKept = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => (isKept ? onNewRelease() : (isKept = true)));
    await workers.register(scriptAt("worker.js"));
    const registration = await workers.ready;
    // The games work offline by now. Whatever of the clues doesn't arrive is asked for again when there is a new chance.
    const keepClues = () => registration.active?.postMessage("keep the rest");
    keepClues();
    workers.addEventListener("controllerchange", keepClues);
    addEventListener("online", keepClues);
    // An installed page may stay open for weeks, and a browser looks for a release only when it loads one.
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => null));
  } catch {
    // Plain HTTP and some private windows have no workers. The page then plays online.
  }
}
