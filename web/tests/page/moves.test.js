// Ladders that add, drop and rearrange letters, play from both ends, and redo.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Morph } from "lexicade";
import { assertFits, assertInSight, clipboard, deal, enter, go, ladderOf, movesOf, PHONE, press, ready, reload, shows, stored, TODAY, visit, words } from "./browser.js";

const BOTH = "#start=cat&target=trace&moves=resize+rearrange";
const row = (page) => page.locator("#move-tiles .typed").evaluateAll((tiles) => tiles.map((tile) => tile.dataset.letter).join(""));
const figures = (page) => page.locator("#moves, #score").allTextContents();
const tapTile = (page, place) => page.locator("#move-tiles .tile").nth(place).tap();
const tap = async (page, ...keys) => {
  for (const key of keys) await page.locator("#keyboard").getByText(key, { exact: true }).tap();
};

test("a link carries its kinds of move, a refusal names them, and the board marks each", visit(BOTH, async (page, server) => {
  await shows(page, "#rule", "Change, add or drop a letter, or rearrange them");
  await enter(page, "dog");
  await shows(page, "#message.refusal", "DOG is not one move from CAT. Change, add or drop a letter, or rearrange them.");
  await enter(page, "act", "acts", "cast", "cat", "cot", "co");
  const ladder = await ladderOf(page);
  await reload(page);
  const marks = await page.locator("#ladder .tiles").evaluateAll((rows) => {
    const markOf = (tile) => Object.entries({ moved: "~", added: "+", changed: "_", "cut-before": "|" }).find(([style]) => tile.classList.contains(style))?.[1] ?? "";
    return rows.map((row) => [...row.children].map((tile) => markOf(tile) + tile.textContent).join(""));
  });
  assert.deepEqual([marks.slice(0, 6), await ladderOf(page)], [["CAT", "~A~CT", "ACT+S", "~C~A~S~T", "CA|T", "C_OT"], ladder]);
  assert.match(await page.getAttribute("#ladder li:nth-child(5) .tiles", "aria-label"), /^cat, drops s/);
  await press(page, "#give-up", "#yes");
  assert.deepEqual(await ladderOf(page, "#solution"), words.familiarLadder("cat", "trace", { resize: true, rearrange: true }));
  await press(page, "#copy-link");
  await shows(page, "#message", "Copied");
  assert.equal(await clipboard(page), server.url + BOTH);
  await press(page, "#play-again");
  await enter(page, "cart");
  assert.deepEqual(await ladderOf(page), ["cat", "cart"]);
}));

test("each kind of link has its own round and its own moves", visit("#start=cat&target=dog&moves=rearrange", async (page) => {
  await enter(page, "act", "acts");
  await shows(page, "#message.refusal", "ACTS has 4 letters");
  await go(page, "#start=cat&target=dog&moves=resize");
  await enter(page, "act");
  await shows(page, "#message.refusal", /not one move from CAT. Change, add or drop a letter.$/);
  await go(page, "#start%3Dcat%26amp%3Btarget%3Ddog%26moves%3Drearrange.");
  assert.deepEqual(await ladderOf(page), ["cat", "act"]);
  await go(page, "#start=cat&target=dog&moves=resize+rearr");
  await shows(page, "#notices", "kind of move, REARR, is unknown");
  await press(page, "#to-free", "#old-link");
  await shows(page, "#rule", "Change a letter, or rearrange them");
}));

test("by touch, a word is typed whole, or a letter is added, dropped or replaced", visit("#start=cat&target=horse&moves=resize", PHONE, async (page) => {
  await tapTile(page, 2);
  await shows(page, "#message", "tap it again");
  await tapTile(page, 2);
  await tap(page, "r", "Enter");
  await tapTile(page, 4);
  await tap(page, "s", "Enter");
  await tapTile(page, 0);
  await tap(page, "Delete", "Enter");
  await tap(page, "a", "r");
  await reload(page);
  await tap(page, "t");
  assert.equal(await row(page), "art");
  await tap(page, "Enter");
  await tapTile(page, 2);
  await tap(page, "e", "Enter");
  assert.deepEqual(await ladderOf(page), ["cat", "cart", "carts", "arts", "art", "are"]);
  await tap(page, ..."areas");
  await shows(page, "#message.refusal", "AREAS is too long to follow ARE");
  await assertInSight(page, "#move-tiles", "#goal", "#keyboard");
  await assertFits(page);
}));

test("a clue and hints follow the other moves", visit("#start=yellow&target=scarf&moves=resize", async (page, server) => {
  const solution = words.familiarLadder("yellow", "scarf", { resize: true });
  await press(page, "#clue");
  await shows(page, "#message", `Clue: ${words.clue(solution[1])}`);
  for (let move = 1; move < solution.length; move++) await press(page, "#hint", "#move");
  await shows(page, "#outcome", "hints");
  assert.deepEqual([await ladderOf(page), server.requests.filter((name) => name.endsWith(".lxt"))], [solution, ["english-2-all-clues.lxt"]]);
}));

