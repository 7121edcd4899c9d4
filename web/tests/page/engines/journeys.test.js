// The main journeys in each engine, by the real clock and with the back/forward cache on.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Riddle, Words } from "lexicade";
import { Server } from "../server.js";
import { ENGINES, until } from "./drivers.js";

const words = await Words.english();

function player(browser) {
  const textOf = (selector) => browser.run((selector) => document.querySelector(selector)?.textContent ?? null, selector);
  const sees = (selector, text = "") => until(`${text} in ${selector}`, async () => (await textOf(`.frame:not(.settling) ${selector}`))?.includes(text));
  const click = async (...selectors) => {
    for (const selector of selectors) await sees(selector).then(() => browser.click(selector));
  };
  const reload = async () => {
    await browser.run(() => void setTimeout(() => location.reload(), 0, (window.isOld = true)));
    await until("a reload", () => browser.run(() => !window.isOld));
  };
  const upload = (selector, bytes) =>
    browser.run((selector, bytes) => {
      const [field, transfer] = [document.querySelector(selector), new DataTransfer()];
      transfer.items.add(new File([new Uint8Array(bytes)], "lexicade.lxr"));
      field.files = transfer.files;
      field.dispatchEvent(new Event("change", { bubbles: true }));
    }, selector, bytes);
  return { ...browser, upload, textOf, sees, click, reload };
}

async function solution({ textOf }) {
  const [start, target] = (await textOf("#title")).split(" to ");
  return words.familiarLadder(start, target).slice(1).map((word) => `${word}\n`);
}

const JOURNEYS = {
  async "the daily puzzle is won across a reload, and recorded"(page) {
    await page.click("#play");
    await page.sees("#move:focus");
    const [first, ...rest] = await solution(page);
    await page.keys(`${first.trim()}x\n`);
    await page.sees("#message.refusal", "letters");
    await page.keys(first);
    await page.click("#clue");
    await page.sees("#message", "Clue:");
    await page.reload();
    await page.sees("#message", "Clue:");
    await page.keys(rest.join(""));
    await page.sees("#outcome", "with 1 clue");
    await page.click("#to-record");
    await page.sees("#calendar-streak", "1");
  },

  async "a free puzzle is dealt, played by tapping, and given up"(page) {
    await page.click("#to-free", "#new-puzzle", "dialog [value='6']", "#yes");
    await until("six letters", async () => /^\w{6} /.test(await page.textOf("#title")));
    await page.click("#move-tiles .tile", "#keyboard button");
    await page.sees("#move-tiles .typed[data-letter=q]");
    await page.click("#hint", "#keyboard .wide");
    await page.sees("#moves", "1");
    await page.click("#give-up", "#yes");
    await page.sees("#outcome", "It can be done");
  },

  async "a ladder with other moves is played from both ends"(page) {
    await page.run(() => void (location.hash = "start=cat&target=chart&moves=resize+rearrange"));
    await page.sees("#rule", "rearrange");
    await page.keys("act\n");
    await page.click("#switch-end");
    await page.keys("cart\ncat\n");
    await page.sees("#outcome", "3 moves for par 2");
  },

  async "the riddle is solved"(page) {
    await page.click("#to-hidden");
    await page.sees("#guess:focus");
    const riddle = new Riddle();
    riddle.begin(await Riddle.english(), await page.run(() => new Date().toLocaleDateString("sv")));
    riddle.giveUp();
    await page.keys(`${riddle.answer}\n`);
    await page.sees("#outcome", "You score 10 points");
  },

  async "the record is exported, and imported into an empty browser"(page) {
    await page.click("#to-record");
    // No driver reaches the system's file dialogs, so the file is taken from its link and handed to the field.
    await page.run(() => void (HTMLAnchorElement.prototype.click = function () { window.exported = this.href; }));
    await page.click("#export");
    const file = [...Buffer.from((await page.run(() => window.exported)).split(",")[1], "base64")];
    await page.run(() => ["calendar", "riddles"].forEach((series) => localStorage.removeItem(`lexicade.daily.${series}`)));
    await page.reload();
    await page.sees("#calendar-played", "0");
    await page.upload("#import", file);
    await page.sees("#message", "Word Morph now has 1 day. Riddles now has 1 day.");
    await page.reload();
    await page.sees("#riddles-streak", "1");
    await page.click("#to-hidden");
  },

  async "two friends play a match to its winner"(page) {
    await page.click("#to-friend");
    await page.sees("#hide-form");
    await page.click("#new-match", "dialog [value='1']", "#yes");
    for (const [phrase, word, guesses] of [["the elf was small", "eel", "elf\neel\n"], ["a gentle breeze", "agent", "agent\n"]]) {
      await page.sees("#phrase:focus");
      await page.keys(phrase);
      await page.click("#secret");
      await page.keys(`${word}\n`);
      await page.sees("#guess:focus");
      await page.keys(guesses);
      if (word === "eel") await page.click("#next-turn");
    }
    await page.sees("#outcome", "Player 1 wins, 11–9");
  },

  async "a page from the back/forward cache takes up what was played meanwhile"(page, server) {
    await page.goto(`${server.url}?first#start=cat&target=dog`);
    await page.sees("#title", "CAT");
    await page.keys("cot\n");
    await page.run(() => void (window.wasKept = true));
    await page.run(() => void setTimeout(() => location.assign(`?second${location.hash}`)));
    await until("the second page", () => page.run(() => !window.wasKept));
    await page.sees("#moves", "1");
    await page.keys("dot\n");
    await page.sees("#moves", "2");
    await page.run(() => void setTimeout(() => history.back()));
    await until("the first page", () => page.run(() => location.search === "?first"));
    await page.sees("#moves", "2");
    assert.equal(await page.run(() => window.wasKept), true);
  },

  async "the page opens with no server"(page, server) {
    await until("the service worker", () => page.run(() => Boolean(navigator.serviceWorker.controller)));
    server.stop();
    await page.reload();
    await page.sees("#title", "CAT");
    await page.keys("dog\n");
    await page.sees("#outcome", "Perfect");
  },
};

for (const [engine, launch] of Object.entries(ENGINES)) {
  test(engine, async (context) => {
    const server = await Server.start();
    context.after(() => server.stop());
    const page = player(await launch());
    context.after(() => page.close());
    await page.goto(server.url);
    for (const [name, journey] of Object.entries(JOURNEYS)) await context.test(name, () => journey(page, server));
  });
}
