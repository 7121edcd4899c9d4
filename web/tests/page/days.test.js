import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Calendar, Morph, PlayerRecord, Words } from "lexicade";
import { calendar, clipboard, computersWord, enter, go, hide, ladderOf, movesOf, press, ready, reload, shows, stored, titleOf, TODAY, visit, words } from "./browser.js";
import { SITE } from "./server.js";

const TOMORROW = "2026-12-26";
const showsDay = (page, date) => shows(page, "#title", titleOf(calendar.puzzle(words, date)));
const resultsOf = (page, date) => page.locator(`#day-${date} a`).allTextContents();
const recordIn = async (page) => PlayerRecord.fromBytes(Buffer.from(await stored(page, "record.calendar"), "base64"));

/** The record of a player with the whole dictionary, as the command keeps it, who won these days. */
function recordOf(...dates) {
  const record = new PlayerRecord("calendar", words);
  for (const date of dates) {
    const game = Morph.fromPuzzle(calendar.puzzle(words, date), words);
    for (const word of movesOf(date)) game.play(word);
    game.keepRecord(record, date);
  }
  return Buffer.from(record.toBytes());
}

test("the page's years of the calendar have the days of the whole", () => {
  for (let year = 2026; year <= 2039; year++) {
    const part = new Calendar(readFileSync(`${SITE}/calendar-${year}.txt`, "utf8"));
    for (const date of [year > 2026 ? `${year}-01-01` : Calendar.FIRST_DAY, `${year}-12-31`]) {
      assert.deepEqual(part.puzzle(words, date), calendar.puzzle(words, date));
    }
  }
});

test("today is the calendar's puzzle, played across a reload, recorded and shared", visit("", async (page, server) => {
  const [puzzle, moves] = [calendar.puzzle(words, TODAY), movesOf(TODAY)];
  await showsDay(page, TODAY);
  assert.deepEqual([await page.textContent("#kind"), await page.textContent("#theme")], ["No. 26 · Fri 25 Dec", puzzle.title]);
  await enter(page, moves[0]);
  await press(page, "#undo", "#hint", "#move");
  await reload(page);
  await enter(page, ...moves.slice(1));
  const score = 20 - (puzzle.par + 1) - 2;
  await shows(page, "#outcome", `You score ${score} points`);
  await shows(page, "#streak", "1");
  await shows(page, "#countdown", /^(12 h 0|11 h 5\d) min$/);
  await press(page, "#copy-result");
  await shows(page, "#message", "Copied");
  const lines = (await clipboard(page)).split("\n");
  assert.deepEqual([lines[0], lines.pop()], [`Word Morph #26 ${TODAY}`, `${server.url}#daily=${TODAY}`]);
  assert.ok(!moves.some((word) => lines.join().toLowerCase().includes(word)));
  assert.equal(await page.locator("#play-again").count(), 0);
  await press(page, "#to-record");
  await shows(page, "#total", String(score));
  assert.deepEqual(await page.locator("#calendar dd").allTextContents(), ["1", "1", "1", "1", "0", "1", "0", "0", "0"]);
}));

test("a past day is played from the archive, adds to no streak, and scores once", visit("#archive", async (page) => {
  assert.equal(await page.locator("tbody tr").count(), 25);
  await press(page, "#month-before", "#day-2026-11-30 td:nth-of-type(1) a");
  await shows(page, "#theme", "Two words, four sails");
  await enter(page, ...movesOf("2026-11-30"));
  await shows(page, "#streak", "0");
  const score = await page.textContent("#score");
  await press(page, "#play-again");
  await enter(page, "wand", "wind", ...movesOf("2026-11-30"));
  await shows(page, "#outcome", "A replay scores nothing");
  await page.goBack();
  await shows(page, "#day-2026-11-30", "Par");
  await press(page, "#to-totals");
  await shows(page, "#total", score);
}));

// New York's 14 March 2027 has 23 hours, and its 7 November 25.
for (const [day, next, morning, midnight] of [
  ["2027-03-14", "2027-03-15", "2027-03-14T00:05-05:00", "2027-03-15T00:00-04:00"],
  ["2027-11-07", "2027-11-08", "2027-11-07T00:05-04:00", "2027-11-08T00:00-05:00"],
]) {
  test(`the daily puzzle changes at the local midnight that ends ${day}`, visit("", { now: morning, timezoneId: "America/New_York" }, async (page) => {
    await page.clock.fastForward(Date.parse(midnight) - Date.parse(morning) - 300_000);
    await showsDay(page, day);
    await page.clock.fastForward(360_000);
    await showsDay(page, next);
  }));
}