test("today's puzzle is won from both ends, across a reload and in two tabs", visit("", PHONE, async (page, server) => {
  const moves = movesOf(TODAY);
  const other = await page.context().newPage();
  await other.goto(server.url);
  await ready(other);
  await enter(page, moves[0]);
  await page.tap("#switch-end");
  await shows(other, "#switch-end", "Play from the start");
  await enter(page, moves.at(-2), moves.at(-3));
  await reload(page);
  assert.deepEqual(await ladderOf(page, "#lower"), moves.slice(-3, -1));
  await assertInSight(page, "#ladder li:last-child", "#move-tiles", "#lower li");
  await press(page, "#undo", "#redo");
  await page.keyboard.press("ArrowUp");
  await enter(page, ...moves.slice(1, -2));
  await shows(page, "#outcome", "Perfect");
  assert.deepEqual((await ladderOf(page)).slice(1), moves);
}));

test("help follows the end in play, redo is free, and a hint is paid for once", visit("#start=cold&target=warm", async (page) => {
  assert.equal(await page.isDisabled("#redo"), true);
  await page.keyboard.press("ArrowDown");
  await press(page, "#hint");
  await shows(page, "#message", "Try WORM");
  await press(page, "#move", "#undo", "#hint");
  assert.deepEqual(await figures(page), ["1", "17"]);
  await reload(page);
  await press(page, "#redo");
  assert.deepEqual([await ladderOf(page, "#lower"), await figures(page)], [["worm"], ["1", "17"]]);
  await press(page, "#undo");
  await enter(page, "ward");
  assert.equal(await page.isDisabled("#redo"), true);
  await page.keyboard.type("c");
  await page.keyboard.press("ArrowUp");
  assert.equal(await row(page), "c");
  await press(page, "#give-up", "#yes");
  assert.deepEqual([await ladderOf(page), await ladderOf(page, "#lower")], [["cold"], ["ward"]]);
}));

test("long words are dealt with the moves that they need, and short ones with those that are chosen", visit("#free", async (page) => {
  const dealt = async () => Morph.fromBytes(Buffer.from(await stored(page, "morph.free"), "base64"), words);
  await deal(page, 9, "medium");
  await shows(page, "#rule", /^Change, add or drop a letter$/);
  await reload(page);
  await shows(page, "#kind", "Free play · medium");
  assert.equal((await dealt()).start.length, 9);
  await deal(page, 4, "easy", "rearrange");
  await shows(page, "#rule", /^Change a letter, or rearrange them$/);
  await deal(page, 3, "easy", "rearrange");
  await shows(page, "#title", /^\w{3} to/);
  assert.equal(await page.locator("#rule").count(), 0);
}));

test("free play offers only kinds of which common words have 50 puzzles", visit("#free", async (page) => {
  await press(page, "#new-puzzle");
  const offered = await page.locator("dialog").evaluate(async (dialog) => {
    const [kinds, all] = [new Set(), (name) => [...dialog.querySelectorAll(`[name=${name}]`)]];
    const click = (input) => Promise.resolve(input.click());
    const [[resize], [rearrange]] = [all("resize"), all("rearrange")];
    // Each of the four choices of moves is made at three letters, where any is allowed.
    for (const box of [resize, rearrange, resize, rearrange]) {
      await click(all("letters")[0]).then(() => click(box));
      for (const letters of all("letters")) {
        for (const difficulty of all("difficulty")) {
          await click(letters).then(() => click(difficulty));
          kinds.add(JSON.stringify({ length: Number(letters.value), difficulty: difficulty.value, resize: resize.checked, rearrange: rearrange.checked }));
        }
      }
    }
    return [...kinds];
  });
  assert.equal(offered.length, 67);
  // Puzzles grow scarce as words grow long, so this counts the longest of each level and set of moves.
  const byLength = offered.map((kind) => JSON.parse(kind)).sort((a, b) => a.length - b.length);
  for (const { length, ...kind } of new Map(byLength.map((kind) => [[kind.difficulty, kind.resize, kind.rearrange].join(), kind])).values()) {
    assert.equal([...words.puzzles(length, { ...kind, vocabulary: "common", seed: 1, count: 50 })].length, 50);
  }
}));

for (const file of ["whole.wasm", "indexer.js"]) {
  test(`if ${file} fails to load, a retry opens the game`, visit(BOTH, { expectErrors: true, isBroken: true, prepare: (_, server) => server.refused.add(file) }, async (page, server) => {
    await shows(page, ".failed", "could not be loaded");
    server.refused.clear();
    await press(page, "#retry");
    await shows(page, "#title", "CAT to TRACE");
  }));
}
