// Checks the packed package, installed in the folder that is given: its files, its types and the
// examples in the docs. An example's `// → text` comments are what it must print.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const read = (...path) => readFileSync(join(...path), "utf8");
const node = (...args) => execFileSync(process.execPath, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
process.chdir(process.argv[2]);

assert.equal(read("node_modules/lexicade/LICENSE"), read(root, "LICENSE"));
assert.equal(read("node_modules/lexicade/NOTICE"), read(root, "core/data/NOTICE"));
assert.equal(JSON.parse(read("node_modules/lexicade/package.json")).dependencies, undefined);

const files = [];
for (const page of ["docs/javascript.md", "README.md"]) {
  for (const [, code] of read(root, page).matchAll(/^```(?:js|javascript)\n(.*?)^```/gms)) {
    files.push(`example-${files.length}.mjs`);
    writeFileSync(files.at(-1), code);
    const printed = node(files.at(-1));
    const expected = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => `${line}\n`).join("");
    assert.equal(printed, expected, `${page}:\n${code}\nprinted:\n${printed}`);
  }
}
assert.ok(files.length > 0);
console.log(`${files.length} examples ran`);

writeFileSync(
  "typed.mts",
  `import { Morph, Words, type RoundStatus } from "lexicade";
  import { Riddle } from "lexicade/bundled";
  const riddles: string = await Riddle.english();
  const status: RoundStatus = new Morph(await Words.english()).play("cat");
  // @ts-expect-error: a word is a string
  new Morph(await Words.english()).play(7);`,
);
const tsc = [join(root, "web/node_modules/typescript/bin/tsc"), "--strict", "--noEmit", "--module", "nodenext"];
execFileSync(process.execPath, [...tsc, "--lib", "es2022,dom", "--skipDefaultLibCheck", "typed.mts"], { stdio: "inherit" });
