// Sites that `lexicade site` makes, and the hosts that they are put on.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import { assertFits, clipboard, deal, enter, go, hide, ladderOf, movesOf, PHONE, press, ready, reload, shows, TODAY, visit } from "./browser.js";
import { SITE } from "./server.js";

const LEXICADE = join(process.env.CARGO_TARGET_DIR ?? join(SITE, "../../target"), "debug/lexicade");
const WITH_WORKER = { serviceWorkers: "allow", expectErrors: true };
const MARKUP = "<i>Tom & $&</i>";
const CALENDAR = `2026-12-22\tcat\tdog\n2026-12-23\tcat\tcoast\t2\t\tresize\n${TODAY}\tcold\twarm\t4\t${MARKUP}\n2026-12-28\thead\ttail\n`;

const home = mkdtempSync(join(tmpdir(), "lexicade-"));
after(() => rmSync(home, { recursive: true }));

/** Runs the command. Each of `files` is the text of an option's file. */
function assemble(files, options = [], folder = mkdtempSync(join(home, "site-"))) {
  for (const [option, text] of Object.entries(files)) writeFileSync(join(home, option), text);
  execFileSync(LEXICADE, ["site", SITE, "--output", folder, ...Object.keys(files).flatMap((option) => [`--${option}`, option]), ...options], { cwd: home, stdio: "pipe" });
  return folder;
}

/** A visit to the folder that `make` gives. The how-to has been seen. */
function visitSite(make, address, options, work) {
  const prepare = (_, server) => Object.assign(server, { folder: make(), ...options.host });
  return visit(address, { storage: { "lexicade /games/ welcomed": "yes", "lexicade.welcomed": "yes" }, prepare, ...options }, work);
}

const untilKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL === new URL("worker.js", location.href).href);
const keysOf = async (page) => (await page.locator("#keyboard div").allTextContents()).join(" ");
const club = () => assemble({ calendar: CALENDAR, riddles: `${TODAY}\tThe elf was small\teel\t${MARKUP}\n` }, ["--name", MARKUP, "--accent", "ff0", "--background", "#080"]);

test("a site has its name, colours and days, and its text stays text", visitSite(club, "", PHONE, async (page, server) => {
  assert.deepEqual([await page.title(), await page.textContent("h1"), await page.textContent("#theme"), await page.locator("i").count()], [MARKUP, MARKUP, MARKUP, 0]);
  assert.equal(JSON.parse(readFileSync(join(server.folder, "manifest.json"))).name, MARKUP);
  await enter(page, "cord", "card", "ward", "warm");
  await press(page, "#copy-result");
  await shows(page, "#message", "Copied");
  assert.ok((await clipboard(page)).startsWith(`${MARKUP}\n`));
  assert.equal(await page.locator("#countdown").count(), 0, "tomorrow has no puzzle");
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await page.waitForFunction((isDark) => {
      const [red, green] = getComputedStyle(document.body).backgroundColor.match(/\d+/g).map(Number);
      return green > red && green < 128 === isDark;
    }, colorScheme === "dark");
    assert.deepEqual((await page.evaluate(() => window.axe.run({ preload: false, runOnly: ["color-contrast"] }))).violations, []);
  }
  await assertFits(page);
  await go(page, "#riddle");
  await shows(page, "#riddle-clue", MARKUP);
  await go(page, "#archive");
  assert.deepEqual(await page.locator("tbody tr").evaluateAll((rows) => rows.map((row) => `${row.id.slice(-2)} ${row.querySelectorAll("a").length}`)), ["25 2", "23 1", "22 1"]);
  await go(page, "#daily=2026-12-23");
  await enter(page, "coat", "coast");
  await shows(page, "#outcome", "2 moves for par 2");
  for (const [date, advice] of [["2026-12-01", "they begin on 22 December"], ["2026-12-24", "the next is on 25 December"], ["2027-01-01", "past days are in the archive"]]) {
    await page.clock.setSystemTime(`${date}T12:00Z`);
    await go(page, `#daily=${date}`);
    await shows(page, "#notices", advice);
    await shows(page, "#kind", "Free play");
  }
}));

