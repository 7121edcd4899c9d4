import assert from "node:assert/strict";
import { test } from "node:test";
import { Morph } from "lexicade";
import { assertFits, assertInSight, clipboard, deal, enter, go, ladderOf, PHONE, press, ready, reload, shows, stored, titleOf, visit, words } from "./browser.js";

const CAT = "#start=cat&target=dog";
const row = (page) => page.locator("#move-tiles .tile").evaluateAll((tiles) => tiles.map((tile) => tile.dataset.letter || " ").join(""));
const tap = async (page, ...keys) => {
  for (const key of keys) await page.locator("#keyboard").getByText(key, { exact: true }).tap();
};

test("the first visit explains the scoring, which is the core's", visit(CAT, { storage: {} }, async (page) => {
  await shows(page, "dialog", "A round starts at 20 points. A move costs 1, a clue 1 and a hint 2. Undo steps back, but keeps the cost.");
  await shows(page, "dialog", "A clue describes the next word, and a hint gives it to you.");
  await press(page, "#play");
  await shows(page, "#score", /^20$/);
  await enter(page, "cot");
  for (const [control, score] of [["#undo", /^19$/], ["#clue", /^18$/], ["#hint", /^17$/]]) {
    await press(page, control);
    await shows(page, "#score", score);
  }
  await reload(page);
  assert.equal(await page.locator("dialog").count(), 0);
  await press(page, "#help");
  await shows(page, "dialog", "How to play");
}));

test("tiles show the changed letter and the right ones by shape as well as colour", visit(CAT, async (page) => {
  await enter(page, "cot", "cut");
  const shapes = await page.locator("#ladder .tile").evaluateAll((tiles) => {
    const has = (tile, part) => getComputedStyle(tile, part).content !== "none";
    return tiles.map((tile) => (has(tile, "::after") ? "_" : "") + (has(tile, "::before") ? "✓" : ""));
  });
  assert.deepEqual(shapes, ["", "", "", "", "_✓", "", "", "_", ""]);
  for (const key of ["ArrowRight", "ArrowRight", "o", "Enter"]) await page.keyboard.press(key);
  await enter(page, "d");
  assert.deepEqual((await ladderOf(page)).slice(-2), ["cot", "dot"]);
}));

