// What JavaScript adds to the calendar, the riddles, records and saved consoles.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inspect } from "node:util";
import { Calendar, Console, Daily, HiddenWord, Morph, PlayerRecord, Riddle, today, Words } from "lexicade";

const [words, short] = await Promise.all([Words.english(), Words.english({ length: 5, clues: false })]);
const [calendar, riddles] = await Promise.all([Calendar.english(), Riddle.english()]);
const refuses = (cause, work) => assert.throws(work, { name: "LexicadeError", cause });

function win(date, record, dictionary) {
  const puzzle = calendar.puzzle(dictionary, date);
  const game = Morph.fromPuzzle(puzzle, dictionary);
  game.keepRecord(record, date);
  for (const word of dictionary.bestLadder(puzzle.start, puzzle.target).slice(1)) game.play(word);
  game.keepRecord(record, date);
  return game;
}

test("a calendar's puzzle is plain data, and its round has its number", () => {
  const puzzle = calendar.puzzle(short, Calendar.FIRST_DAY);
  assert.deepEqual(puzzle, { start: "wind", target: "mill", par: 3, date: "2026-11-30", number: 1, title: "Two words, four sails" });
  assert.equal(Morph.fromPuzzle(JSON.parse(JSON.stringify(puzzle)), short).number, 1);
  assert.equal(calendar.title(new Date(2026, 11, 25, 23, 59)), "Top of the tree");
  const daily = short.daily("2027-01-01");
  assert.deepEqual([Object.keys(daily), Morph.fromPuzzle(daily, short).number], [["start", "target", "par", "date"], null]);
});

test("a calendar and riddles can be one's own", () => {
  const own = new Calendar("2026-11-30\tcat\tdog\t3\tPets\n2026-12-01\tcold\twarm\t4\n");
  assert.deepEqual([own.puzzle(short, "2026-11-30").target, own.title("2026-11-30"), own.title("2026-12-01")], ["dog", "Pets", null]);
  refuses("no_such_day", () => own.puzzle(short, "2026-12-02"));
  const riddle = new Riddle();
  riddle.begin("😀 Un cafe\u0301 tard\tfe\u0301t\tno word", Calendar.FIRST_DAY);
  assert.equal(riddle.guess("FE\u0301T"), "found");
  assert.equal(riddle.phrase.slice(...riddle.answerPlace), "fé t");
});

test("a day may have other moves", () => {
  const [date, daily] = ["2026-11-30", new Daily("calendar")];
  const own = new Calendar(`${date}\tcat\tcoast\t\t\tresize`);
  assert.deepEqual([own.puzzle(short, date).par, own.puzzle(short, date).resize], [2, true]);
  daily.open(own, short, date);
  refuses("not_one_edit", () => daily.play("act", date));
  assert.deepEqual([daily.play(daily.hint(date), date), daily.play("coast", date)], ["playing", "won"]);
});

test("days are those of their dates, and a bad line is named", () => {
  const own = new Calendar("2025-03-01\tcat\tdog\n2025-03-08\tcold\twarm");
  assert.equal(own.puzzle(short, "2025-03-08").number, 2);
  const bad = "The elf\teel\ta fish\nThe elf\tcat\ta pet";
  for (const work of [() => new Calendar("#\n1\tcat\tdog"), () => new Riddle().begin(bad, Calendar.FIRST_DAY), () => new Console(words, { riddles: bad })]) {
    assert.throws(work, { cause: "bad_calendar", message: /^line 2: / });
  }
});

test("a day that is not given is today", (context) => {
  context.mock.timers.enable({ apis: ["Date"], now: new Date(2026, 11, 25, 23, 59) });
  const [riddle, record] = [new Riddle(), new PlayerRecord("riddles", words)];
  riddle.begin(riddles);
  riddle.guess("carol");
  riddle.keepRecord(record);
  assert.deepEqual([riddle.date, calendar.puzzle(short).date, calendar.title()], [today(), "2026-12-25", "Top of the tree"]);
  assert.deepEqual([record.day(), record.totals().streak], [{ overPar: 0, isOnTime: true }, 1]);
});

test("the calendar and the riddles are not in the module or its WebAssembly", () => {
  const texts = ["Two words, four sails", "Is that car older than you are?"];
  const holds = (name) => texts.filter((text) => readFileSync(new URL(`../dist/${name}`, import.meta.url)).includes(text)).length;
  assert.deepEqual(["calendar.txt", "riddles.txt", "index.js", "lexicade.wasm"].map(holds), [1, 1, 0, 0]);
});

test("a record kept with a small table merges with one kept with all the words", () => {
  const [phone, terminal] = [new PlayerRecord("calendar"), new PlayerRecord("calendar", words)];
  win("2026-11-30", phone, short);
  win("2026-12-01", terminal, words);
  const before = terminal.copy();
  terminal.merge(PlayerRecord.fromBytes(phone.toBytes()));
  terminal.merge(terminal);
  assert.deepEqual(terminal.totals("2026-12-01"), { played: 2, won: 2, streak: 2, bestStreak: 2, overPar: [2, 0, 0, 0, 0] });
  assert.deepEqual([before.day("2026-11-30"), terminal.series, terminal.fingerprint], [null, "calendar", words.fingerprint]);
  assert.deepEqual([win("2026-11-30", terminal, words).total, win("2026-11-30", before, words).total], [0, 17]);
  terminal.merge(new PlayerRecord("calendar", short));
});

