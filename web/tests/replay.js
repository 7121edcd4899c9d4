// Turns each call of the shared transcripts into a call of the package's public names.
import { gzipSync } from "node:zlib";
import { Calendar, Computer, Console, distance, HallOfFame, HiddenWord, LexicadeError, Morph, PlayerRecord, Riddle } from "lexicade";

const [calendar, riddles] = await Promise.all([Calendar.english(), Riddle.english()]);

function unescaped(text) {
  const bytes = Buffer.from(text).toString("latin1");
  const byteOf = (_, hex) => (hex ? String.fromCharCode(parseInt(hex, 16)) : "\n");
  return Buffer.from(bytes.replace(/\\n|\\x(..)/g, byteOf), "latin1").toString();
}

/** Only a save can give a record a fingerprint that no words have. It ends with the CRC-32 that gzip has too. */
function withFingerprint(record, fingerprint = record.fingerprint) {
  const save = Buffer.from(record.toBytes().subarray(0, -4));
  save.writeBigUInt64LE(fingerprint, 6);
  return PlayerRecord.fromBytes(Buffer.concat([save, gzipSync(save).subarray(-8, -4)]));
}

const shown = (value) => (Array.isArray(value) ? value.map(shown).join(" ") || "-" : String(value ?? "-"));
const given = (text, convert = String) => (text === "-" ? undefined : convert(text));
const rules = (names, values) => Object.fromEntries(names.map((name, at) => [name, JSON.parse(values[at])]));
const fields = (object, names) => names.split(" ").map((name) => object[name]);
const hex = (game) => Buffer.from(game.toBytes()).toString("hex");
const unhex = (text) => Buffer.from(text, "hex");
const entry = ({ name, score }) => `${name}:${score}`;
/** The transcripts count characters, where JavaScript counts UTF-16 units. */
const characters = (text, indexes) => indexes.map((index) => [...text.slice(0, index)].length);
const ok = (action) => (...args) => (action(...args), "ok");
const found = (value) => value ?? "!no_ladder";
const answer = (game) => game.answer && [game.answer, characters(game.phrase, game.answerPlace)];
const spec = (least, most, difficulty, seed, vocabulary) => ({
  par: given(least, () => [Number(least), Number(most)]),
  difficulty: given(difficulty),
  vocabulary: given(vocabulary || "-"),
  seed: BigInt(seed),
});

function lookUps(words) {
  return {
    distance,
    "words.count": (length) => words.count(Number(length)),
    "words.contains": (word) => words.contains(word),
    "words.playable": (word) => words.isPlayable(word),
    "words.tier": (word) => words.tier(word),
    "words.notes": (word) => words.notes(word) && fields(words.notes(word), "isDelicate familiarity isBaseForm"),
    "words.clue": (word) => words.clue(word),
    "words.language": () => words.language,
    "words.spell": (word) => words.spell(word),
    "words.spell_phrase": (phrase) => words.spellPhrase(phrase),
    "words.upper": (word) => words.upper(word),
    "words.pick": (length, pool, seed) => words.pick(Number(length), { pool, seed: BigInt(seed) }),
    "words.neighbors": (word) => words.neighbors(word),
    "words.check": (ladder, start, target) => {
      const verdict = words.check(ladder.split(" ").filter(Boolean), start, target);
      return verdict.ok ? ["ok", verdict.moves] : [verdict.step, verdict.cause];
    },
    "words.find": (phrase, ...flags) =>
      words
        .find(phrase, rules(["skipPunctuation", "allowAvoided"], flags))
        .map(({ word, start, end, spans }) => [word, ...characters(phrase, [start, end]), spans].join(":")),
  };
}

