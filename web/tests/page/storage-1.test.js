// What the page of release 1.0 stored.
import assert from "node:assert/strict";
import { test } from "node:test";
import { computersWord, enter, go, hide, ladderOf, press, reload, shows, stored, visit } from "./browser.js";
import { pinned } from "./seen.js";

const { storage, seen } = pinned(1);

test("the rounds that release 1.0 stored open whole", visit("", { storage }, async (page) => {
  const assertAsSeen = async ({ title, ladder, moves, score }) => {
    await shows(page, "#title", title);
    assert.deepEqual([await ladderOf(page), await page.textContent("#moves"), await page.textContent("#score")], [ladder, moves, score]);
  };
  await press(page, "#play", "#old-day");
  await assertAsSeen(seen.daily);
  await shows(page, "#message", `Try ${seen.daily.hint.toUpperCase()}`);
  await press(page, "#new-day");
  await shows(page, "#kind", "No. 26");
  await press(page, "#to-record", "#to-archive", "#to-earlier");
  await assertAsSeen(seen.daily);
  await enter(page, "slot", "blot");
  await go(page, "#record");
  await shows(page, "#total", String(Number(seen.daily.total) + 14));
  await go(page, "#start=cat&target=dog");
  await assertAsSeen(seen.link);
  await go(page, "#free");
  await assertAsSeen(seen.free);
  await press(page, "#give-up", "#yes");
  await shows(page, "#total", seen.free.total);
  await press(page, "#new-puzzle");
  assert.deepEqual(await page.locator("dialog label:has([type=radio]:checked)").allTextContents(), ["7", "medium"]);
}));

test("the matches that release 1.0 stored open whole, and can be ended", visit("", { storage }, async (page) => {
  await press(page, "#play");
  for (const opponent of ["computer", "friend"]) {
    const { phrase, scores, stake, answer } = seen[opponent];
    await go(page, opponent);
    const shown = [await page.textContent("#shown-phrase"), await page.locator(".players strong").allTextContents(), await page.textContent("#stake")];
    assert.deepEqual(shown, [phrase, scores, stake]);
    await enter(page, answer);
    await shows(page, "#outcome", `found ${answer.toUpperCase()}`);
  }
  await press(page, "#end-match");
  await reload(page);
  await shows(page, "#outcome", "Player 2 wins, 11–9");
  await go(page, "#computer");
  await press(page, "#next-turn");
  await hide(page, "The elf was small", "eel");
  await press(page, "#next-turn");
  assert.ok(await computersWord(page));
  assert.equal(await stored(page, "computer"), storage["lexicade.computer"].replace(/2$/, "3"));
}));
