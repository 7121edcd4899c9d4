/** The cache of one site. */

declare const self: ServiceWorkerGlobalScope;

/** What ties a file to a release. One with neither is the publisher's to edit. */
export interface Pin {
  /** The hash of its contents. */
  integrity?: string;
  /** Text that it has in it. A host may add to HTML, so that has no hash. */
  mark?: string;
}

const SCOPE = self.registration.scope;
const openCache = () => caches.open(`lexicade ${SCOPE}`);

/** A file is kept under its pin, so a release shares with the last one whatever has not changed. */
function keyOf(name: string, { integrity, mark }: Pin = {}): string {
  return new URL(`${name}?${encodeURIComponent(integrity ?? mark ?? "latest")}`, SCOPE).href;
}

export async function kept(name: string, pin?: Pin): Promise<Response | undefined> {
  return (await openCache()).match(keyOf(name, pin));
}

/** Fetches a file and keeps it. What was kept stays, if the answer is not that file. */
export async function renew(name: string, pin: Pin = {}, isRetry = false): Promise<Response> {
  const fetched = await fetch(SCOPE + name, { cache: isRetry ? "reload" : "no-cache", integrity: pin.integrity });
  const body = await fetched.blob();
  if (!fetched.ok || !(await isGenuine(body, pin))) throw new Error(`The answer for ${name} is not that file`);
  // A copy, because a page can't be opened from a response that was redirected.
  const response = new Response(body, { headers: { "Content-Type": fetched.headers.get("Content-Type") ?? "" } });
  await (await openCache()).put(keyOf(name, pin), response.clone());
  return response;
}

/** A network's sign-in page may come in the place of anything. */
async function isGenuine(body: Blob, { integrity, mark }: Pin): Promise<boolean> {
  return mark ? (await body.text()).includes(mark) : Boolean(integrity) || !body.type.startsWith("text/html");
}

export async function dropOthers(files: [name: string, pin?: Pin][]): Promise<void> {
  const [cache, wanted] = [await openCache(), files.map(([name, pin]) => keyOf(name, pin))];
  for (const request of await cache.keys()) if (!wanted.includes(request.url)) await cache.delete(request);
}
