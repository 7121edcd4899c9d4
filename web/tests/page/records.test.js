// Records carried between the page and the command.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { enter, go, movesOf, press, reload, shows, TODAY, visit } from "./browser.js";

const COMMAND = process.env.LEXICADE ?? fileURLToPath(new URL("../../../target/debug/lexicade", import.meta.url));
const SERIES = ["calendar", "riddles"];

/** The command with a folder of its own, which goes when the test ends. */
function commandFor(test) {
  const folder = mkdtempSync(join(tmpdir(), "lexicade-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return (options, input = "") => execFileSync(COMMAND, ["--scores", join(folder, "scores.txt"), ...options], { input });
}

async function exportFrom(page, series) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, `#export-${series}`)]);
  return download.path();
}

test("the page and the command take in each other's records, and end with the same ones", visit("", async (page, server, test) => {
  const lexicade = commandFor(test);
  const exportOf = (series) => lexicade(["record", "export", series]);
  lexicade([], "p 1\nmind\nmild\nmill\n");
  lexicade([], "w 1\nnest\n");
  const commands = SERIES.map((series) => ({ name: `${series}.lxr`, mimeType: "application/octet-stream", buffer: exportOf(series) }));
  await enter(page, ...movesOf(TODAY));
  await go(page, "#riddle");
  await enter(page, "carol");
  await go(page, "#record");

  const pages = [await exportFrom(page, "calendar"), await exportFrom(page, "riddles")];
  const merged = JSON.parse(lexicade(["record", "--json", "merge", ...pages]));
  for (const series of SERIES) assert.deepEqual([merged[series].won, merged[series].best_streak], [2, 1], series);

  await page.setInputFiles("#import", commands);
  await shows(page, "#message", "Word Morph now has 2 days. Imported. Riddles now has 2 days");
  await reload(page);
  for (const series of SERIES) assert.deepEqual(readFileSync(await exportFrom(page, series)), exportOf(series), series);
}));
