// What the pages of release 1.1 and later stored, and the addresses that they had.
import assert from "node:assert/strict";
import { test } from "node:test";
import { computersWord, enter, go, hide, press, reload, shows, stored, visit, words } from "./browser.js";
import { pinned, seenAt } from "./seen.js";

const { storage, seen } = pinned(2);

test("what release 1.1 stored opens whole, at each of its addresses", visit("#earlier", { storage }, async (page) => {
  assert.equal(await page.locator("dialog").count(), 0, "the how-to was seen");
  assert.equal(await page.locator('header a[href="#friend"]').count(), 1, "the last kind of Hidden Word");
  for (const [address, screen] of Object.entries(seen)) assert.deepEqual(await seenAt(page, address), screen, address);
  await go(page, "#archive=2026-12-01");
  const resultsOf = (day) => page.locator(`#day-2026-12-${day} a`).allTextContents();
  assert.deepEqual(await Promise.all(["01", "24", "25"].map(resultsOf)), [["Lost", "Play"], ["Par", "Clean"], ["Go on", "Go on"]]);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).filter((name) => name.endsWith(".unreadable"))), []);
}));

test("the rounds that release 1.1 stored go on, with the help that was paid for", visit("#daily", { storage }, async (page) => {
  await shows(page, "#message", "Clue:");
  await go(page, "#riddle");
  await shows(page, "#message", "It begins with C");
  await page.fill("#guess", "carol");
  await press(page, "#guess");
  await shows(page, "#outcome", "5 points");
  await go(page, "#record");
  await shows(page, "#riddles-streak", "2");
  await go(page, "#free");
  await shows(page, "#message", "Try BLEED");
  await press(page, "#new-puzzle");
  assert.deepEqual(await page.locator("dialog label:has(:checked)").allTextContents(), ["5", "medium"]);
}));

test("the matches that release 1.1 stored go on to their end", visit("#friend", { storage }, async (page) => {
  await page.fill("#guess", "");
  await enter(page, "agent");
  await shows(page, "#outcome", "Player 2 wins, 10–9");
  await go(page, "#computer");
  await hide(page, "The elf was small", "eel");
  await press(page, "#next-turn");
  assert.ok(await computersWord(page));
  assert.equal(await stored(page, "computer"), storage["lexicade.computer"].replace(/1$/, "2"));
}));

test("a streak from release 1.1 goes on, and its points count once", visit("#daily", { storage }, async (page) => {
  await enter(page, ...words.familiarLadder("pins", "star").slice(1));
  const score = Number(await page.textContent("#score"));
  await reload(page);
  await shows(page, "#streak", "2");
  await go(page, "#record");
  assert.equal(await page.textContent("#total"), String(15 + score));
}));

test("what release 2.0 stored opens whole", visit("#earlier", { storage: pinned(3).storage }, async (page) => {
  for (const [address, screen] of Object.entries(pinned(3).seen)) assert.deepEqual(await seenAt(page, address), screen, address);
}));