function searches(words) {
  const puzzle = (it) => fields(it, "start target par");
  return {
    par: (start, target, pool) => found(words.par(start, target, { pool })),
    best_ladder: (start, target) => found(words.bestLadder(start, target)),
    familiar_ladder: (start, target) => found(words.familiarLadder(start, target)),
    ladder: (start, target, pool) => {
      const ladder = words.ladder(start, target, { pool });
      return found(ladder && [ladder[0], ladder.at(-1), ladder.length]);
    },
    difficulty: (start, target) => found(words.difficulty(start, target)),
    puzzle: (length, ...rest) => puzzle(words.puzzle(Number(length), spec(...rest))),
    puzzles: (length, ...rest) => {
      const options = { ...spec(...rest.toSpliced(4, 1)), count: Number(rest[4]) };
      return [...words.puzzles(Number(length), options)].map((it) => puzzle(it).join(":"));
    },
    puzzle_for: (word, ...rest) => puzzle(words.puzzleFor(word, rest[5].split(" "), spec(...rest))),
    daily: (date, length) => puzzle(words.daily(date, Number(length))),
    calendar: (date) => fields(calendar.puzzle(words, date), "start target par number title"),
    count_ladders: (start, target, pool) => words.countLadders(start, target, { pool }),
    ladders: (start, target, pool) => {
      const ladders = [...words.ladders(start, target, { pool })].map((ladder) => ladder.join(":"));
      return found(ladders.length > 0 ? ladders : null);
    },
    dot: (start, target, pool) => found(words.dot(start, target, { pool })),
    distances: (start, pool, count) => {
      const reached = [...words.distances(start, { pool })].map((pair) => pair.join(":"));
      return [reached.length, ...reached.slice(0, Number(count))];
    },
    stats: (length, pool) =>
      fields(words.stats(Number(length), { pool }), "words edges components largest isolated diameter farthest"),
  };
}

function morphCalls(words, games) {
  const ruleNames = ["baseScore", "hintCost", "allowAvoided"];
  let game = new Morph(words);
  games.morph = () => game;
  return {
    "morph.new": ok((...values) => (game = new Morph(words, { ...rules(ruleNames, values), hints: values[3] || undefined }))),
    "morph.begin": ok((start, target) => game.begin(start, target)),
    "morph.begin_unchecked": ok((start, target) => game.beginUnchecked(start, target)),
    "morph.begin_daily": ok((date, length) => game.beginPuzzle(words.daily(date, Number(length)))),
    "morph.begin_calendar": ok((date) => game.beginPuzzle(calendar.puzzle(words, date))),
    "morph.keep_record": (today) => game.keepRecord(games.record(), today),
    "morph.play": (word) => game.play(word),
    "morph.undo": ok(() => game.undo()),
    "morph.give_up": ok(() => game.giveUp()),
    "morph.hint": () => game.hint(),
    "morph.clue": () => game.clue(),
    "morph.clues": () => game.clues,
    "morph.solution": () => found(game.solution()),
    "morph.ladder": () => game.ladder,
    "morph.legal_moves": () => game.legalMoves,
    "morph.state": () => fields(game, "status moves hints par score total"),
    "morph.share": () => game.share(),
    "morph.screen": () => game.draw(),
    "morph.save": () => hex(game),
    "morph.load": ok((save) => (game = Morph.fromBytes(unhex(save), words))),
  };
}

function hiddenCalls(words, games) {
  const ruleNames = ["points", "chances", "missCost", "spanBonus", "tellLength", "skipPunctuation"];
  let [game, computer] = [new HiddenWord(), new Computer(words, { seed: 0 })];
  games.hiddenWord = () => game;
  return {
    "hidden.new": ok((...values) => (game = new HiddenWord({ ...rules(ruleNames, values), rounds: Number(values[6]) }))),
    "hidden.hide": ok((phrase, word) => game.hide(phrase, word)),
    "hidden.hide_with": ok((phrase, word) => game.hideWith(phrase, word, words)),
    "hidden.hide_from_computer": ok((phrase, word) => game.hideFromComputer(phrase, word, words)),
    "hidden.guess": (word) => game.guess(word),
    "hidden.give_up": ok(() => game.giveUp()),
    "hidden.state": () => fields(game, "status hider turns points chances length scores leader"),
    "hidden.match_over": () => game.matchOver,
    "hidden.answer": () => answer(game),
    "hidden.misses": () => game.misses,
    "hidden.phrase": () => game.phrase,
    "hidden.screen": () => game.draw(),
    "hidden.save": () => hex(game),
    "hidden.load": ok((save) => (game = HiddenWord.fromBytes(unhex(save)))),
    "computer.new": ok((seed) => (computer = new Computer(words, { seed: BigInt(seed) }))),
    "computer.hide": ok((phrases) => {
      computer = new Computer(words, { seed: computer.seed, dealt: computer.dealt, phrases: given(phrases) });
      computer.hide(game);
    }),
    "computer.guess": () => computer.guess(game),
  };
}

