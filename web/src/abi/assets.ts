/** Reads a file of this package: from disk in Node, and from the page's server in a browser. */
export async function readAsset(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  if (url.protocol === "file:") {
    // In a variable, so that bundlers don't look for it.
    const name = "node:fs/promises";
    const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ name);
    return readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be fetched (status ${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function readText(url: URL): Promise<string> {
  return new TextDecoder().decode(await readAsset(url));
}
