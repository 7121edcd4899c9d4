import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Calendar, Daily, Morph } from "lexicade";
import { calendar, clipboard, dailyOf, enter, go, ladderOf, movesOf, PHONE, press, ready, reload, shows, stored, titleOf, TODAY, visit, words } from "./browser.js";
import { SITE } from "./server.js";

const TOMORROW = "2026-12-26";
const showsDay = (page, date) => shows(page, "#title", titleOf(calendar.puzzle(words, date)));
const resultsOf = (page, date) => page.locator(`#day-${date} a`).allTextContents();

test("the page's months have the days of the whole calendar", () => {
  for (let day = new Date(Calendar.FIRST_DAY); day < new Date("2040-01-01"); day.setUTCDate(day.getUTCDate() + 1)) {
    const date = day.toISOString().slice(0, 10);
    const [letters, packed] = readFileSync(`${SITE}/months/${date.slice(0, 7)}.txt`, "utf8").split("\n");
    const puzzle = calendar.puzzle(words, date);
    assert.deepEqual([new Calendar(packed).puzzle(words, date), Number(letters.split(" ")[1][day.getUTCDate() - 1])], [puzzle, puzzle.start.length]);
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
  await press(page, "#to-record");
  await shows(page, "#total", String(score));
  assert.deepEqual(await page.locator("#calendar dd").allTextContents(), ["1", "1", "1", "1", "0", "0", "1", "0", "0"]);
}));

