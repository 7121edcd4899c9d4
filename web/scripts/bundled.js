// Makes the parts of "lexicade/bundled" that differ from the main entry: its files, as modules.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";

/** Writes a module for each table and text, and gives the source of one that imports them on demand. */
function packAssets() {
  mkdirSync("dist/bundled", { recursive: true });
  const names = readdirSync("dist").filter((name) => /\.(lxt|txt)$/.test(name));
  const importers = names.map((name) => {
    const module = `${name.replace(/\.\w+$/, "")}.js`;
    const packed = gzipSync(readFileSync(`dist/${name}`), { level: 9 }).toString("base64");
    writeFileSync(`dist/bundled/${module}`, `export default "${packed}";\n`);
    return `"${name}": () => import("./${module}")`;
  });
  return `export const WASM = "${readFileSync("dist/lexicade.wasm", "base64")}";
    export const IMPORTERS = { ${importers.join(", ")} };`;
}

/** A plugin for esbuild, which needs the package's files in dist/. */
export const bundledAssets = {
  name: "bundled-assets",
  setup(build) {
    build.onResolve({ filter: /\/assets\.js$/ }, () => ({ path: resolve("src/abi/bundled-assets.ts") }));
    build.onResolve({ filter: /^packed-assets$/ }, ({ path }) => ({ path, namespace: "packed" }));
    build.onResolve({ filter: /./, namespace: "packed" }, ({ path }) => ({ path, external: true }));
    build.onLoad({ filter: /./, namespace: "packed" }, () => ({ contents: packAssets() }));
  },
};