test("midnight takes neither a round nor its hint, and the streak goes on", visit("", async (page) => {
  await press(page, "#hint");
  await page.clock.fastForward("24:00:00");
  await shows(page, "#new-day", "Play today’s");
  await reload(page);
  await shows(page, "#message", `Try ${movesOf(TODAY)[0].toUpperCase()}`);
  await enter(page, ...movesOf(TODAY));
  await press(page, "#new-day");
  await showsDay(page, TOMORROW);
  await enter(page, ...movesOf(TOMORROW));
  await shows(page, "#streak", "2");
}));

test("whoever comes back the next morning finds the new puzzle", visit("", async (page) => {
  await enter(page, ...movesOf(TODAY));
  await page.clock.pauseAt(`${TODAY}T13:00Z`);
  await page.clock.setSystemTime(`${TOMORROW}T08:00Z`);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await showsDay(page, TOMORROW);
}));

test("setting the date back loses neither day", visit("", { now: `${TOMORROW}T12:00Z` }, async (page) => {
  await enter(page, ...movesOf(TOMORROW));
  await page.clock.setSystemTime(`${TODAY}T12:00Z`);
  await reload(page);
  await enter(page, ...movesOf(TODAY));
  await go(page, "#archive");
  assert.deepEqual([await resultsOf(page, TODAY), await resultsOf(page, TOMORROW)], [["Par", "Play"], ["Par", "Play"]]);
  await page.clock.setSystemTime(`${TOMORROW}T13:00Z`);
  await go(page, "#daily");
  await shows(page, "#outcome", "Perfect");
  assert.deepEqual((await ladderOf(page)).slice(1), movesOf(TOMORROW));
}));

test("a clock from before the calendar still has a game", visit("", { now: "2026-01-05T12:00Z" }, async (page) => {
  await shows(page, "#notices", "they begin on 30 November 2026. Here is free play instead.");
  await shows(page, "#kind", "Free play");
}));

test("two tabs keep each other's results, even when one writes over the other", visit("", async (page, server) => {
  const other = await page.context().newPage();
  await other.goto(`${server.url}#daily=2026-12-01`);
  await ready(other);
  await enter(other, ...movesOf("2026-12-01"));
  await enter(page, ...movesOf(TODAY));
  await go(other, "#record");
  await shows(other, "#calendar-won", "2");
  await other.evaluate((save) => localStorage.setItem("lexicade.record.calendar", save), recordOf("2026-12-02").toString("base64"));
  await go(page, "#record");
  await shows(page, "#calendar-won", "3");
  assert.equal((await recordIn(page)).totals(TODAY).won, 3);
}));

test("a move is not made over one that this tab has not heard of", visit("#start=cat&target=dog", async (page) => {
  const game = new Morph(words);
  game.begin("cat", "dog");
  game.play("cot");
  await page.keyboard.type("bat");
  const playUnheard = (save) => [localStorage.setItem("lexicade.morph.link.cat.dog", save), document.querySelector("#move-form").requestSubmit()];
  await page.evaluate(playUnheard, Buffer.from(game.toBytes()).toString("base64"));
  await shows(page, "#moves", "1");
  assert.deepEqual(await ladderOf(page), ["cat", "cot"]);
}));

test("the record is exported and imported as the core's save, and merges", visit("", async (page) => {
  const choose = (buffer) => page.setInputFiles("#import", { name: "old.lxr", mimeType: "application/octet-stream", buffer });
  await enter(page, ...movesOf(TODAY));
  await go(page, "#record");
  await choose(Buffer.from("a shopping list"));
  await shows(page, "#message.refusal", "old.lxr was not imported. It is not a Lexicade record");
  await choose(Buffer.from(new PlayerRecord("calendar", await Words.english({ length: 7 })).toBytes()));
  await shows(page, "#message.refusal", "other puzzles or other words");
  await choose(recordOf("2026-12-23", "2026-12-24"));
  await shows(page, "#message", "Word Morph now has 3 days");
  await reload(page);
  await shows(page, "#calendar-streak", "3");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "#export-calendar")]);
  assert.deepEqual(readFileSync(await download.path()), recordOf("2026-12-23", "2026-12-24", TODAY));
  await go(page, "#daily=2026-12-24");
  await shows(page, "#message", "a replay scores nothing");
}));

const { storage, seen } = JSON.parse(readFileSync(new URL("../../../tests/pinned/page-1.json", import.meta.url)));

test("the rounds that release 1.0 stored open whole", visit("", { storage }, async (page) => {
  const assertAsSeen = async ({ title, ladder, moves, score }) => {
    await shows(page, "#title", title);
    assert.deepEqual([await ladderOf(page), await page.textContent("#moves"), await page.textContent("#score")], [ladder, moves, score]);
  };
  await press(page, "#play");
  await assertAsSeen(seen.daily);
  await shows(page, "#message", `Try ${seen.daily.hint.toUpperCase()}`);
  await press(page, "#new-day");
  await showsDay(page, TODAY);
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
  assert.deepEqual(await page.locator("dialog label:has(:checked)").allTextContents(), ["7", "medium"]);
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
