import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Words } from "lexicade";
import { replay } from "./replay.js";

const folder = new URL("../../tests/transcripts/", import.meta.url);
// A string can't hold the arguments of bytes.txt.
const names = readdirSync(folder).filter((name) => name.endsWith(".txt") && name !== "bytes.txt");
const tables = { "all words": await Words.english(), "short words": await Words.english({ length: 5 }) };
const inLanguages = readdirSync(new URL("languages/", folder));
assert.ok(names.length > 0 && inLanguages.length > 0);

function check(name, words) {
  const results = [...replay(readFileSync(new URL(name, folder), "utf8"), words)];
  assert.ok(results.length > 0);
  assert.deepEqual(results.filter(({ actual, expected }) => actual !== expected), []);
}

for (const name of names) {
  for (const [table, words] of Object.entries(tables)) test(`${name} with ${table}`, () => check(name, words));
}

for (const name of inLanguages) {
  const table = new URL(`../pinned/table-${name.replace(".txt", ".lxt")}`, folder);
  test(`${name} in its language`, () => check(`languages/${name}`, Words.fromBytes(readFileSync(table))));
}
