// What can be seen and heard, on every screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { assertFits, assertInSight, deal, enter, go, hide, PHONE, press, shows, visit } from "./browser.js";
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
    server.hold("english-2-9.lxt");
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
