/** scripts/bundled.js makes this module. */
declare module "packed-assets" {
  /** The WebAssembly, in base 64. */
  export const WASM: string;
  /** Each gives a file, gzipped and in base 64. */
  export const IMPORTERS: Record<import("./assets.js").Asset, () => Promise<{ default: string }>>;
}
