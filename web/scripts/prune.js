// A bundler keeps every method of a class, and with it the WebAssembly that it calls. This drops those that the page never names.
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import ts from "typescript";

function parse(path) {
  return ts.createSourceFile(resolve(path), readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true);
}

function sourcesIn(folder, options) {
  return readdirSync(folder, options).filter((name) => /\.tsx?$/.test(name)).map((name) => parse(`${folder}/${name}`));
}

function isDropped(node, names) {
  return (ts.isMethodDeclaration(node) || ts.isGetAccessor(node)) && ts.isIdentifier(node.name) && !names.has(node.name.text);
}

/** Adds each property that is read under a node, outside the methods that nothing names so far. */
function collect(node, names, isLibrary) {
  if (isLibrary && isDropped(node, names)) return;
  // A number's `toString(16)` would keep that of every game, and with it all the drawing for terminals.
  const isRadix = ts.isCallExpression(node.parent ?? node) && node.parent.arguments.length > 0 && node.name?.text === "toString";
  if (ts.isPropertyAccessExpression(node) && !isRadix) names.add(node.name.text);
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) names.add((node.propertyName ?? node.name).getText());
  node.forEachChild((child) => collect(child, names, isLibrary));
}

function pruned(source, names) {
  const dropped = source.statements.filter(ts.isClassDeclaration).flatMap(({ members }) => members.filter((member) => isDropped(member, names)));
  return dropped.reduceRight((text, { pos, end }) => text.slice(0, pos) + text.slice(end), source.text);
}

/** A plugin for esbuild, for a bundle whose own sources are in this folder. */
export const unusedMethods = (folder) => ({
  name: "unused-methods",
  setup(build) {
    const [library, names] = [sourcesIn("src"), new Set()];
    for (const source of sourcesIn(folder, { recursive: true })) collect(source, names, false);
    for (let known = 0; known < names.size; ) {
      known = names.size;
      for (const source of library) collect(source, names, true);
    }
    build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const source = library.find(({ fileName }) => resolve(fileName) === path);
      return source && { contents: pruned(source, names), loader: "ts" };
    });
  },
});
