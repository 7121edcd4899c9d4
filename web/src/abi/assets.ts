/** The package's files, which lie beside the module. "lexicade/bundled" has bundled-assets.ts in place of this. */

/** Bundlers find a file only by a literal URL. */
const FILES = {
  "calendar.txt": new URL("./calendar.txt", import.meta.url),
  "riddles.txt": new URL("./riddles.txt", import.meta.url),
  "english-2.lxt": new URL("./english-2.lxt", import.meta.url),
  "english-2-5.lxt": new URL("./english-2-5.lxt", import.meta.url),
  "english-2-6.lxt": new URL("./english-2-6.lxt", import.meta.url),
  "english-2-7.lxt": new URL("./english-2-7.lxt", import.meta.url),
  "english-2-8.lxt": new URL("./english-2-8.lxt", import.meta.url),
  "english-2-9.lxt": new URL("./english-2-9.lxt", import.meta.url),
  "english-2-10.lxt": new URL("./english-2-10.lxt", import.meta.url),
  "english-2-5-clues.lxt": new URL("./english-2-5-clues.lxt", import.meta.url),
  "english-2-6-clues.lxt": new URL("./english-2-6-clues.lxt", import.meta.url),
  "english-2-7-clues.lxt": new URL("./english-2-7-clues.lxt", import.meta.url),
  "english-2-8-clues.lxt": new URL("./english-2-8-clues.lxt", import.meta.url),
  "english-2-9-clues.lxt": new URL("./english-2-9-clues.lxt", import.meta.url),
  "english-2-10-clues.lxt": new URL("./english-2-10-clues.lxt", import.meta.url),
};

export type Asset = keyof typeof FILES;

export const { instance } = await WebAssembly.instantiate(await read(new URL("./lexicade.wasm", import.meta.url)));

export function readAsset(name: Asset): Promise<Uint8Array<ArrayBuffer>> {
  return read(FILES[name]);
}

/** From disk in Node, and from the page's server in a browser. */
async function read(url: URL): Promise<Uint8Array<ArrayBuffer>> {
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
