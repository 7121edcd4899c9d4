/** Installs the service worker, which keeps the page for offline play. */

import { scriptAt } from "./scripts.js";

export async function keepOffline(onNewRelease: () => void): Promise<void> {
  try {
    const workers = navigator.serviceWorker;
    // The worker of a site in a folder above may have served this visit.
    const isOurs = () => workers.controller?.scriptURL === new URL("worker.js", location.href).href;
    let isKept = isOurs();
    workers.addEventListener("controllerchange", () => (isKept ? onNewRelease() : (isKept = isOurs())));
    const registration = await workers.register(scriptAt("worker.js"));
    // Whatever of the clues and the publisher's edits doesn't arrive is asked for again when there is a new chance.
    const keepRest = () => registration.active?.postMessage("keep the rest");
    keepRest();
    workers.addEventListener("controllerchange", keepRest);
    addEventListener("online", keepRest);
    // An installed page may stay open for weeks, and a browser looks for a release only when it loads one.
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => null));
  } catch {
    // Plain HTTP and some private windows have no workers. The page then plays online.
  }
}