test("a refused move names its word and its cause, and costs nothing", visit("#start=spin&target=blot", async (page) => {
  const cases = {
    "": "Type your next word",
    spite: "SPITE has 5 letters, and this ladder’s words have 4.",
    spin: "SPIN changes no letter",
    spot: "SPOT changes 2 letters of SPIN",
    zpin: "ZPIN is not in the word list",
  };
  for (const [word, refusal] of Object.entries(cases)) {
    await enter(page, word);
    await shows(page, "#message.refusal", refusal);
  }
  await page.evaluate(() => navigator.clipboard.writeText("Spite"));
  for (const key of ["Control+v", "Enter"]) await page.keyboard.press(key);
  await shows(page, "#message.refusal", "SPITE has 5");
  assert.equal(await page.textContent("#score"), "20");
  for (const key of ["Backspace", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual(await ladderOf(page), ["spin", "spit"]);
}));

test("by touch, Delete leaves a gap, and letters after a replacement go on to the next tiles", visit(CAT, PHONE, async (page) => {
  await tap(page, "c", "x", "Delete", "o", "t", "Enter");
  await page.locator("#move-tiles .tile").first().tap();
  await tap(page, "Delete");
  assert.equal(await row(page), " ot");
  await tap(page, "Enter");
  await shows(page, "#message.refusal", "Fill the gap");
  await tap(page, "d", "i");
  assert.equal(await row(page), "dit");
  await tap(page, "g", "s");
  await shows(page, "#message.refusal", "DIGS has 4 letters");
  await page.locator("#move-tiles .tile").first().tap();
  await tap(page, "d", "Enter");
  assert.deepEqual(await ladderOf(page), ["cat", "cot", "dot"]);
}));

test("a clue and a familiar hint are kept across a reload, and paid for once", visit("#start=cash&target=mill", async (page, server) => {
  assert.ok(!server.requests.some((name) => name.includes("clues")));
  for (const [control, help, score] of [["#clue", `Clue: ${words.clue("cast")}`, "19"], ["#hint", "Try CAST", "18"]]) {
    await press(page, control);
    await shows(page, "#message", help);
    await reload(page);
    await shows(page, "#message", help);
    assert.equal(await page.textContent("#score"), score);
  }
  await page.keyboard.press("Enter");
  await reload(page);
  assert.deepEqual([await ladderOf(page), await page.textContent("#score"), await page.textContent("#message")], [["cash", "cast"], "17", ""]);
}));

for (const [start, target] of [["tackle", "single"], ["glaring", "bedding"], ["wanderer", "powdered"], ["contender", "congested"], ["smattering", "blistering"]]) {
  const { length } = start;
  test(`a puzzle of ${length} letters has a clue`, visit(`#start=${start}&target=${target}`, async (page, server) => {
    const game = new Morph(words);
    game.begin(start, target);
    await press(page, "#clue");
    await shows(page, "#message", `Clue: ${game.clue()}`);
    assert.deepEqual(server.requests.filter((name) => name.includes("clues")), ["english-2-all-clues.lxt"]);
  }));
}

test("a tap on a word gives its meaning for nothing", visit(CAT, PHONE, async (page) => {
  await page.tap("#goal .tiles");
  await shows(page, "#message", `DOG: ${words.clue("dog")}`);
  assert.equal(await page.textContent("#score"), "20");
}));

test("a new puzzle has the chosen length and difficulty, and travels by its link", visit("#free", async (page, server) => {
  await deal(page, 6, "medium");
  await shows(page, "#kind", "Free play · medium");
  assert.deepEqual(server.requests.filter((name) => name.endsWith(".lxt")), ["english-2-5.lxt", "english-2-all.lxt"]);
  const [[start], [target]] = [await ladderOf(page), await ladderOf(page, "#goal")];
  assert.deepEqual([start.length, words.difficulty(start, target)], [6, "medium"]);
  for (const { isBaseForm, familiarity } of [start, target].map((end) => words.notes(end))) {
    assert.ok(isBaseForm && ["child", "common"].includes(familiarity), `${start} to ${target}`);
  }
  await reload(page);
  await press(page, "#new-puzzle", "#copy-link");
  await shows(page, "#message", "Copied");
  assert.equal(await clipboard(page), `${server.url}#start=${start}&target=${target}`);
  await page.goto(await clipboard(page));
  await shows(page, "#kind", "Shared");
  await press(page, "#give-up", "#yes");
  assert.deepEqual(await ladderOf(page, "#solution"), words.familiarLadder(start, target));
}));

test("a hard puzzle is drawn in slices, between which the page answers", visit("#free", async (page) => {
  const game = await stored(page, "morph.free");
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  // Each step now seems to use up its slice, and the stopped clock never starts the next.
  await page.evaluate(() => void (performance.now = ((now) => () => (now += 100))(0)));
  await deal(page, 6, "hard");
  await shows(page, "#waiting", "Shuffling");
  await press(page, "#cancel");
  await page.clock.resume();
  await ready(page);
  assert.equal(await stored(page, "morph.free"), game);
}));

// The first two seeds are the same, so the second draw is the first puzzle again.
const repeatSeed = (context) =>
  context.addInitScript(() => {
    let draws = 0;
    crypto.getRandomValues = (array) => (new Uint8Array(array.buffer).fill(Math.max(++draws, 2)), array);
  });

test("New puzzle never deals the one on the screen", visit("#free", { prepare: repeatSeed }, async (page) => {
  const seeded = (byte) => titleOf(words.puzzle(4, { difficulty: "easy", vocabulary: "common", seed: 0x0101010101010101n * byte }));
  await shows(page, "#title", seeded(2n));
  await deal(page, 4, "easy");
  await shows(page, "#title", seeded(3n));
}));

test("New puzzle asks before it replaces a half-played free game, and leads back to it", visit("#free", async (page) => {
  await press(page, "#hint", "#move");
  const [title, ladder] = [await page.textContent("#title"), await ladderOf(page)];
  for (const address of [CAT, "#daily"]) {
    await go(page, address);
    await press(page, "#give-up", "#yes", "#new-puzzle");
    await shows(page, "#warning", `replace your half-played ${title}`);
    await press(page, "#back-to-free");
    await shows(page, "#title", title);
    assert.deepEqual([await ladderOf(page), ladder.length], [ladder, 2]);
  }
}));

test("a finished link can be played again, and its result leads to it", visit(CAT, async (page, server) => {
  await enter(page, "cot", "dot", "dog");
  await press(page, "#copy-result");
  await shows(page, "#message", "Copied");
  assert.equal((await clipboard(page)).split("\n").at(-1), server.url + CAT);
  await reload(page);
  await press(page, "#play-again");
  await enter(page, "cut");
  assert.deepEqual(await ladderOf(page), ["cat", "cut"]);
}));

test("where the clipboard is closed, the result is shown to copy by hand", visit(CAT, async (page) => {
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("closed"))));
  await enter(page, "cot", "dot", "dog");
  await press(page, "#copy-result");
  assert.match(await page.inputValue("dialog textarea"), /^Word Morph\n3 moves/);
}));

test("after 16 moves both ladders are in sight on a small phone, won or given up", visit("#start=cold&target=warm", PHONE, async (page) => {
  const wandering = Array(6).fill(["bold", "cold"]).flat();
  const ends = ["#ladder", "#solution"].flatMap((list) => [`${list} li:first-child`, `${list} li:last-child`]);
  await enter(page, ...wandering, "cord", "card", "ward");
  await assertInSight(page, "#move-tiles", "#goal");
  await enter(page, "warm");
  await assertInSight(page, "#outcome", ...ends);
  await press(page, "#unfold");
  assert.equal((await ladderOf(page)).length, 17);
  await press(page, "#play-again");
  await enter(page, ...wandering, ...wandering.slice(0, 4));
  await press(page, "#give-up", "#yes");
  await assertInSight(page, "#outcome", ...ends);
}));

