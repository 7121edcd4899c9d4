/** Serves one release from the cache, and replaces it only with the whole of another. */

declare const self: ServiceWorkerGlobalScope;
/** The build fills this in: each file's hash, whether a release can be installed without it, and whether it waits until it is asked for. */
declare const RELEASE: Record<string, { integrity: string; isExtra: boolean; isOnDemand: boolean }>;

const FILES = new Map(Object.entries(RELEASE));
const SCOPE = self.registration.scope;
const openCache = () => caches.open(`lexicade ${SCOPE}`);

/** A file is kept under its hash, so a release shares with the last one whatever has not changed. */
function keyOf(name: string): string {
  return `${SCOPE}${name}?${encodeURIComponent(FILES.get(name)?.integrity ?? "")}`;
}

async function obtain(name: string, isRetry = false): Promise<Response> {
  const cache = await openCache();
  const kept = await cache.match(keyOf(name));
  if (kept) return kept;
  const fetched = await fetch(SCOPE + name, { cache: isRetry ? "reload" : "no-cache", integrity: FILES.get(name)?.integrity });
  // A copy, because a page can't be opened from a response that was redirected.
  const response = new Response(await fetched.blob(), { headers: { "Content-Type": fetched.headers.get("Content-Type") ?? "" } });
  await cache.put(keyOf(name), response.clone());
  return response;
}

async function install(): Promise<void> {
  await Promise.all([...FILES].filter(([, file]) => !file.isExtra && !file.isOnDemand).map(([name]) => obtain(name)));
  await self.skipWaiting();
}

/** One at a time, to leave the line free for what the player asks for. */
async function keepExtras(): Promise<void> {
  for (const [name, { isExtra }] of FILES) if (isExtra) await obtain(name).catch(() => null);
}

async function dropOtherReleases(): Promise<void> {
  const [cache, wanted] = [await openCache(), [...FILES.keys()].map(keyOf)];
  for (const request of await cache.keys()) if (!wanted.includes(request.url)) await cache.delete(request);
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
self.addEventListener("message", (event) => event.waitUntil(keepExtras()));
self.addEventListener("fetch", (event) => {
  const { url, cache } = event.request;
  const name = url.slice(SCOPE.length).replace(/[?#].*/, "") || "index.html";
  // Where the cache is full or closed, the network still serves.
  if (url.startsWith(SCOPE) && FILES.has(name)) event.respondWith(obtain(name, cache === "reload").catch(() => fetch(event.request)));
});

export {};