test("a past day is played from the archive, adds to no streak, and scores once", visit("#archive", async (page) => {
  assert.equal(await page.locator("tbody tr").count(), 25);
  await press(page, "#month-before", "#day-2026-11-30 td:nth-of-type(1) a");
  await shows(page, "#theme", "Two words, four sails");
  await enter(page, ...movesOf("2026-11-30"));
  await shows(page, "#streak", "0");
  await shows(page, "#outcome", "It was late, so it makes no streak");
  const score = await page.textContent("#score");
  await press(page, "#play-again");
  await enter(page, "wand", "wind", ...movesOf("2026-11-30"));
  await shows(page, "#outcome", "A replay scores nothing");
  await page.goBack();
  await shows(page, "#day-2026-11-30 .late", "Par late");
  await shows(page, "#late-note", "makes no streak");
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
  await showsDay(page, TOMORROW);
  await press(page, "#old-day");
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
  await shows(other, "#total", String(40 - movesOf(TODAY).length - movesOf("2026-12-01").length));
  await go(page, "#record");
  await other.goto(`${server.url}sheet.html`);
  await other.evaluate((save) => localStorage.setItem("lexicade.daily.calendar", save), Buffer.from(dailyOf("2026-12-02").toBytes()).toString("base64"));
  await shows(page, "#calendar-won", "3");
  assert.equal(Daily.fromBytes(Buffer.from(await stored(page, "daily.calendar"), "base64")).totals(TODAY).won, 3);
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

test("a ladder in one window and the riddle in another each keep their latest move", visit("", async (page, server) => {
  const [other, moves] = [await page.context().newPage(), movesOf(TODAY)];
  await other.goto(`${server.url}#riddle`);
  await ready(other);
  await enter(page, ...moves.slice(0, 2));
  await enter(other, "older");
  await enter(page, moves[2]);
  await press(other, "#hint");
  await go(other, "#daily");
  assert.deepEqual((await ladderOf(other)).slice(1), moves.slice(0, 3));
  await enter(other, ...moves.slice(3));
  await shows(page, "#outcome", "Perfect");
  await go(page, "#riddle");
  await shows(page, "#stake", "5 points");
  await shows(page, "#misses", "older");
}));

test("other rounds take neither today's moves nor its help", visit("", async (page) => {
  await enter(page, movesOf(TODAY)[0]);
  await press(page, "#hint");
  for (const address of ["#free", "#daily=2026-12-01", "#riddle", "#riddle=2026-12-01"]) {
    await go(page, address);
    await press(page, "#hint");
  }
  await reload(page);
  await go(page, "#riddle");
  await shows(page, "#stake", "7 points");
  await go(page, "#daily");
  assert.deepEqual([(await ladderOf(page)).length, await page.textContent("#score")], [2, "17"]);
}));

test("a day that is played by hints is not won in par", visit("", async (page) => {
  for (let move = 0; move < movesOf(TODAY).length; move++) await press(page, "#hint", "#move");
  await shows(page, "#outcome", /You made it!.*your record has \+4 or more/);
  await go(page, "#archive");
  assert.deepEqual(await resultsOf(page, TODAY), ["+4…", "Play"]);
}));

for (const [address, answer] of [["#daily", movesOf(TODAY)], ["#riddle", ["carol"]]]) {
  test(`a day of ${address} that was only looked at mends no streak on the next`, visit(address, async (page) => {
    await page.clock.fastForward("24:00:00");
    await shows(page, "#kind", "26 Dec");
    await go(page, `${address}=${TODAY}`);
    await enter(page, ...answer);
    await shows(page, "#outcome", "It was late");
    assert.equal(await page.textContent("#streak"), "0");
  }));
}

test("Today's riddle is today's, though yesterday's was begun", visit("#riddle=2026-12-24", async (page) => {
  await press(page, "#hint");
  await go(page, "#daily");
  await enter(page, ...movesOf(TODAY));
  await press(page, ".foot a[href='#riddle']");
  await shows(page, "#kind", "25 Dec");
  await press(page, "#old-day");
  await shows(page, "#message", "It begins with W");
}));

test("tapping Today after midnight gives today's", visit("#daily", async (page) => {
  await enter(page, movesOf(TODAY)[0]);
  await page.clock.fastForward("24:00:00");
  await shows(page, "#new-day", "Play today’s");
  await press(page, "#to-daily");
  await showsDay(page, TOMORROW);
}));

test("playing a day again leaves its ladder and its result", visit("", async (page) => {
  await enter(page, ...movesOf(TODAY));
  await press(page, "#play-again", "#hint", "#move", "#give-up", "#yes", "#own-result");
  await shows(page, "#outcome", "Perfect");
  await press(page, "#play-again");
  await shows(page, "#message", "a replay scores nothing");
  await reload(page);
  assert.deepEqual((await ladderOf(page)).slice(1), movesOf(TODAY));
  await shows(page, "#streak", "1");
}));

const serving = (text) => ({ prepare: (context) => context.route("**/months/2026-12.txt", (route) => route.fulfill({ body: text })) });

test("a day that the calendar lacks is not blamed on the network", visit("", serving("2026-12-24\tcat\tdog"), async (page) => {
  await shows(page, "#notices", "There is no puzzle for 25 December 2026. Here is free play instead.");
}));

test("nor is a bad line", visit("", serving("#\n25/12/2026\tcat\tdog"), async (page) => {
  await shows(page, "#notices", "line 2: write the date");
}));

test("after 2039 the days come round again", visit("", { now: "2040-01-01T12:00Z" }, async (page) => {
  await enter(page, ...movesOf("2026-11-30"));
  await shows(page, "#kind", "No. 4781");
  await shows(page, "#streak", "1");
}));

test("a streak goes on into a new year", visit("", { now: "2026-12-31T12:00Z" }, async (page) => {
  await enter(page, ...movesOf("2026-12-31"));
  await page.clock.fastForward("24:00:00");
  await press(page, "#to-free", "#to-daily");
  await showsDay(page, "2027-01-01");
  await enter(page, ...movesOf("2027-01-01"));
  await shows(page, "#streak", "2");
}));

test("Back from a past day returns to its place in the archive", visit("#archive", PHONE, async (page) => {
  const link = "#day-2026-12-05 td:nth-of-type(2) a";
  // A tap may scroll to its target more than once, so the place is read as it lands.
  await page.evaluate(() => addEventListener("click", () => (window.tappedAt = scrollY), true));
  await page.tap(link);
  const top = await page.evaluate(() => window.tappedAt);
  await shows(page, "#kind", "5 Dec");
  await page.goBack();
  await shows(page, `${link}:focus`, "Play");
  assert.deepEqual([await page.evaluate(() => scrollY), top > 0], [top, true]);
}));

test("a riddle's link with a bad date opens today's riddle", visit("", async (page) => {
  for (const [address, notice] of [["#riddle=2026-02-30", "is not a date"], ["#riddle=2026-12-27", "is not out yet"], ["#riddle=2026-11-29", "they begin on"]]) {
    await go(page, address);
    await shows(page, "#notices", new RegExp(`${notice}.*Here is today’s riddle instead`));
    await shows(page, "#kind", "Riddle no. 26");
  }
}));
