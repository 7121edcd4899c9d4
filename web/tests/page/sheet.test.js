// The form that makes a teacher's sheet.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { assertFits, PHONE, press, shows, visit } from "./browser.js";
import { SITE } from "./server.js";

const LEXICADE = process.env.LEXICADE ?? join(SITE, "../../target/debug/lexicade");
const LIST = "ship chat Duck cat light better walking ugly because information freind don't shit dank poo a berry marry Friend friendship".split(" ").concat("ice cream");
const onForm = (options, work) => visit("sheet.html", { isBroken: true, ...options }, work);

async function make(page, words, remark) {
  await page.locator("#make:enabled").waitFor();
  await page.fill("#words", words);
  await press(page, "#make");
  await shows(page, "#remarks", remark);
}

function outline(sheet) {
  return [...sheet.querySelectorAll("*")].map((it) => `${it.tagName}.${it.className} ${it.textContent.replace(/\s+/g, " ").trim()}`);
}

test("the form makes the sheet that the command does", onForm({}, async (page) => {
  await page.fill("#title", "Week <3> & more");
  for (const box of ["#clues", "#bank"]) await page.check(box);
  await make(page, LIST.join("\n"), `for ${LIST.length} words`);
  const [, seed] = (await page.textContent(".origin")).match(/Seed (\d+)/);
  const options = ["--vocabulary", "children", "--seed", seed, "--format", "html", "--clues", "--word-bank", "--title", "Week <3> & more"];
  const { stdout, stderr } = spawnSync(LEXICADE, ["puzzle", "--ends", "-", ...options], { input: LIST.join("\n"), encoding: "utf8" });
  const printed = await page.context().newPage();
  await printed.setContent(stdout);
  assert.deepEqual(await page.locator(".sheet").evaluate(outline), await printed.locator(".sheet").evaluate(outline));
  assert.deepEqual(await page.locator("#remarks p").allTextContents(), stderr.trim().replaceAll("lexicade: ", "").split("\n"));
}));

test("pasted words may have any usual shape, and stay text", onForm({}, async (page) => {
  const starts = async () => (await page.locator(".key li").allTextContents()).map((line) => line.split(" ")[0]).join(" ");
  const shapes = ["Ship, cat; HEN cat", "Week 3 spellings\n\n1. ship\n2) cat\n• hen\n", "Phonics: week 6\nship\ncat\nhen", "ship\tIt sails on the sea\ncat\tIt is a pet\nhen", "Week 3: ship,\tcat, hen", "Words:\r\nship: a big boat\r\ncat - a pet\r\nhen (a bird)", '["ship","cat","hen"]'];
  for (const text of shapes) {
    await make(page, " 12 ", "some words first");
    await make(page, text, "3 ladders for 3 words");
    assert.equal(await starts(), "SHIP CAT HEN", text);
  }
  await make(page, "a<img>b\u202E\u0007", "0 ladders for 1 word");
  await shows(page, ".exercises", "a<img>b.");
  assert.equal(await page.locator("main img").count(), 0);
  await make(page, Array.from({ length: 201 }, (_, at) => `a${at}a`).join(" "), "up to 200 words");
  assert.equal(await page.isVisible("#print"), false);
}));

test("printing gives the sheet as the form now has it, with the key on a page of its own", onForm({ colorScheme: "dark" }, async (page) => {
  await make(page, "ship cat hen", "3 ladders");
  await page.evaluate(() => (window.print = () => (document.body.dataset.printed = document.querySelectorAll(".key li").length)));
  await page.fill("#words", "ship cat");
  await press(page, "#print");
  await page.locator("body[data-printed='2']").waitFor();
  const origin = await page.textContent(".origin");
  await press(page, "#shuffle");
  await page.locator(".origin", { hasNotText: origin }).waitFor();
  for (const format of ["A4", "Letter"]) assert.match((await page.pdf({ format })).toString("latin1"), /\/Count 2\b/);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual([await page.isVisible("form"), await page.isVisible("#sheet")], [false, true]);
}));

for (const [name, options] of Object.entries({ "a small phone, light": PHONE, "a desktop, dark": { colorScheme: "dark" } })) {
  test(`the form and its sheet fit, and pass axe-core, on ${name}`, onForm(options, async (page) => {
    await page.check("#clues");
    await make(page, LIST.join(" "), "ladders for");
    await assertFits(page);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false, rules: { "target-size": { enabled: true } } }));
    assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), []);
  }));
}

test("the game links to the form, which works with no server though it was never opened", visit("", { serviceWorkers: "allow", expectErrors: true, prepare: (_, server) => server.refused.add("english-2-5-clues.lxt") }, async (page, server) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  server.stop();
  await press(page, "#help", "#to-sheet");
  await make(page, "ship cat ugly", "2 ladders for 3 words");
  await shows(page, "#remarks", "The clues could not be loaded");
}));

test("words that fail to load can be asked for again", onForm({ expectErrors: true }, async (page, server) => {
  server.refused.add("english-2-7.lxt").add("english-2-7-clues.lxt");
  await make(page, "ship", "could not be loaded");
  server.refused.clear();
  await make(page, "ship", "1 ladder for 1 word");
}));
