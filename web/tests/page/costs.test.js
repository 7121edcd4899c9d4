// The page has the scoring in its own words. The figures in them have to be the core's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { HiddenWord, Morph, Riddle } from "lexicade";
import { go, press, shows, visit, words } from "./browser.js";

/** What the last of some steps takes off a round's score. */
function costOf(...steps) {
  const game = new Morph(words);
  game.begin("cat", "dog");
  const scores = [game.score, ...steps.map((step) => (step(game), game.score))];
  return scores.at(-2) - scores.at(-1);
}

const [move, clue, hint] = [(game) => game.play("cot"), (game) => game.clue(), (game) => game.hint()];
const riddle = new Riddle();
riddle.begin(await Riddle.english(), "2026-12-25");
const atStake = riddle.points;
riddle.hint();
const letterCost = atStake - riddle.points;

test("the how-to has the core's figures", visit("", { storage: {} }, async (page) => {
  const { points, chances, missCost, spanBonus } = new HiddenWord().rules;
  const figures = (await page.locator("dialog ul").allTextContents()).map((text) => text.match(/\d+/g).map(Number));
  const ofMorph = [new Morph(words).rules.baseScore, costOf(move), costOf(clue), costOf(hint)];
  assert.deepEqual(figures, [ofMorph, [points, chances, missCost, letterCost, spanBonus]]);
}));

test("the buttons have the core's prices", visit("#start=cat&target=dog", async (page) => {
  const prices = () => page.locator("#clue small, #hint small").allTextContents();
  assert.deepEqual(await prices(), [`−${costOf(clue)}`, `−${costOf(hint)}`]);
  await press(page, "#clue");
  await shows(page, "#message", "Clue:");
  assert.deepEqual(await prices(), [`−${costOf(clue, hint)}`]);
  await go(page, "#riddle");
  assert.deepEqual(await prices(), [`−${letterCost}`]);
}));
