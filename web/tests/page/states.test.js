// Loading, failure, and taps that come too soon.
import assert from "node:assert/strict";
import { test } from "node:test";
import { HiddenWord } from "lexicade";
import { computersWord, deal, enter, go, hide, ladderOf, PHONE, press, ready, reload, shows, stored, TODAY, visit } from "./browser.js";

const FAILING = { expectErrors: true };

async function middleOf(page, selector) {
  await page.locator(selector).click({ trial: true });
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Taps one control and then, 120 ms later by the page's clock, the place where another has appeared. */
async function tapTwice(page, first, second) {
  const place = await middleOf(page, first);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await page.touchscreen.tap(...place);
  const { x, y, width, height } = await page.locator(second).boundingBox();
  await page.clock.runFor(120);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.resume();
  await page.locator(".frame:not(.settling)").waitFor();
}

/** Taps a control, and the same place 200 ms later by the page's clock, once the first tap has brought `sign`. */
async function doubleTap(page, control, sign) {
  const place = await middleOf(page, control);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await page.touchscreen.tap(...place);
  await shows(page, ...sign);
  await page.clock.runFor(200);
  await page.touchscreen.tap(...place);
  await page.clock.runFor(500);
  await page.clock.resume();
}

test("a double tap for ideas leaves the secret as it was", visit("#friend", PHONE, async (page) => {
  await page.fill("#phrase", "Watch out for puddles near the side door.");
  await page.fill("#secret", "earth");
  await doubleTap(page, "#ideas", ["#idea-list", "sided"]);
  await page.tap("#no");
  await press(page, "#secret");
  await enter(page, "earth");
  await shows(page, "#outcome", "found EARTH");
}));

test("a double tap on a riddle's Guess or First letter leaves its message", visit("#riddle", PHONE, async (page) => {
  await page.fill("#guess", "older");
  await doubleTap(page, "#submit-guess", ["#misses", "older"]);
  assert.equal(await page.textContent("#message"), "OLDER isn’t the word.");
  await doubleTap(page, "#hint", ["#message", "It begins with C"]);
  assert.equal(await page.locator("dialog").count(), 0);
}));

test("a double tap on Undo takes back one word, but one on a letter types two", visit("#start=cat&target=dog", PHONE, async (page) => {
  await enter(page, "cot", "dot");
  await doubleTap(page, "#undo", ["#message", "One word back"]);
  assert.deepEqual(await ladderOf(page), ["cat", "cot"]);
  await doubleTap(page, "#keyboard button >> nth=0", ["#moves", "2"]);
  assert.equal(await page.inputValue("#move"), "qq");
}));

test("while a game's table is late, the screen before it is gone and its match untouched", visit("#free", async (page, server) => {
  await deal(page, 6, "easy");
  await shows(page, "#title", /^\w{6} /);
  await go(page, "#computer");
  await reload(page);
  await enter(page, await computersWord(page));
  const [match, release] = [await stored(page, "hidden.computer"), server.hold("english-2-all.lxt")];
  await press(page, "#to-free");
  await shows(page, "#waiting", "Setting out the tiles");
  assert.equal(await page.locator("#next-turn").count(), 0);
  release();
  await shows(page, "#kind", "Free play");
  await press(page, "#to-hidden");
  await shows(page, "#outcome", "You found");
  assert.equal(await stored(page, "hidden.computer"), match);
}));

test("a word that waits for its table is hidden once", visit("#computer", async (page, server) => {
  await press(page, "#give-up", "#yes", "#next-turn");
  const [place, release] = [await middleOf(page, "#hide"), server.hold("english-2-all.lxt")];
  await hide(page, "Partially misconstrue fulminations", "rueful");
  await shows(page, "[aria-busy=true] #waiting", "Hiding it");
  await page.mouse.click(...place);
  await page.keyboard.press("Enter");
  release();
  await shows(page, "#outcome", "Computer found RUEFUL");
  const match = HiddenWord.fromBytes(Buffer.from(await stored(page, "hidden.computer"), "base64"));
  assert.deepEqual([match.turns, match.over, server.requests.filter((name) => name === "english-2-all.lxt").length], [2, true, 1]);
}));

test("a deal that is left while it loads changes nothing", visit("#free", async (page, server) => {
  const [game, release] = [await stored(page, "morph.free"), server.hold("english-2-all.lxt")];
  await deal(page, 6, "easy");
  await shows(page, "#waiting", "Shuffling");
  await go(page, "#daily");
  release();
  await go(page, "#start=dragon&target=dragon");
  await shows(page, "#notices", "must be different");
  assert.equal(await stored(page, "morph.free"), game);
}));

for (const [address, control] of [["#daily", "#give-up"], ["#riddle", "#give-up"], ["#computer", "#give-up"], ["#computer", "#new-match"]]) {
  test(`${control} at ${address} is confirmed by neither a double tap nor a held Enter`, visit(address, PHONE, async (page) => {
    const storage = () => page.evaluate(() => ({ ...localStorage }));
    const before = await storage();
    await tapTwice(page, control, "#yes");
    await page.tap("#no");
    await page.focus(control);
    for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await page.keyboard.press("Enter");
    assert.deepEqual(await storage(), before);
    await page.tap("#yes");
    assert.notDeepEqual(await storage(), before);
  }));
}

test("a second tap or Enter after the last guess does not skip the result", visit("#friend", PHONE, async (page) => {
  await hide(page, "The elf was small", "eel");
  await page.fill("#guess", "eel");
  await tapTwice(page, "#submit-guess", "#next-turn");
  await page.keyboard.press("Enter");
  assert.match(await page.textContent("#outcome"), /Player 2 found EEL/);
}));

for (const file of ["main.js", "lexicade.wasm", "months/letters-4.lxt", "months/2026-12.txt"]) {
  const options = { ...FAILING, isBroken: true, prepare: (_, server) => server.refused.add(file) };
  test(`if ${file} fails to load, the page says so and a retry opens the game`, visit(`#daily=${TODAY}`, options, async (page, server) => {
    await shows(page, ".failed", "could not be loaded");
    server.refused.clear();
    await page.click(".retry");
    await shows(page, "#kind", "No. 26");
    assert.ok(page.url().endsWith(TODAY));
  }));
}

test("a load that hangs offers a retry too", visit("", { isBroken: true, prepare: (_, server) => server.hold("months/2026-12.txt") }, async (page, server) => {
  await shows(page, "#waiting.loading", "Setting out");
  server.hold("months/2026-12.txt")();
  await page.click("#retry");
  await shows(page, "#kind", "No. 26");
  // Chromium would send a queued request after 20 seconds, which isn't what is tested here.
  assert.equal(server.reloaded.has("months/2026-12.txt"), true);
}));

test("a network's sign-in page in place of the riddles hides no match, and a retry gets past it", visit("#riddle", { ...FAILING, isBroken: true, prepare: (_, server) => (server.intercepted = "riddles.txt") }, async (page, server) => {
  await shows(page, "#waiting.failed", "The riddles could not be loaded");
  await press(page, "#to-friend");
  await shows(page, "#hide-form", "hide a word");
  await press(page, "#to-riddle");
  await shows(page, "#waiting.failed", "could not be loaded");
  server.intercepted = null;
  await press(page, "#retry");
  await shows(page, "#kind", "Riddle no. 26");
}));

test("a table that fails in a game can be tried again or done without", visit("#start=cat&target=dog", FAILING, async (page, server) => {
  server.refused.add("english-2-5-clues.lxt");
  await press(page, "#clue");
  await shows(page, "#waiting", "The clues could not be loaded");
  await enter(page, "cot");
  assert.deepEqual([await ladderOf(page), await page.textContent("#score")], [["cat", "cot"], "19"]);
  await press(page, "#clue");
  await shows(page, "#waiting", "could not be loaded");
  server.refused.clear();
  await press(page, "#retry");
  await shows(page, "#message", "Clue:");
}));

const CLOSED = {
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") }),
  full: () => (Storage.prototype.setItem = () => JSON.parse("full")),
};

for (const [trouble, script] of Object.entries(CLOSED)) {
  test(`with storage ${trouble}, games go on and every screen warns`, visit("#start=cat&target=dog", { storage: {}, prepare: (context) => context.addInitScript(script) }, async (page) => {
    await press(page, "#play");
    await enter(page, "cot");
    for (const address of ["#free", "#riddle", "#record", "#start=cat&target=dog"]) {
      await go(page, address);
      await shows(page, "#notices", "storage is blocked or full");
    }
    assert.deepEqual(await ladderOf(page), ["cat", "cot"]);
  }));
}

test("the page's policy blocks a script that is put into it", visit("", FAILING, async (page) => {
  await assert.rejects(page.addScriptTag({ content: "window.ran = true" }));
  await ready(page);
  assert.equal(await page.evaluate(() => window.ran), undefined);
}));