function riddleCalls(words, games) {
  let game = new Riddle();
  return {
    "riddle.begin": ok((text, date) => game.begin(given(text) ?? riddles, date)),
    "riddle.guess": (word) => game.guess(word),
    "riddle.hint": () => game.hint(),
    "riddle.give_up": ok(() => game.giveUp()),
    "riddle.keep_record": (today) => game.keepRecord(games.record(), today),
    "riddle.state": () => fields(game, "status number points chances length firstLetter isReplay"),
    "riddle.answer": () => answer(game),
    "riddle.phrase": () => game.phrase,
    "riddle.clue": () => game.clue,
    "riddle.share": () => game.share(),
    "riddle.screen": () => game.draw(),
    "riddle.save": () => hex(game),
    "riddle.load": ok((save) => (game = Riddle.fromBytes(unhex(save)))),
  };
}

function recordCalls(words, games) {
  let record = new PlayerRecord("calendar", words);
  games.record = () => record;
  return {
    "record.new": ok((series, fingerprint) => (record = withFingerprint(new PlayerRecord(series, words), given(fingerprint, BigInt)))),
    "record.day": (date) => record.day(date) && fields(record.day(date), "overPar isOnTime"),
    "record.totals": (today) => fields(record.totals(today), "played won streak bestStreak overPar"),
    "record.merge": ok((save) => record.merge(PlayerRecord.fromBytes(unhex(save)))),
    "record.save": () => hex(record),
    "record.load": ok((save) => (record = PlayerRecord.fromBytes(unhex(save)))),
  };
}

function consoleCalls(words, games) {
  let [hall, context, dialogue] = [new HallOfFame(), {}, null];
  const copies = () => ({ morph: games.morph(), hiddenWord: games.hiddenWord() });
  const start = (seed, options) => (dialogue = new Console(words, { seed: BigInt(seed), ...context, ...options }));
  const open = (seed, date, options, days) => {
    context = { today: given(date), hall, ...days };
    start(seed, options);
  };
  return {
    "hall.add": ok((name, score) => hall.add(name, Number(score))),
    "hall.best": () => hall.best.map(entry),
    "hall.latest": () => hall.latest.map(entry),
    "hall.save": () => hex(hall),
    "hall.load": ok((save) => (hall = HallOfFame.fromBytes(unhex(save)))),
    "console.new": ok((seed, date) => open(seed, date)),
    "console.with_games": ok((seed, date) => open(seed, date, copies())),
    "console.with_days": ok((seed, date) => open(seed, date, copies(), { calendar, riddles, records: [games.record()] })),
    "console.restart": ok((seed) => {
      const earlier = dialogue;
      start(seed, copies()).offerRoundsOf(earlier);
    }),
    "console.reload": ok(() => (dialogue = Console.fromBytes(dialogue.toBytes(), words, context))),
    "console.vocabulary": ok((name) => dialogue.setVocabulary(given(name) ?? null)),
    "console.feed": (line) => {
      const { clear, secret, score, recorded, quit } = dialogue.feed(line);
      return [clear && "clear", secret && "secret", score && entry(score), recorded && "recorded", quit && "quit"].filter(Boolean);
    },
    "console.screen": () => String(dialogue),
  };
}

function resultOf(call, args) {
  try {
    return shown(call(...args, ""));
  } catch (error) {
    if (error instanceof LexicadeError) return `!${error.cause}`;
    throw error;
  }
}

/** Gives each line of a transcript with the result that it expects and the one that it got. */
export function* replay(transcript, words) {
  // Each group leaves here a way to get its current game, for the others.
  const games = {};
  const groups = [lookUps, searches, morphCalls, hiddenCalls, riddleCalls, recordCalls, consoleCalls];
  const calls = Object.assign(...groups.map((group) => group(words, games)));
  for (const line of transcript.split("\n").filter((line) => line && !line.startsWith("#"))) {
    const [, name, args = "", expected] = line.match(/^(\S+)(?: (.*?))?? => (.*)$/s);
    yield { line, expected: unescaped(expected), actual: resultOf(calls[name], args.split(" | ").map(unescaped)) };
  }
}
