// What the page shows of its storage, apart from its wording.
import { readFileSync } from "node:fs";
import { go } from "./browser.js";

export const pinned = (version) => JSON.parse(readFileSync(new URL(`../../../tests/pinned/page-${version}.json`, import.meta.url)));

const PARTS = {
  title: "#title",
  ladder: "#ladder .tiles",
  figures: "#moves, #score",
  phrase: "#shown-phrase",
  answer: "#blanks button",
  misses: "#misses s",
  scores: ".players strong",
  typed: "#guess, #phrase, #secret",
  record: "#calendar dd, #riddles dd, #total",
};
const IN_ANY_CASE = ["answer", "misses"];
/** Only their numbers are read. */
const SENTENCES = { stake: "#stake", round: "#round" };

export async function seenAt(page, address) {
  await go(page, address);
  const textsOf = (selector) => page.locator(selector).evaluateAll((all) => all.map((one) => one.value || one.textContent));
  const seen = [];
  for (const [name, selector] of Object.entries(PARTS)) seen.push([name, await textsOf(selector)]);
  for (const [name, selector] of Object.entries(SENTENCES)) seen.push([name, (await textsOf(selector)).join().match(/\d+/g) ?? []]);
  const textOf = (name, texts) => (IN_ANY_CASE.includes(name) ? texts.join(" ").toLowerCase() : texts.join(" "));
  return Object.fromEntries(seen.filter(([, texts]) => texts.length > 0).map(([name, texts]) => [name, textOf(name, texts)]));
}
