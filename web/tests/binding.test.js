// What JavaScript adds to the core: types, text, errors and memory.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
import { build } from "esbuild";
import * as lexicade from "lexicade";

const { Computer, Console, HallOfFame, HiddenWord, LexicadeError, Morph, Words } = lexicade;
const words = await Words.english();
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const refuses = (cause, work) => assert.throws(work, (error) => error instanceof LexicadeError && error.cause === cause);
const tableOf = (list, ...options) =>
  execFileSync(process.env.LEXICADE ?? "../target/debug/lexicade", ["table", "build", "-", ...options], { input: list, stdio: "pipe" });

test("the package, the library and the header agree", () => {
  const header = read("../../include/lexicade.h");
  assert.equal(lexicade.VERSION, JSON.parse(read("../package.json")).version);
  assert.ok(header.includes(`#define LEXICADE_MAX_MOVES ${Morph.MAX_MOVES}\n`));
  const causes = [...header.matchAll(/#define LEXICADE_ERROR_(\w+) \d\d?\n/g)].map(([, name]) => name.toLowerCase());
  const untyped = causes.filter((cause) => !read("../src/generated/causes.ts").includes(`"${cause}"`));
  assert.deepEqual(untyped, ["scratch_too_small", "buffer_too_small"]);
});

test("each small table has the words and the puzzles of the whole", async () => {
  for (let length = 3; length <= 10; length++) {
    const part = await Words.english({ length });
    assert.equal(part.count(length), words.count(length));
    assert.deepEqual(part.puzzle(length, { seed: 7 }), words.puzzle(length, { seed: 7 }));
  }
  await assert.rejects(Words.english({ length: 11 }), { cause: "out_of_range" });
});

test("the bundled entry has the same names and files", async () => {
  const bundled = await import("lexicade/bundled");
  assert.deepEqual(Object.keys(bundled), Object.keys(lexicade));
  const parts = [5, 6, 7, 8, 9, 10].flatMap((length) => [{ length }, { length, clues: false }]);
  for (const part of [{}, ...parts]) {
    const [ours, theirs] = await Promise.all([Words.english(part), bundled.Words.english(part)]);
    assert.equal(Buffer.compare(ours.toBytes(), theirs.toBytes()), 0);
  }
  assert.equal(await bundled.Riddle.english(), read("../../core/data/riddles.txt"));
});

test("a bundle has no console and no riddle unless it uses them", async () => {
  const callsOf = async (names) => {
    const stdin = { contents: `export { ${names} } from "./src/index.ts"`, resolveDir: fileURLToPath(new URL("..", import.meta.url)) };
    const { outputFiles } = await build({ stdin, bundle: true, format: "esm", loader: { ".txt": "text" }, write: false });
    return ["console_init_with_games", "riddle_init"].filter((call) => outputFiles[0].text.includes(`"${call}"`)).length;
  };
  assert.deepEqual([await callsOf("Morph"), await callsOf("Console, Riddle")], [0, 2]);
});

test("a table opens from any view of bytes, and keeps its own copy", () => {
  const table = tableOf("été\nôté\nôta\n");
  const padded = new Uint8Array([0, ...table]);
  const french = Words.fromBytes(padded.subarray(1));
  padded.fill(0);
  assert.deepEqual([...french], ["été", "ôta", "ôté"]);
  assert.deepEqual(french.bestLadder("E\u0301TE\u0301", "o\u0302ta"), ["été", "ôté", "ôta"]);
  assert.equal(Words.fromBytes(french.toBytes().buffer).fingerprint, french.fingerprint);
  assert.deepEqual([french.alphabet, french.size, french.hasIndex], ["atéô", 3, true]);
  refuses("bad_table", () => Words.fromBytes(table.subarray(0, -1)));
  refuses("bad_table", () => Words.fromBytes(new Uint8Array()));
  refuses("out_of_range", () => french.get(3));
  const folded = Words.fromBytes(tableOf("été\n", "--fold-accents"));
  assert.deepEqual([folded.aliases.get("é"), folded.spell("ÉTÉ"), folded.spellPhrase("un été")], ["e", "ete", "un ete"]);
});

test("offsets slice the string that was given", () => {
  const phrase = "😀 e\u0301 the elf";
  const { start, end } = words.find(phrase).find(({ word }) => word === "eel");
  assert.equal(phrase.slice(start, end), "e el");
  const game = new HiddenWord();
  game.hide(phrase, "eel");
  game.giveUp();
  assert.equal(game.phrase.slice(...game.answerPlace), "e el");
});

test("text that C can't carry is refused, never cut or replaced", () => {
  refuses("bad_character", () => words.neighbors("cat\0s"));
  refuses("invalid_utf8", () => new HallOfFame().add("é\uD800", 1));
  refuses("too_long", () => words.neighbors("a".repeat(3_000_000)));
  assert.deepEqual(["cat\0s", "cat\uD800"].flatMap((word) => [words.contains(word), words.isPlayable(word)]), Array(4).fill(false));
});

test("seeds are numbers or bigints, and no number wraps", () => {
  assert.deepEqual(words.puzzle(4, { seed: 2 ** 40 }), words.puzzle(4, { seed: 2n ** 40n }));
  assert.notEqual(new Computer(words).seed, new Computer(words).seed);
  for (const seed of [-1, 0.5, NaN, 2 ** 53, -1n, 2n ** 64n]) refuses("out_of_range", () => words.puzzle(4, { seed }));
  for (const options of [{ par: 0 }, { difficulty: "brutal" }]) refuses("out_of_range", () => words.puzzle(4, options));
  refuses("out_of_range", () => words.puzzle(2 ** 32 + 4));
  refuses("out_of_range", () => new HallOfFame().add("JJ", 2 ** 31));
  for (const date of ["2027-02-30", new Date(NaN)]) refuses("bad_date", () => words.daily(date));
  assert.equal(words.daily(new Date(2027, 0, 31, 23, 59)).date, "2027-01-31");
});

test("a programmer's slip is a TypeError that names it", () => {
  const slips = [
    [() => words.contains(7), /string/],
    [() => words.puzzle(4, { seed: "7" }), /seed/],
    [() => words.puzzle(4, { dificulty: "hard" }), /dificulty/],
    [() => words.par("cat", "dog", "everyday"), /object/],
    [() => words.check("cat"), /array/],
    [() => new Words(), /english/],
    [() => new Morph(Promise.resolve(words)), /await/],
    [() => new Morph(words, { hintcost: 1 }), /hintcost/],
    [() => new Computer(words).hide(new Morph(words)), /HiddenWord/],
    [() => HiddenWord.fromBytes("save"), /Uint8Array/],
  ];
  for (const [slip, message] of slips) assert.throws(slip, { name: "TypeError", message });
});

test("ladders are listed across batches, and searches may interleave", () => {
  const far = [...words.distances("cares").keys()].reverse().find((word) => words.countLadders("cares", word) > 64n);
  const ladders = [];
  for (const ladder of words.ladders("cares", far)) ladders.push((words.par("cat", "dog"), ladder.join()));
  assert.equal(BigInt(new Set(ladders).size), words.countLadders("cares", far));
  assert.equal(words.ladders("cares", far, { skip: 64 }).next().value.join(), ladders[64]);
});

test("puzzles run out, and can be looked for without blocking", async () => {
  const small = Words.fromBytes(tableOf("cat\ncot\ncog\ndog\n"));
  assert.equal([...small.puzzles(3)].length, 1);
  refuses("no_puzzle", () => [...small.puzzles(3, { count: 2 })]);
  assert.deepEqual(await words.puzzleAsync(6, { seed: 1 }), words.puzzle(6, { seed: 1 }));
  await assert.rejects(words.puzzleAsync(5, { par: 90, signal: AbortSignal.timeout(1) }), { name: "TimeoutError" });
  assert.deepEqual(await words.dailyAsync("2027-01-01", 5), words.daily("2027-01-01", 5));
});

test("surveys can share the event loop with each other", async () => {
  const surveys = [[4, {}], [5, {}], [5, { pool: "everyday" }]];
  const figures = await Promise.all(surveys.map((survey) => words.statsAsync(...survey)));
  assert.deepEqual(figures, surveys.map((survey) => words.stats(...survey)));
  await assert.rejects(words.statsAsync(5, { signal: AbortSignal.abort() }), { name: "AbortError" });
  await assert.rejects(words.statsAsync(11), { cause: "out_of_range" });
});

test("copies are apart, and screens carry their marks", () => {
  const game = Morph.fromPuzzle({ start: "cat", target: "dog", par: 3 }, words, { baseScore: 50 });
  const copy = game.copy();
  game.play("cot");
  assert.deepEqual([game.score, copy.score, new Console(words, { morph: game }).morph.rules.baseScore], [49, 50, 50]);
  assert.equal(game.drawMarked().map(({ text }) => text).join(""), String(game));
  assert.deepEqual(game.drawMarked().filter(({ style }) => style === "changed_right"), [{ text: "O", style: "changed_right" }]);
  assert.ok(game.draw({ ansi: true }).includes("\x1b["));
});

test("a made-up par is not trusted", () => {
  const daily = { start: "cat", target: "dog", par: 99, date: "2027-01-31" };
  const game = Morph.fromPuzzle(daily, words);
  assert.deepEqual([game.par, game.date, game.isReplay], [3, daily.date, false]);
  const before = game.toBytes();
  refuses("no_ladder", () => game.beginPuzzle({ start: "sugar", target: "nymph", par: 5, date: "2027-02-01" }));
  assert.deepEqual(game.toBytes(), before);
  game.beginPuzzle(daily);
  assert.deepEqual([game.par, game.isReplay], [3, true]);
});

test("printing a match doesn't give its word away", () => {
  const game = new HiddenWord();
  game.hide("The elf was small", "eel");
  const printed = [inspect(game, { showHidden: true, getters: true }), JSON.stringify(game), String(game)];
  assert.doesNotMatch(printed.join(), /eel/i);
});

test("a long synchronous loop leaks nothing", () => {
  const table = words.toBytes();
  const game = new Morph(words);
  game.begin("cat", "dog");
  const before = process.memoryUsage.rss();
  // Unfreed, these would be 400 MB of tables, and scratch memory for every refusal.
  for (let turn = 0; turn < 200; turn++) assert.ok(Words.fromBytes(table).contains("cat"));
  for (let turn = 0; turn < 20_000; turn++) refuses("unknown_word", () => game.begin("xat", "dog"));
  assert.ok(process.memoryUsage.rss() - before < 200e6, `${process.memoryUsage.rss() - before} bytes more`);
  assert.equal(game.hint(), "cot");
});
