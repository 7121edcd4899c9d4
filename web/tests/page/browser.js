// Opens the page in headless Chromium, and works it as a player does.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { Calendar, Daily, HiddenWord, Words } from "lexicade";
import { chromium } from "playwright-core";
import { Server } from "./server.js";

export const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
export const TODAY = "2026-12-25";
export const words = await Words.english();
export const calendar = await Calendar.english();

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

/**
 * A test that is a visit to an address. It fails on an error, a breach of the page's policy or a request to another host.
 * The visitor has seen the how-to and has no service worker, unless the options say otherwise.
 */
export function visit(address, options, work) {
  if (!work) return visit(address, {}, options);
  const { now = `${TODAY}T12:00Z`, storage = { "lexicade.welcomed": "yes" }, expectErrors = false, prepare, isBroken, ...rest } = options;
  return async (test) => {
    const [server, errors] = [await Server.start(), []];
    const origins = [{ origin: new URL(server.url).origin, localStorage: Object.entries(storage).map(([name, value]) => ({ name, value })) }];
    const usual = { timezoneId: "UTC", permissions: ["clipboard-read", "clipboard-write"], serviceWorkers: "block", reducedMotion: "reduce" };
    const context = await browser.newContext({ ...usual, storageState: { cookies: [], origins }, ...rest });
    context.setDefaultTimeout(Number(process.env.TIMEOUT ?? 60_000));
    context.on("request", (request) => request.url().startsWith(server.url) || errors.push(request.url()));
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("console", (line) => line.type() === "error" && !expectErrors && errors.push(line.text()));
    try {
      await context.clock.install({ time: new Date(now) });
      await prepare?.(context, server);
      const page = await context.newPage();
      await page.goto(server.url + address);
      if (!isBroken) await ready(page);
      await work(page, server, test);
      assert.deepEqual(errors, []);
    } finally {
      await context.close();
      server.stop();
    }
  };
}

export function ready(page) {
  return page.locator(".screen:not([inert])").waitFor();
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

/** Changes the address, as following a link does, and waits for its screen. */
export async function go(page, address) {
  const change = (address) => new Promise((done) => [addEventListener("hashchange", () => done(), { once: true }), (location.hash = address)]);
  await page.evaluate(change, address);
  await ready(page);
}

/** Waits until an element is on the screen with this text in it. */
export async function shows(page, selector, text) {
  try {
    await page.locator(selector, { hasText: text }).first().waitFor();
  } catch {
    assert.fail(`${selector} never showed ${text}, but ${JSON.stringify(await page.locator(selector).allTextContents())}`);
  }
}

export async function enter(page, ...words) {
  for (const word of words) {
    await page.keyboard.type(word);
    await page.keyboard.press("Enter");
  }
}

/** Works each control with the keyboard alone. */
export async function press(page, ...selectors) {
  for (const selector of selectors) {
    await page.locator(`${selector}:not([inert] *)`).press("Enter");
  }
}

export async function hide(page, phrase, word) {
  await page.fill("#phrase", phrase);
  await page.fill("#secret", word);
  await press(page, "#secret");
}

export async function deal(page, length, difficulty, ...kinds) {
  await press(page, "#new-puzzle");
  for (const kind of kinds) await page.locator(`dialog [name="${kind}"]`).press("Space");
  for (const value of [length, difficulty]) await page.locator(`dialog [value="${value}"]`).press("Space");
  await press(page, "#yes");
}

export async function ladderOf(page, list = "#ladder") {
  return (await page.locator(`${list} .tiles`).allTextContents()).map((word) => word.toLowerCase());
}

export const titleOf = ({ start, target }) => `${start.toUpperCase()} to ${target.toUpperCase()}`;
export const stored = (page, name) => page.evaluate((name) => localStorage.getItem(`lexicade.${name}`), name);
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** The moves that solve a day's puzzle in par. */
export function movesOf(date) {
  const { start, target } = calendar.puzzle(words, date);
  return words.familiarLadder(start, target).slice(1);
}

/** The game of a player who won these days on time. */
export function dailyOf(...dates) {
  const daily = new Daily("calendar");
  for (const date of dates) {
    daily.open(calendar, words, date);
    for (const word of movesOf(date)) daily.play(word, date);
  }
  return daily;
}

export async function computersWord(page) {
  const match = HiddenWord.fromBytes(Buffer.from(await stored(page, "hidden.computer"), "base64"));
  match.giveUp();
  return match.answer;
}

/** Each is wholly in the window, and not scrolled out of the board. */
export async function assertInSight(page, ...selectors) {
  const unseen = await page.evaluate((selectors) => {
    const isInside = (box, frame) => box.height > 0 && box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1 && box.left >= frame.left - 1 && box.right <= frame.right + 1;
    const frames = (element) => [new DOMRect(0, 0, innerWidth, innerHeight), element.closest("#board")?.getBoundingClientRect()].filter(Boolean);
    const isSeen = (element) => element && frames(element).every((frame) => isInside(element.getBoundingClientRect(), frame));
    return selectors.filter((selector) => !isSeen(document.querySelector(selector)));
  }, selectors);
  assert.deepEqual(unseen, []);
}

/** Nothing makes the page scroll sideways, and nothing is cut off at a side of the board or a dialog. */
export async function assertFits(page) {
  const overflowing = await page.evaluate((width) => {
    const boxes = [...document.querySelectorAll("#board, dialog, header")].filter((box) => box.scrollWidth > box.clientWidth + 1);
    return [...boxes.map((box) => box.id || box.tagName), ...(document.documentElement.scrollWidth > width ? ["page"] : [])];
  }, page.viewportSize().width);
  assert.deepEqual(overflowing, []);
}
