// The CPU time that the page's thread takes from a press of Hint to the drawn answer. Build the page first.
import { test } from "node:test";
import { go, press, visit, words } from "../tests/page/browser.js";

const KINDS = { resize: true, rearrange: true };

test("hints with both kinds of move", visit("", async (page, _, context) => {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  const times = [];
  for (const length of [3, 5, 7, 9]) {
    for (const { start, target } of words.puzzles(length, { ...KINDS, difficulty: "hard", seed: 1, count: 3 })) {
      await go(page, `start=${start}&target=${target}&moves=resize+rearrange`);
      // A poor first move leaves the familiar words, where hints have most to do.
      await page.keyboard.type(`${words.neighbors(start, KINDS).findLast((word) => words.tier(word) === "rare") ?? words.neighbors(start, KINDS)[0]}\n`);
      while (await page.isVisible("#hint")) {
        const before = await busy();
        await page.$eval("#hint", (button) => button.click());
        times.push((await busy()) - before);
        await press(page, "#move");
      }
    }
  }
  times.sort((a, b) => a - b);
  context.diagnostic(`${times.length} hints: median ${times[times.length >> 1].toFixed(0)} ms, worst ${times.at(-1).toFixed(0)} ms`);
}));
