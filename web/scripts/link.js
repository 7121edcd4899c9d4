// Links WebAssembly with only the calls that a bundle makes. The page has no console, for one.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** As rustc links, but with no padding in calls. */
const OPTIONS = "-flavor wasm --no-entry --stack-first -z stack-size=1048576 --strip-all --compress-relocations -O2".split(" ");

/** Only the linker can drop a call's texts and trait objects along with it, so this takes a static library. */
export function link(library, bundle, output, isWanted = () => true) {
  const names = WebAssembly.Module.exports(new WebAssembly.Module(readFileSync("dist/lexicade.wasm"))).map(({ name }) => name);
  // src/abi/calls.ts finds each function by its name without the prefix, which is always a literal.
  const used = names.filter((name) => name.startsWith("lexicade_") && isWanted(name) && bundle.includes(`"${name.replace("lexicade_", "")}"`));
  const linker = join(execFileSync("rustc", ["--print", "target-libdir"]).toString().trim(), "../bin/rust-lld");
  execFileSync(linker, [...OPTIONS, ...["__heap_base", ...used].map((name) => `--export=${name}`), library, "-o", output]);
}
