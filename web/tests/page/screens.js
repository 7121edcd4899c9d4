// Walks through every screen, for the checks that each must pass.
import { computersWord, deal, enter, go, hide, movesOf, press, shows, TODAY } from "./browser.js";

/** Starts from a first visit, and calls `look` with the name of each screen while it shows. */
export async function tour(page, server, look) {
  const at = async (name, selector, text = "") => {
    await shows(page, selector, text);
    await page.locator(".frame:not(.settling)").waitFor();
    await look(name);
  };
  await at("how-to", "dialog");
  await press(page, "#play");
  await morph(page, server, at);
  await riddle(page, at);
  await matches(page, at);
  await go(page, "#record");
  await at("record", "#calendar-won", "1");
  await go(page, "#archive");
  await at("archive", "table");
}

async function morph(page, server, at) {
  const moves = movesOf(TODAY);
  await enter(page, ...moves.slice(0, 2));
  await press(page, "#clue");
  await at("daily", "#message", "Clue");
  await press(page, "#give-up");
  await at("give-up", "dialog");
  await press(page, "#no");
  await enter(page, ...moves.slice(2));
  await at("daily-result", "#outcome");
  await press(page, "#new-puzzle");
  await at("new-puzzle", "dialog");
  await press(page, "#no");
  const release = server.hold("english-2-all-clues.lxt");
  server.refused.add("english-2-all-clues.lxt");
  await deal(page, 9, "hard");
  await at("loading", "#waiting", "Shuffling");
  release();
  await at("failed", "#waiting", "could not");
  server.refused.clear();
  await press(page, "#retry");
  await shows(page, "#kind", "Free play");
  await press(page, "#hint", "#move", "#switch-end", "#hint", "#move");
  await at("both-ends", "#lower");
  await press(page, "#give-up", "#yes");
  await at("both-ends-result", "#outcome");
  await go(page, "#start=cold&tar");
  await at("bad-link", "#notices", "link");
}

async function riddle(page, at) {
  await go(page, "#riddle=2026-12-01");
  await enter(page, "gentl");
  await press(page, "#hint");
  await at("riddle", "#misses");
  await enter(page, "agent");
  await at("riddle-result", "#outcome");
}

async function matches(page, at) {
  await go(page, "#computer");
  await at("guessing", "#stake");
  await enter(page, await computersWord(page));
  await at("turn-result", "#outcome");
  await go(page, "#friend");
  await press(page, "#new-match");
  await at("new-match", "dialog");
  await page.locator("dialog [value='1']").press("Space");
  await press(page, "#yes");
  await hide(page, "The elf was small", "eek");
  await at("hiding", "#message", "isn’t in");
  await press(page, "#ideas");
  await at("ideas", "#idea-list", "eel");
  await press(page, "#no");
  await hide(page, "The elf was small", "eel");
  await enter(page, "eel");
  await press(page, "#next-turn");
  await hide(page, "A gentle breeze", "agent");
  await enter(page, "gentle", "agent");
  await at("winner", "#outcome", "wins");
}
