import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import { HiddenWord, Words } from "lexicade";
import { assertFits, enter, ladderOf, launch, PHONE, press, ready, reload, shows, tabTo } from "./browser.js";

const words = await Words.english();
const { origin, visit, close } = await launch();
after(close);

const titleOf = ({ start, target }) => `${start.toUpperCase()} to ${target.toUpperCase()}`;
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const tablesIn = (requests) => [...new Set(requests.flatMap((url) => url.match(/english.*/) ?? []))];

test("the first load is at most 150 KiB gzipped", (context) =>
  visit(async (page, requests) => {
    await page.evaluate(() => document.fonts.ready);
    assert.deepEqual(tablesIn(requests), ["english-1-5.lxt"]);
    let size = 0;
    for (const url of requests) size += gzipSync(await (await fetch(url)).arrayBuffer()).length;
    context.diagnostic(`${requests.length} requests, ${(size / 1024).toFixed(1)} KiB gzipped`);
    assert.ok(requests.some((url) => url.endsWith(".wasm")));
    assert.ok(size <= 150 * 1024, `${size} bytes`);
  }));

test("the page's policy blocks a script that is put into it", () =>
  visit(
    async (page) => {
      await assert.rejects(page.addScriptTag({ content: "window.ran = true" }));
      assert.equal(await page.evaluate(() => window.ran), undefined);
    },
    { expectErrors: true },
  ));