test("edits on the host reach a returning reader, who keeps the record and plays offline", visitSite(club, "#daily=2026-12-22", WITH_WORKER, async (page, server) => {
  const edit = (name, text) => writeFileSync(join(server.folder, name), text);
  await enter(page, "cot", "dot", "dog");
  await untilKept(page);
  edit("new days.txt", Buffer.from(`\uFEFF2026-12-21\tpig\tsty\r\n2026-12-22\tcat\tdog\r\n${TODAY}\tlead\tgold\r\n`, "utf16le"));
  edit("site.json", '\uFEFF{"name": "Renamed", "calendar": "new days.txt"}');
  await page.goto(server.url);
  await shows(page, "#title", "LEAD to GOLD");
  assert.equal(await page.title(), "Renamed");
  // A packed calendar states an id of its own.
  writeFileSync(join(home, "packed"), `2026-12-20\tape\tman\n${TODAY}\tfool\tsage\n`);
  execFileSync(LEXICADE, ["calendar", "--file", "packed", "--output", join(server.folder, "new days.txt")], { cwd: home });
  await reload(page);
  await shows(page, "#title", "FOOL to SAGE");
  server.intercepted = "new days.txt";
  await reload(page);
  server.stop();
  await reload(page);
  await shows(page, "#title", "FOOL to SAGE");
  await go(page, "#riddle");
  await shows(page, "#riddle-clue", MARKUP);
  await go(page, "#record");
  await shows(page, "#calendar-won", "1");
}));

test("a broken file is named with its fault, and mending it is enough", visitSite(club, "", WITH_WORKER, async (page, server) => {
  await untilKept(page);
  const faults = [
    ["site.json", '{"name": "Club",}', "site.json can’t be used: it is not JSON"],
    ["site.json", '{"colour": "red"}', '"colour" is not a setting'],
    ["site.json", '{"calendar": "gone.txt"}', "this site has no file gone.txt"],
    ["site.json", '{"table": "riddles.txt"}', "riddles.txt can’t be used"],
    ["site.json", Buffer.from('{"name": "Café"}', "latin1"), "save it as UTF-8"],
    ["calendar.txt", `${CALENDAR}1/1/2027\tcat\tdog`, "calendar.txt can’t be used: line 5"],
  ];
  for (const [name, text, message] of faults) {
    const [path, sound] = [join(server.folder, name), readFileSync(join(server.folder, name))];
    writeFileSync(path, text);
    await page.reload();
    await shows(page, ".failed", message);
    writeFileSync(path, sound);
  }
  await press(page, "#retry");
  await shows(page, "#title", "COLD to WARM");
}));

test("a host may add a line to the HTML, and drop its extension", visitSite(() => SITE, "", { ...WITH_WORKER, host: { addedLine: "<!-- counted -->", dropsExtensions: true } }, async (page, server) => {
  await untilKept(page);
  await page.goto(`${server.url}sheet`);
  await page.locator("#make:enabled").waitFor();
  server.stop();
  for (const name of ["sheet", "sheet.html"]) {
    await page.goto(server.url + name);
    await page.locator("#make:enabled").waitFor();
  }
  await page.goto(server.url);
  await shows(page, "#kind", "No. 26");
}));

function twoSitesInTheStandardPage() {
  const folder = mkdtempSync(join(home, "host-"));
  cpSync(SITE, folder, { recursive: true });
  for (const name of ["a", "b"]) assemble({}, ["--name", name], join(folder, name));
  return folder;
}

