/**
 * Takes the place of assets.ts in "lexicade/bundled". The files are modules, which every bundler
 * follows, and there is no top-level `await` or `import.meta`, which some refuse by default.
 */

import { IMPORTERS, WASM } from "packed-assets";
import type { Asset } from "./assets.js";

export const instance = new WebAssembly.Instance(new WebAssembly.Module(fromBase64(WASM)));

export async function readAsset(name: Asset): Promise<Uint8Array<ArrayBuffer>> {
  const { default: packed } = await IMPORTERS[name]();
  const stream = new Blob([fromBase64(packed)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}