test("two tabs share a daily game through its save, on any table of the words", () => {
  const [one, other, today] = [new Daily("calendar"), new Daily("calendar"), "2026-11-30"];
  one.open(calendar, short, today);
  one.play("mind", today);
  assert.deepEqual([one.unsaved, one.unfinished], [true, [today]]);
  other.merge(one.toBytes());
  other.open(calendar, words, today);
  assert.deepEqual([one.unsaved, other.morph.ladder, other.hint(today)], [false, ["wind", "mind"], "mild"]);
  assert.deepEqual(["mild", "mill"].map((word) => other.play(word, today)), ["playing", "won"]);
  one.merge(other.toBytes());
  assert.deepEqual([one.morph.status, one.morph.total, one.day(today)], ["won", 15, { overPar: 1, isOnTime: true }]);
  assert.equal(PlayerRecord.fromBytes(one.exportRecord()).totals(today).streak, 1);
  assert.throws(() => Daily.fromBytes(one.toBytes()).morph, /needs its words/);
  refuses("other_record", () => one.openRiddle(riddles, today));
});

test("a round is not entered in a record of other words", () => {
  const own = Words.fromBytes(readFileSync(new URL("../../tests/pinned/table-1.lxt", import.meta.url)));
  const game = Morph.fromPuzzle(short.daily("2027-01-01"), short);
  const [theirs, builtIn] = [new PlayerRecord("daily", own), new PlayerRecord("daily")];
  refuses("other_record", () => game.keepRecord(theirs, "2027-01-01"));
  assert.equal(game.keepRecord(new PlayerRecord("daily"), "2027-01-01"), true);
  game.words = own;
  refuses("other_record", () => game.keepRecord(builtIn, "2027-01-01"));
  assert.deepEqual(builtIn.toBytes(), new PlayerRecord("daily", words).toBytes());
  assert.equal(game.keepRecord(theirs, "2027-01-01"), true);
});

test("a riddle's copies are apart, and printing it doesn't give its word away", () => {
  const riddle = new Riddle();
  riddle.begin(riddles, "2026-12-25");
  const copy = riddle.copy();
  copy.giveUp();
  assert.deepEqual([riddle.over, riddle.answerPlace, copy.over, copy.answer], [false, null, true, "carol"]);
  assert.doesNotMatch([inspect(riddle, { showHidden: true, getters: true }), JSON.stringify(riddle), riddle].join(), /carol/i);
  assert.equal(copy.drawMarked().map(({ text }) => text).join(""), String(copy));
  assert.deepEqual(copy.drawMarked().filter(({ style }) => style === "hidden"), [{ text: "[car ol]", style: "hidden" }]);
});

test("a console that is saved after every line keeps up both of its records", () => {
  const records = ["riddles", "calendar"].map((series) => new PlayerRecord(series, words));
  const context = { today: "2026-11-30", calendar, riddles, records };
  const kept = new Console(words, { ...context, seed: 7, records: records.map((record) => record.copy()) });
  let save = kept.toBytes();
  for (const line of ["w", "/giveup", "", "p", "mind", "mild", "mill"]) {
    const resumed = Console.fromBytes(save, words, context);
    assert.deepEqual([resumed.feed(line), String(resumed)], [kept.feed(line), String(kept)]);
    save = resumed.toBytes();
  }
  assert.deepEqual(records.map((record) => record.day("2026-11-30").overPar), [null, 0]);
});

test("bad arguments are refused by name", () => {
  const recordsOf = (...names) => ({ records: names.map((series) => new PlayerRecord(series, words)) });
  refuses("out_of_range", () => new Console(words, recordsOf("calendar", "calendar")));
  refuses("out_of_range", () => new Console(words, recordsOf("calendar", "daily", "riddles")));
  refuses("other_record", () => new Console(short, recordsOf("daily")));
  refuses("out_of_range", () => new PlayerRecord("weekly", words));
  refuses("out_of_range", () => new HiddenWord({ rounds: -1 }));
  for (const type of [Console, Riddle, PlayerRecord]) refuses("bad_save", () => type.fromBytes(new Morph(words).toBytes(), words));
  const slips = [
    [() => new Calendar(), /english/],
    [() => new Riddle().begin(Riddle.english()), /await/],
    [() => new Console(words, { calendar: Calendar.english() }), /await/],
    [() => new Console(words, { records: [{}] }), /PlayerRecord/],
    [() => new Console(words).offerRoundsOf(new Morph(words)), /Console/],
    [() => Console.fromBytes(new Console(words).toBytes(), words, { seed: 7 }), /seed/],
    [() => new PlayerRecord("daily", words.fingerprint), /Words/],
  ];
  for (const [slip, message] of slips) assert.throws(slip, { name: "TypeError", message });
});