test("sites on one host keep their own rounds and caches", visitSite(twoSitesInTheStandardPage, "", WITH_WORKER, async (page, server) => {
  const open = (folder) => page.goto(server.url + folder).then(() => ready(page));
  for (const [moves, folder] of ["", "a/", "b/"].entries()) {
    // The first is open already, and a load that overlaps its worker's start would escape it.
    if (folder) await open(folder).then(() => press(page, "#play"));
    await enter(page, ...movesOf(TODAY).slice(0, moves + 1));
    await untilKept(page);
    assert.equal(await page.textContent("#notices"), "");
  }
  server.stop();
  for (const [moves, folder] of ["", "a/", "b/"].entries()) {
    await open(folder);
    assert.deepEqual([await page.title(), await page.textContent("#moves")], [folder[0] ?? "Lexicade", String(moves + 1)]);
  }
}));

const turkish = () => assemble({ words: "kır\nkir\nkar\nkaz\nkız\nsiz\nsır\nşiş\n", calendar: `${TODAY}\tkar\tsır\n` }, ["--language", "tr"]);

test("a Turkish site keeps its two I's apart, and offers only what it has", visitSite(turkish, "", PHONE, async (page) => {
  assert.equal(await keysOf(page), "RI ASKŞİ EnterZDelete");
  await enter(page, "KİR", "KIR");
  assert.deepEqual(await page.locator("#ladder .tiles").allTextContents(), ["KAR", "KİR", "KIR"]);
  await go(page, "#riddle");
  await shows(page, "#notices", "This site has no riddles");
  assert.deepEqual(await page.locator("#hidden .tabs a").allTextContents(), ["Friend"]);
  await hide(page, "Ak Irmak", "kır");
  await enter(page, "KIR");
  await shows(page, "#outcome", "found KIR");
}));

const hebrew = () => assemble({ words: "ים\nעם\nעד\nיד\n", calendar: `${TODAY}\tיד\tעם\n` }, ["--language", "he"]);

test("a Hebrew site reads from the right, with final forms", visitSite(hebrew, "", PHONE, async (page) => {
  for (const key of ["י", "מ", "Enter"]) await page.locator("#keyboard button", { hasText: key }).tap();
  assert.deepEqual(await ladderOf(page), ["יד", "ים"]);
  const [first, second] = await page.locator("#goal .tile").evaluateAll((tiles) => tiles.map((tile) => tile.getBoundingClientRect().x));
  assert.ok(first > second);
}));

const gothic = () => assemble({ words: "𐌰𐌱𐌲\n𐌰𐌳𐌲\n𐌰𐌳𐌴\n", calendar: `${TODAY}\t𐌰𐌱𐌲\t𐌰𐌳𐌴\n` });

test("a site can have letters beyond 16 bits, and too few words to deal from", visitSite(gothic, "", PHONE, async (page) => {
  await page.tap("#move-tiles .tile >> nth=1");
  for (const key of ["𐌳", "Enter"]) await page.locator("#keyboard button", { hasText: key }).tap();
  assert.deepEqual([await ladderOf(page), await page.locator("#ladder .rung:last-child .right").count()], [["𐌰𐌱𐌲", "𐌰𐌳𐌲"], 2]);
  await go(page, "#free");
  await shows(page, "#notices", "too few words");
}));

const DRAWN = "cat cot cog dog dot hat hot hog log lot let bet bat bad bed house".split(" ");
const drawn = (list, folder) => assemble({ words: list.join("\n") }, [], folder);

test("a site with no calendar draws each day's puzzle, and its record outlives a change of words", visitSite(() => drawn(DRAWN), "", {}, async (page, server) => {
  const [start] = await ladderOf(page);
  await press(page, "#give-up", "#yes");
  await deal(page, 5, "hard");
  await shows(page, "#notices", "no new hard puzzle of 5 letters");
  drawn(DRAWN.filter((word) => word !== start), server.folder);
  await reload(page);
  await shows(page, "#outcome", "It can be done");
  await go(page, "#record");
  assert.deepEqual([await page.textContent("#calendar-played"), await page.locator("#riddles").count()], ["1", 0]);
}));
