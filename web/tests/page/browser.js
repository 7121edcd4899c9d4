// Serves the page as `npm start` does, and opens it in headless Chromium.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

export async function launch() {
  const script = fileURLToPath(new URL("../../scripts/serve.js", import.meta.url));
  const server = spawn(process.execPath, [script, "0"], { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => server.kill());
  const [origin] = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+\//);
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });

  /** Every visit fails on an error, a breach of the page's policy or a request to another host. */
  async function visit(work, { address = "", now = "2027-01-01T12:00Z", expectErrors = false, ...options } = {}) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ timezoneId: "UTC", permissions, ...options });
    const [requests, errors] = [[], []];
    context.setDefaultTimeout(15_000);
    context.on("request", (request) => requests.push(request.url()));
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("console", (line) => line.type() === "error" && !expectErrors && errors.push(line.text()));
    try {
      await context.clock.install({ time: new Date(now) });
      const page = await context.newPage();
      await page.goto(origin + address);
      await ready(page);
      await work(page, requests);
      assert.deepEqual(errors, []);
      assert.deepEqual(requests.filter((url) => !url.startsWith(origin)), []);
    } finally {
      await context.close();
    }
  }

  async function close() {
    await browser.close();
    server.kill();
  }

  return { origin, visit, close };
}

export function ready(page) {
  return page.locator("main:visible").waitFor();
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

/** Waits until an element is on the screen with this text in it. */
export function shows(page, selector, text) {
  return page.locator(selector, { hasText: text }).waitFor();
}

export async function enter(page, ...words) {
  for (const word of words) {
    await page.keyboard.type(word);
    await page.keyboard.press("Enter");
  }
}

export async function tabTo(page, selector) {
  for (let presses = 0; presses < 40; presses++) {
    if (await page.evaluate((selector) => document.activeElement.matches(selector), selector)) return;
    await page.keyboard.press("Tab");
  }
  assert.fail(`Tab never reaches ${selector}`);
}

/** Works a control with the keyboard alone. */
export async function press(page, selector) {
  await tabTo(page, selector);
  await page.keyboard.press("Enter");
}

export async function ladderOf(page, list = "#ladder") {
  return (await page.locator(`${list} .tiles`).allTextContents()).map((word) => word.toLowerCase());
}

/** Nothing makes the page scroll sideways, and nothing is cut off at a side of the board. */
export async function assertFits(page) {
  const { width } = page.viewportSize();
  const overflows = await page.evaluate((width) => {
    const board = document.getElementById("board");
    return [document.documentElement.scrollWidth - width, board.scrollWidth - board.clientWidth];
  }, width);
  assert.deepEqual(overflows, [0, 0]);
}