describe("Word Morph", () => {
  test("today's puzzle is played by keyboard, across a reload, and shared", () =>
    visit(async (page) => {
      const puzzle = words.daily("2027-01-01");
      const ladder = words.familiarLadder(puzzle.start, puzzle.target);
      await shows(page, "#morph-title", titleOf(puzzle));
      await enter(page, "zzzz");
      await shows(page, "#morph-message", "not a valid word");
      await enter(page, ladder[1]);
      await press(page, "#undo");
      assert.deepEqual(await ladderOf(page), [puzzle.start]);
      await press(page, "#hint");
      await page.keyboard.press("Enter");
      await reload(page);
      assert.deepEqual(await ladderOf(page), ladder.slice(0, 2));
      await enter(page, ...ladder.slice(2));
      await shows(page, "#summary", `You score ${20 - (puzzle.par + 1) - 2} points`);
      assert.deepEqual(await ladderOf(page, "#solution"), ladder);
      await press(page, "#copy-result");
      await shows(page, "#morph-message", "Copied");
      const result = await clipboard(page);
      assert.match(result, /^Word Morph 2027-01-01\n.*🟩🟩🟩🟩$/su);
      assert.ok(!ladder.some((word) => result.toLowerCase().includes(word)));
    }));

  test("tiles show the changed letter and the right ones by shape as well as colour", () =>
    visit(
      async (page) => {
        await enter(page, "cot", "cut");
        const shapes = await page.locator("#ladder .tile").evaluateAll((tiles) => {
          const has = (tile, part) => getComputedStyle(tile, part).content !== "none";
          return tiles.map((tile) => (has(tile, "::after") ? "_" : "") + (has(tile, "::before") ? "✓" : ""));
        });
        assert.deepEqual(shapes, ["", "", "", "", "_✓", "", "", "_", ""]);
        for (const key of ["ArrowRight", "ArrowRight", "o", "Enter"]) await page.keyboard.press(key);
        assert.equal((await ladderOf(page)).at(-1), "cot");
        await enter(page, "d");
        assert.equal((await ladderOf(page)).at(-1), "dot");
      },
      { address: "#start=cat&target=dog" },
    ));

  test("a new puzzle has the chosen length and difficulty, and travels by its link", () =>
    visit(async (page, requests) => {
      await tabTo(page, "[name=letters]");
      for (const key of ["ArrowRight", "ArrowRight", "Tab", "ArrowRight"]) await page.keyboard.press(key);
      await press(page, "#deal");
      await shows(page, "#morph-kind", "Free play");
      assert.deepEqual(tablesIn(requests), ["english-1-5.lxt", "english-1-6.lxt"]);
      const [[start], [target]] = [await ladderOf(page), await ladderOf(page, "#goal")];
      assert.deepEqual([start.length, words.difficulty(start, target)], [6, "medium"]);
      for (const { isBaseForm, familiarity } of [start, target].map((end) => words.notes(end))) {
        assert.ok(isBaseForm && ["child", "common"].includes(familiarity), `${start} to ${target}`);
      }
      await reload(page);
      await press(page, "#copy-link");
      await shows(page, "#link-message", "Copied");
      assert.equal(await clipboard(page), `${origin}#start=${start}&target=${target}`);
      await page.goto(await clipboard(page));
      await shows(page, "#morph-kind", "Shared");
      await press(page, "#give-up");
      await page.keyboard.press("Enter");
      assert.deepEqual(await ladderOf(page, "#solution"), words.familiarLadder(start, target));
    }));

  test("hints keep to familiar words", () =>
    visit(
      async (page) => {
        await press(page, "#hint");
        await shows(page, "#morph-message", "Try CAST");
      },
      { address: "#start=cash&target=mill" },
    ));

  test("a kind of puzzle that common words lack is dealt from any", () =>
    visit(async (page) => {
      assert.throws(() => words.puzzle(8, { difficulty: "hard", vocabulary: "common" }), { cause: "no_puzzle" });
      await page.check("[name=letters][value='8']");
      await page.check("[name=difficulty][value=hard]");
      await page.click("#deal");
      await shows(page, "#morph-kind", "Free play · hard");
    }));

  test("a game that release 1.0 stored is taken up where it was left", () =>
    visit(async (page) => {
      await page.evaluate((save) => localStorage.setItem("lexicade.morph.free", save), "TFhXTQEeAAAAAwAAAAAdAAAAAVTBVBMBAQEBBAAVTDUBBABjb2xkBAB3YXJtAXIAAAIM3l16");
      await page.goto(`${origin}#free`);
      await shows(page, "#morph-title", "COLD to WARM");
      assert.deepEqual(await ladderOf(page), ["cold", "cord"]);
      await enter(page, "card", "ward", "warm");
      await shows(page, "#summary", "with 1 hint");
    }));

  test("a link's text stays text, and a bad link costs no game", () =>
    visit(
      async (page) => {
        await enter(page, "cot");
        const cases = [
          ["<img src=x onerror=alert(1)>", "dog", "“<img src=x onerror=alert(1)>”"],
          ["<b>", "dog", "“<b>” to “dog”, can’t be played. That is not a valid word."],
          ["cat\0", "\u202Edog", "“cat\uFFFD” to “\uFFFDdog”"],
          ["w".repeat(5000), "", "too long"],
          ["sugar", "nymph", "No ladder"],
        ];
        for (const [start, target, notice] of cases) {
          await page.goto(`${origin}#${new URLSearchParams({ start, target })}`);
          await shows(page, "#notice", notice);
          assert.equal(await page.locator("#notice :not(bdi)").count(), 0);
          await assertFits(page);
        }
        await page.goto(`${origin}#start=CAT&target=dog`);
        await shows(page, "#morph-title", "CAT to DOG");
        assert.deepEqual(await ladderOf(page), ["cat", "cot"]);
      },
      { address: "#start=cat&target=dog", ...PHONE },
    ));

  // New York's 14 March 2027 has 23 hours, and its 7 November 25.
  for (const [day, next, morning, midnight] of [
    ["2027-03-14", "2027-03-15", "2027-03-14T00:05-05:00", "2027-03-15T00:00-04:00"],
    ["2027-11-07", "2027-11-08", "2027-11-07T00:05-04:00", "2027-11-08T00:00-05:00"],
  ]) {
    test(`the daily puzzle changes at the local midnight that ends ${day}`, () =>
      visit(
        async (page) => {
          await page.clock.fastForward(Date.parse(midnight) - Date.parse(morning) - 300_000);
          assert.equal(await page.textContent("#morph-title"), titleOf(words.daily(day)));
          await page.clock.fastForward(360_000);
          await shows(page, "#morph-title", titleOf(words.daily(next)));
        },
        { now: morning, timezoneId: "America/New_York" },
      ));
  }

  test("midnight doesn't take a half-played puzzle away", () =>
    visit(async (page) => {
      await enter(page, words.neighbors(words.daily("2027-01-01").start)[0]);
      await page.clock.fastForward("24:00:00");
      await reload(page);
      assert.equal((await ladderOf(page)).length, 2);
      await press(page, "#new-day");
      await shows(page, "#morph-title", titleOf(words.daily("2027-01-02")));
    }));

  test("a second tab follows the first, and a damaged save is set aside", () =>
    visit(async (page) => {
      const other = await page.context().newPage();
      await other.goto(origin);
      await ready(other);
      await enter(other, words.neighbors(words.daily("2027-01-01").start)[0]);
      await shows(page, "#moves", "1");
      await other.close();
      await page.evaluate(() => localStorage.setItem("lexicade.morph.daily", "AAAA"));
      await reload(page);
      await shows(page, "#notice", "set aside");
      assert.equal(await page.evaluate(() => localStorage.getItem("lexicade.morph.daily.unreadable")), "AAAA");
    }));

  test("words that can't be fetched are reported, and tried again", () =>
    visit(
      async (page) => {
        await page.route("**/english-1-6.lxt", (route) => route.abort(), { times: 1 });
        await page.check("[name=letters][value='6']");
        await page.click("#deal");
        await shows(page, "#deal-message", "could not be loaded");
        await page.click("#deal");
        await shows(page, "#morph-kind", "Free play");
      },
      { expectErrors: true },
    ));

  test("a small phone plays by touch, and fits ten letters", () =>
    visit(
      async (page) => {
        const tap = (key) => page.locator("#keyboard").getByText(key, { exact: true }).tap();
        for (const key of ["c", "x", "Delete", "o", "t", "Enter"]) await tap(key);
        await page.locator("#move-tiles .tile").first().tap();
        for (const key of ["d", "Enter"]) await tap(key);
        assert.deepEqual(await ladderOf(page), ["cat", "cot", "dot"]);
        for (const length of [6, 10]) {
          const puzzle = words.puzzle(length, { seed: 1 });
          await page.goto(`${origin}#start=${puzzle.start}&target=${puzzle.target}`);
          await shows(page, "#morph-title", titleOf(puzzle));
          await assertFits(page);
          await page.tap("#give-up");
          await page.tap("#give-up");
          await shows(page, "#summary", "It can be done");
          await assertFits(page);
        }
      },
      { address: "#start=cat&target=dog", ...PHONE },
    ));
});

