// The form that makes a teacher's sheet, and the command's book as a browser prints it.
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

async function takes(page, words) {
  const ticked = () => [...document.querySelectorAll("#taken :checked")].map((box) => box.value).join(" ");
  for (let tries = 0; tries < 300 && (await page.evaluate(ticked)) !== words; tries++) await new Promise((done) => setTimeout(done, 50));
  assert.equal(await page.evaluate(ticked), words);
}

function outline(sheet) {
  return [...sheet.querySelectorAll("*")].map((it) => `${it.tagName}.${it.className} ${it.textContent.replace(/\s+/g, " ").trim()}`);
}

test("the form makes the sheet that the command does", onForm({}, async (page) => {
  await page.fill("#title", "Week <3> & more");
  for (const box of ["#clues", "#bank", "#instructions", "#lower"]) await page.check(box);
  await make(page, LIST.join("\n"), `for ${LIST.length} words`);
  const [, seed] = (await page.textContent(".origin")).match(/Seed (\d+)/);
  const options = ["--vocabulary", "children", "--seed", seed, "--format", "html", "--clues", "--word-bank", "--instructions", "--lower-case", "--title", "Week <3> & more"];
  const { stdout, stderr } = spawnSync(LEXICADE, ["puzzle", "--ends", "-", ...options], { input: LIST.join("\n"), encoding: "utf8" });
  const printed = await page.context().newPage();
  await printed.setContent(stdout);
  assert.deepEqual(await page.locator(".sheet").evaluate(outline), await printed.locator(".sheet").evaluate(outline));
  assert.deepEqual(await page.locator("#remarks p").allTextContents(), stderr.trim().replaceAll("lexicade: ", "").split("\n"));
}));

test("a paste shows its words, its title and what was left out, before any sheet is made", onForm({}, async (page) => {
  await page.locator("#make:enabled").waitFor();
  await page.fill("#words", "Year 3 Week 2\n(1) ship\n(2) cat (a pet)\n(3) Cat\n(4) hen\nTest on Friday");
  await takes(page, "ship cat hen");
  assert.equal(await page.inputValue("#title"), "Year 3 Week 2");
  await shows(page, "#left-out", "Test on Friday");
  assert.equal(await page.isVisible("#sheet"), false);
  await page.uncheck("#taken [value=cat]");
  await page.fill("#more", "duck");
  await page.press("#more", "Enter");
  await page.fill("#title", "Ours");
  await page.fill("#words", "Week 9: ship, cat, pig");
  await takes(page, "ship pig duck");
  await press(page, "#make");
  await shows(page, "#remarks", "3 ladders for 3 words");
  await shows(page, ".sheet h1", "Ours");
}));

test("a file is read, and a doubt is put as a choice", onForm({}, async (page) => {
  const choose = (name) => page.setInputFiles("#file", join(SITE, "../../files/tests/lists", name));
  await page.locator("#make:enabled").waitFor();
  await choose("workbook.xlsx");
  await takes(page, "cat cot ice cream dog horse");
  assert.equal(await page.inputValue("#title"), "Pets of class 3");
  for (const [name, button, words] of [["two-languages.csv", "German", "Katze Hund"], ["two-sheets.xlsx", "Zoo", "lion yak"], ["windows-1252.txt", "Western", "cat café"]]) {
    await choose(name);
    await page.locator("#left-out button", { hasText: button }).click();
    await takes(page, words);
  }
  await choose("not-a-list.pdf");
  await shows(page, "#left-out", "This is a PDF");
  await page.fill("#words", Array.from({ length: 201 }, (_, at) => `a${"b".repeat(at % 15)}${"c".repeat(at / 15)}`).join("\n"));
  await shows(page, "#left-out", "up to 200 words");
}));

test("the address gives the same sheet again, and its words stay text", onForm({}, async (page) => {
  await page.uncheck("#key");
  await make(page, "Week 4: ship, light, night, ice cream", "for 4 words");
  const [sheet, address] = [await page.locator(".sheet").evaluate(outline), page.url()];
  await page.reload();
  await shows(page, "#remarks", "for 4 words");
  assert.deepEqual([await page.locator(".sheet").evaluate(outline), page.url()], [sheet, address]);
  assert.equal(await page.locator(".key").count(), 0);
  await page.goto(address.replace(/#.*/, "#words=a<img>b&seed=1&vocabulary=none&title=<img>"));
  await shows(page, ".exercises", "a<img>b.");
  assert.equal(await page.locator("main img").count(), 0);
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

test("each page of a book prints as one, on A4 and on Letter", onForm({}, async (page) => {
  const run = (command, input) => spawnSync(LEXICADE, command.split(" "), { input, encoding: "utf8" }).stdout;
  const commands = ["calendar --from 2026-11-30 --to 2026-12-29", "puzzle --seed 1 --count 16 --length 7 --resize", "riddles --from 2026-11-30 --to 2026-12-13 --solution"];
  const puzzles = commands.map((command) => `# ${command}\n${run(command)}`).join("");
  const printed = await page.context().newPage();
  for (const command of ["book -", "book - --clues", "book - --shuffle-clues"]) {
    await printed.setContent(run(command, puzzles));
    assert.equal(await printed.locator("article").count(), 60);
    const pages = await printed.locator(".page").count();
    for (const format of ["A4", "Letter"]) assert.equal((await printed.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length, pages);
  }
}));

for (const [name, options] of Object.entries({ "a small phone, light": PHONE, "a desktop, dark": { colorScheme: "dark" } })) {
  test(`the form and its sheet fit, and pass axe-core, on ${name}`, onForm(options, async (page) => {
    await page.check("#clues");
    await make(page, LIST.join(", "), "ladders for");
    await assertFits(page);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false, rules: { "target-size": { enabled: true } } }));
    assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), []);
  }));
}

test("the game links to the form, which is loaded only when it is opened and then works with no server", visit("", { serviceWorkers: "allow", expectErrors: true, prepare: (_, server) => server.refused.add("english-2-all-clues.lxt") }, async (page, server) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const kept = await page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url).join());
  assert.ok(kept.includes("/lexicade.wasm") && !kept.includes("/sheet."), kept);
  await press(page, "#to-sheet");
  await page.locator("#make:enabled").waitFor();
  server.stop();
  await page.reload();
  await make(page, "ship cat because", "2 ladders for 3 words");
  await shows(page, "#remarks", "The clues could not be loaded");
}));

test("words that fail to load can be asked for again", onForm({ expectErrors: true }, async (page, server) => {
  server.refused.add("english-2-all.lxt").add("english-2-all-clues.lxt");
  await make(page, "ship", "could not be loaded");
  server.refused.clear();
  await make(page, "ship", "1 ladder for 1 word");
}));
