// Cuts the WebAssembly down to the calls that a bundle makes. The page has no console, for one.
import binaryen from "binaryen";

export function trimmed(wasm, bundle) {
  const module = binaryen.readBinary(wasm);
  const names = Array.from({ length: module.getNumExports() }, (_, at) => binaryen.getExportInfo(module.getExportByIndex(at)).name);
  // src/abi/calls.ts finds each function by its name without the prefix, which is always a literal.
  const isUnused = (name) => name.startsWith("lexicade_") && !bundle.includes(`"${name.replace("lexicade_", "")}"`);
  for (const name of names.filter(isUnused)) module.removeExport(name);
  // The symbols are stripped, and with them the list of features that Rust used.
  module.setFeatures(binaryen.Features.All);
  module.runPasses(["remove-unused-module-elements"]);
  return module.emitBinary();
}