describe("Hidden Word", () => {
  async function hide(page, phrase, word) {
    await page.keyboard.type(phrase);
    await page.keyboard.press("Tab");
    await enter(page, word);
  }

  test("two play by keyboard at one phone-sized screen, across a reload", () =>
    visit(async (page) => {
      await press(page, "#to-hidden");
      await shows(page, "#clue", "letters");
      await press(page, "#to-friend");
      await shows(page, "#hide-title", "Player 1");
      await hide(page, "The elf was small", "eel");
      await shows(page, "#clue", "3 letters");
      assert.equal(await page.inputValue("#secret"), "");
      assert.doesNotMatch(await page.content(), /(?<!placeholder=")\beel\b/i);
      await enter(page, "elf");
      await reload(page);
      await shows(page, "#clue", "8 points at stake · 4 chances left");
      await enter(page, "EEL");
      await shows(page, "#player-2 strong", "9");
      assert.equal(await page.textContent("#shown-phrase mark"), "e el");
      await page.keyboard.press("Enter");
      const phrase = `😀<img src=x onerror=alert(1)>${"W".repeat(50)}`;
      await hide(page, phrase, "<img");
      await enter(page, "<b>");
      await shows(page, "#hidden-message", "That isn’t in the phrase. The word was <IMG.");
      assert.deepEqual([await page.textContent("#shown-phrase"), await page.textContent("#shown-phrase mark")], [phrase, "<img"]);
      await assertFits(page);
    }, PHONE));

  test("the computer hides a word, and then guesses a long one", () =>
    visit(
      async (page, requests) => {
        await shows(page, "#clue", "letters");
        const save = await page.evaluate(() => localStorage.getItem("lexicade.hidden.computer"));
        const match = HiddenWord.fromBytes(Buffer.from(save, "base64"));
        match.giveUp();
        await enter(page, match.answer);
        await shows(page, "#hidden-message", `You found ${match.answer.toUpperCase()}`);
        await page.keyboard.press("Enter");
        await hide(page, "Partially misconstrue fulminations", "rueful");
        await shows(page, "#hidden-message", /thinking|Computer found/);
        await reload(page);
        await shows(page, "#hidden-message", "Computer found RUEFUL");
        assert.deepEqual(tablesIn(requests), ["english-1-5.lxt", "english-1-6.lxt"]);
        await press(page, "#new-match");
        await page.keyboard.press("Enter");
        await shows(page, "#standing", "No turns yet");
        assert.notEqual(await page.textContent("#shown-phrase"), match.phrase);
      },
      { address: "#computer" },
    ));
});
