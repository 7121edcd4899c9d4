// What can be seen and heard, on every screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { assertFits, assertInSight, deal, enter, go, hide, movesOf, PHONE, press, shows, TODAY, visit } from "./browser.js";
import { tour } from "./screens.js";

const FIRST_VISIT = { storage: {}, expectErrors: true };

async function assertAccessible(page, name) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ["violations"], rules: { "target-size": { enabled: true } } }));
  assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${name}: ${id}: ${html} ${failureSummary}`)), []);
}

for (const [name, options] of Object.entries({ "a small phone, light": PHONE, "a desktop, dark": { colorScheme: "dark" } })) {
  test(`every screen fits, and passes axe-core, on ${name}`, visit("", { ...FIRST_VISIT, ...options }, (page, server) =>
    tour(page, server, async (screen) => {
      await assertFits(page);
      await assertAccessible(page, screen);
    })));
}

test("the screen of a page that fails to start passes axe-core", visit("", { ...FIRST_VISIT, isBroken: true, prepare: (_, server) => server.refused.add("main.js") }, async (page) => {
  await shows(page, "#boot.failed", "could not be loaded");
  await assertAccessible(page, "start");
}));

const enlarge = (context) => context.addInitScript(() => addEventListener("DOMContentLoaded", () => (document.documentElement.style.fontSize = "200%")));

test("with text at 200%, no screen overflows a small phone", visit("", { ...FIRST_VISIT, ...PHONE, prepare: enlarge }, (page, server) => tour(page, server, () => assertFits(page))));

// A window at 200% zoom has half the width and height.
for (const [width, height] of [[320, 568], [640, 330], [320, 280]]) {
  test(`messages and the focused field stay in a window of ${width} by ${height}`, visit("#start=cold&target=warm", { ...PHONE, viewport: { width, height } }, async (page, server) => {
    await enter(page, ...Array(4).fill(["bold", "cold"]).flat(), "zzzz");
    await assertInSight(page, "#message", "#move:focus");
    await page.tap("#hint");
    await assertInSight(page, "#message", "#move:focus");
    await go(page, "#free");
    server.hold("english-2-all-clues.lxt");
    await deal(page, 9, "easy");
    await shows(page, "#waiting", "Shuffling");
    await assertInSight(page, "#waiting p");
    await go(page, "#friend");
    await assertInSight(page, "#phrase:focus");
    await hide(page, "", "eel");
    await assertInSight(page, "#message", "#phrase:focus");
    await hide(page, "The elf was small, and so was the house that he lived in with his mother", "eel");
    await press(page, "#submit-guess");
    await assertInSight(page, "#message.refusal", "#guess:focus");
  }));
}

/** Each word is under the one before, beside its number, in tiles that can be read. */
async function assertReadsDown(page, list) {
  const rows = await page.locator(`${list} .rung`).evaluateAll((rungs) => rungs.map((rung) => ({ label: rung.innerText.split("\n")[0], ...rung.querySelector(".tile").getBoundingClientRect().toJSON() })));
  assert.ok(rows.length > 3);
  for (const [move, { label, left, top, width }] of [...rows.entries()].slice(1)) {
    assert.deepEqual([label, left, top >= rows[move - 1].bottom, width >= 23], [String(move), rows[0].left, true, true], `${list}, ${width}px`);
  }
}

test("the example and every result read downwards on a small phone", visit("", { ...PHONE, storage: {} }, async (page) => {
  await assertReadsDown(page, "#example");
  await press(page, "#play");
  for (const address of ["#start=tackle&target=single", "#start=bland&target=freak", "#start=smattering&target=blistering"]) {
    await go(page, address);
    await press(page, "#give-up", "#yes");
    await assertReadsDown(page, "#solution");
    await assertFits(page);
  }
}));

test("tabs are 44 px high", visit("#riddle", PHONE, async (page) => {
  const heights = await page.locator(".tabs a, .tools > *").evaluateAll((tabs) => tabs.map((tab) => tab.offsetHeight));
  assert.deepEqual(heights, Array(8).fill(44));
}));

test("on a phone on its side, a result can be copied without scrolling", visit("", { ...PHONE, viewport: { width: 640, height: 330 } }, async (page) => {
  await enter(page, ...movesOf(TODAY));
  await assertInSight(page, "#outcome", "#copy-result");
  await go(page, "#riddle");
  await enter(page, "carol");
  await assertInSight(page, "#outcome", "#copy-result");
}));
