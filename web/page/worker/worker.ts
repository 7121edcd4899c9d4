/** Serves one release from the cache, and replaces it only with the whole of another. A publisher's own files are always the latest. */

import { isOwnSite, ownFiles, readSettings, SETTINGS } from "./own-files.js";
import { dropOthers, kept, type Pin, renew } from "./shelf.js";

declare const self: ServiceWorkerGlobalScope;
/** The build fills this in. */
declare const RELEASE: Record<string, Pin & { need: Need }>;

/** Who needs a file offline: everyone, a site of one's own, whoever has the built-in words (and their clues can come last), or the form for sheets. */
type Need = "all" | "site" | "words" | "clues" | "sheet";

const FILES = new Map(Object.entries(RELEASE));
const SCOPE = self.registration.scope;
/** How long a reader waits for the latest of a publisher's file, before playing with the one that is kept. */
const PATIENCE_MILLISECONDS = 2000;

async function obtain(name: string, isRetry = false): Promise<Response> {
  return (await kept(name, FILES.get(name))) ?? renew(name, FILES.get(name), isRetry);
}

async function obtainLatest(name: string, event: FetchEvent): Promise<Response> {
  const latest = renew(name, FILES.get(name)).catch(() => undefined);
  event.waitUntil(latest);
  const impatience = new Promise<undefined>((done) => setTimeout(done, PATIENCE_MILLISECONDS));
  return (await Promise.race([latest, impatience])) ?? (await kept(name, FILES.get(name))) ?? (await latest) ?? fetch(event.request);
}

async function answer(name: string, event: FetchEvent): Promise<Response> {
  const settings = await readSettings();
  // The standard page never waits. If it gains settings, they come with the files that `keepRest` renews.
  if (isOwnSite(settings) && ownFiles(settings).includes(name)) return obtainLatest(name, event);
  if (!FILES.has(name)) return fetch(event.request);
  return obtain(name, event.request.cache === "reload");
}

async function needed(...needs: Need[]): Promise<string[]> {
  const settings = await readSettings();
  const suits = (need: Need) => (need === "site" ? isOwnSite(settings) : !(settings?.table && (need === "words" || need === "clues")));
  return [...FILES].filter(([, { need }]) => needs.includes(need) && suits(need)).map(([name]) => name);
}

async function install(): Promise<void> {
  await renew(SETTINGS);
  await Promise.all((await needed("all", "site", "words")).map((name) => obtain(name)));
  // A mistake in the settings must not keep a release from readers.
  await Promise.allSettled(ownFiles(await readSettings()).map((name) => obtain(name)));
  await self.skipWaiting();
}

/** One at a time, to leave the line free for what the player asks for. */
async function keepRest(isSheet: boolean): Promise<void> {
  await renew(SETTINGS).catch(() => null);
  const editable = new Set([...ownFiles(await readSettings()), ...[...FILES].filter(([name, pin]) => !pin.integrity && name !== "sheet.html").map(([name]) => name)]);
  editable.delete(SETTINGS);
  for (const name of editable) await renew(name, FILES.get(name)).catch(() => null);
  for (const name of [...(isSheet ? await needed("sheet") : []), ...(await needed("site", "words", "clues"))]) await obtain(name).catch(() => null);
}

async function activate(): Promise<void> {
  await dropOthers([...FILES.keys(), ...ownFiles(await readSettings())].map((name) => [name, FILES.get(name)]));
  await self.clients.claim();
}

/** Many hosts serve sheet.html as /sheet. */
function nameOf(url: string): string {
  const name = decodeURIComponent(url.slice(SCOPE.length).replace(/[?#].*/, "") || "index");
  return FILES.has(`${name}.html`) ? `${name}.html` : name;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(keepRest(nameOf((event.source as Client).url) === "sheet.html")));
self.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  if (!url.startsWith(SCOPE) || method !== "GET") return;
  const name = nameOf(url);
  // What lies in a folder below, such as another site, is not this worker's.
  if (name.includes("/") || (mode === "navigate" && !FILES.has(name))) return;
  // Where the cache is full or closed, the network still serves.
  event.respondWith(answer(name, event).catch(() => fetch(event.request)));
});