test("links open however a mail program has mangled them", visit("", async (page) => {
  const links = ["start%3Dcold%26target%3Dwarm", "START=COLD&TARGET=WARM", "start=cold&target=warm.", "start=cold&amp;target=warm", "Start%3Dcold%26amp%3Btarget%3Dwarm)."];
  for (const link of links) {
    await go(page, link);
    assert.deepEqual([await page.textContent("#title"), await page.textContent("#notices")], ["COLD to WARM", ""], link);
  }
}));

test("a bad link says what is wrong with it, as text, and costs no game", visit(CAT, PHONE, async (page) => {
  await enter(page, "cot");
  const link = (start, target) => String(new URLSearchParams({ start, target }));
  const cases = {
    "start=cold": "This link has no target word",
    "start=cold&tar": "This link has no target word",
    "target=warm": "This link has no start word",
    star: "This link, STAR, leads nowhere",
    "daily=2026-02-30": "is not a date",
    "daily=2026-11-29": "they begin on 30 November 2026",
    "daily=2026-12-27": "27 December 2026 is not out yet",
    [link("cold", "wxrm")]: "WXRM is not in the word list",
    [link("cxld", "warm")]: "CXLD is not in the word list",
    [link("cold", "sugary")]: "same number of letters",
    [link("sugar", "nymph")]: "No ladder",
    [link("<img src=x onerror=alert(1)>", "dog")]: "“<IMG SRC=X ONERROR=ALERT(1)>”",
    [link("cat\0", "\u202Edog")]: /CAT\uFFFD.* to .*\uFFFDDOG/,
    [link("w".repeat(5000), "dog")]: "too long",
  };
  for (const [address, notice] of Object.entries(cases)) {
    await go(page, address);
    await shows(page, "#notices", notice);
    await shows(page, "#kind", "No. 26");
    assert.equal(await page.locator("#notices p > :not(button)").count(), 0);
    await assertFits(page);
  }
  await go(page, "#start=CAT&target=dog");
  assert.deepEqual(await ladderOf(page), ["cat", "cot"]);
}));

test("a second tab follows the first, and a damaged save is set aside", visit(CAT, async (page) => {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await ready(other);
  await enter(other, "cot");
  await shows(page, "#moves", "1");
  await other.close();
  await go(page, "#record");
  await page.evaluate(() => localStorage.setItem("lexicade.morph.link.cat.dog", "AAAA"));
  await go(page, CAT);
  await shows(page, "#notices", "set aside");
  assert.equal(await stored(page, "morph.link.cat.dog.unreadable"), "AAAA");
}));

test("where every ladder has a delicate word, nothing says that there is none, or promises one", visit("#start=tokens&target=walker", async (page) => {
  for (const help of ["#hint", "#clue"]) {
    await press(page, help);
    await shows(page, "#message", "There is a way, but it needs a word that the game never suggests");
    await page.keyboard.type("t");
  }
  await press(page, "#give-up");
  await shows(page, "dialog", "No solution is shown");
  await press(page, "#yes");
  await shows(page, "#outcome", /Round over.*No solution is shown/);
}));

test("a hint says that Enter plays it only while it does", visit("#start=cash&target=mill", async (page) => {
  await press(page, "#hint");
  await page.keyboard.press("Backspace");
  await shows(page, "#message", /^The hint was CAST.$/);
  await page.keyboard.type("t");
  await shows(page, "#message", "Try CAST. Enter plays it.");
}));

for (const address of ["#start=cold&target=warm", "#daily"]) {
  test(`half-typed letters at ${address} outlive a reload and the arrow keys, but not their move`, visit(address, async (page) => {
    const rest = (await row(page)).slice(2);
    await page.keyboard.type("zq");
    await reload(page);
    assert.equal(await row(page), `zq${rest}`);
    for (const key of ["ArrowLeft", "x", "ArrowRight"]) await page.keyboard.press(key);
    assert.equal(await row(page), `zx${rest}`);
    await press(page, "#hint", "#move");
    await reload(page);
    assert.equal(await page.inputValue("#move"), "");
  }));
}

test("free play and the archive lead back to a link's game", visit(CAT, async (page) => {
  await enter(page, "cot");
  await page.keyboard.type("d");
  await press(page, "#to-free", "#old-link");
  await shows(page, "#title", "CAT to DOG");
  await press(page, "#move");
  await enter(page, "dog");
  await go(page, "#archive");
  assert.deepEqual([await page.locator("#linked a").allTextContents(), await page.textContent("#notices")], [["CAT to DOG"], ""]);
  await press(page, "#linked a");
  await shows(page, "#outcome", "Perfect");
}));

const withSheet = (context) => context.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));

test("a phone's share sheet takes the result", visit(CAT, { ...PHONE, prepare: withSheet }, async (page, server) => {
  await enter(page, "cot", "dot", "dog");
  await page.getByText("Share result").tap();
  assert.equal((await page.evaluate(() => window.shared.text)).split("\n").at(-1), server.url + CAT);
  await page.evaluate(() => void (navigator.share = () => Promise.reject(new DOMException("No", "NotAllowedError"))));
  await press(page, "#copy-result");
  await shows(page, "#message", "Copied");
}));
