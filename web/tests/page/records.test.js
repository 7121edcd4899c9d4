// Records that are kept safe, and carried between browsers and the command.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Daily, Words } from "lexicade";
import { dailyOf, enter, go, movesOf, press, reload, shows, TODAY, visit } from "./browser.js";

const COMMAND = process.env.LEXICADE ?? fileURLToPath(new URL("../../../target/debug/lexicade", import.meta.url));
const SERIES = ["calendar", "riddles"];

/** The command with a folder of its own, which goes when the test ends. */
function commandFor(test) {
  const folder = mkdtempSync(join(tmpdir(), "lexicade-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return (options, input = "") => execFileSync(COMMAND, ["--scores", join(folder, "scores.txt"), ...options], { input });
}

async function exportFrom(page, button = "#export") {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return download.path();
}

const choose = (page, bytes) => page.setInputFiles("#import", { name: "old.lxr", mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });

async function winBoth(page) {
  await enter(page, ...movesOf(TODAY));
  await go(page, "#riddle");
  await enter(page, "carol");
}

test("the page and the command take in each other's records, and end with the same ones", visit("", async (page, server, test) => {
  const lexicade = commandFor(test);
  const exportOf = (series) => lexicade(["record", "export", series]);
  lexicade([], "p 1\nmind\nmild\nmill\n");
  lexicade([], "w 1\nnest\n");
  const commands = SERIES.map((series) => ({ name: `${series}.lxr`, mimeType: "application/octet-stream", buffer: exportOf(series) }));
  await winBoth(page);
  await go(page, "#record");

  const merged = JSON.parse(lexicade(["record", "--json", "merge", await exportFrom(page)]));
  for (const series of SERIES) assert.deepEqual([merged[series].won, merged[series].best_streak], [2, 1], series);

  await page.setInputFiles("#import", commands);
  await shows(page, "#message", "Word Morph now has 2 days. Imported. Riddles now has 2 days");
  await reload(page);
  assert.deepEqual(readFileSync(await exportFrom(page)), Buffer.concat(SERIES.map(exportOf)));
}));

test("one file moves both streaks, and is offered before installing is suggested", visit("", async (page) => {
  await winBoth(page);
  await press(page, "#help");
  await shows(page, "dialog #export-first + p", "home screen");
  const file = readFileSync(await exportFrom(page, "#export-first"));
  await page.evaluate(() => [localStorage.clear(), localStorage.setItem("lexicade.welcomed", "yes"), history.replaceState(null, "", "#record")]);
  await reload(page);
  await shows(page, "#calendar-streak", "0");
  await choose(page, file);
  await shows(page, "#message", "Imported. Word Morph now has 1 day. Riddles now has 1 day.");
  await reload(page);
  for (const series of SERIES) await shows(page, `#${series}-streak`, "1");
}));

test("an import adds days, or says why not", visit("", async (page) => {
  const drawn = new Daily("daily");
  drawn.openDrawn(await Words.english({ length: 5 }), TODAY);
  await enter(page, ...movesOf(TODAY));
  await go(page, "#record");
  await choose(page, "a shopping list");
  await shows(page, "#message.refusal", "old.lxr was not imported. It is not a Lexicade record");
  await choose(page, drawn.exportRecord());
  await shows(page, "#message.refusal", "other puzzles");
  await choose(page, dailyOf("2026-12-23", "2026-12-24").exportRecord());
  await shows(page, "#calendar-streak", "3");
  await go(page, "#daily=2026-12-24");
  await shows(page, "#message", "a replay scores nothing");
}));

test("an import that can't be stored says so", visit("#record", async (page) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await choose(page, dailyOf("2026-12-24").exportRecord());
  await shows(page, "#message.refusal", "old.lxr could not be stored");
}));

test("persistent storage is asked for once there is a result to lose", visit("", async (page) => {
  const [first, ...rest] = movesOf(TODAY);
  await page.evaluate(() => void ((window.asked = 0), (navigator.storage.persist = async () => ++window.asked > 0)));
  await enter(page, first);
  assert.equal(await page.evaluate(() => window.asked), 0);
  await enter(page, ...rest);
  assert.equal(await page.evaluate(() => window.asked), 1);
}));
