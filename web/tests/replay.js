// Turns each call of the shared transcripts into a call of the package's public names.
import { gzipSync } from "node:zlib";
import { Calendar, Computer, Console, Daily, distance, HallOfFame, HiddenWord, LexicadeError, Morph, moveBetween, PlayerRecord, Riddle } from "lexicade";

const [calendar, riddles] = await Promise.all([Calendar.english(), Riddle.english()]);

/** The fields that are shown of a call's result, where they are not all of them in order. */
const FIELDS = {
  puzzle: "start target par",
  puzzles: "start target par",
  puzzle_for: "start target par",
  daily: "start target par",
  calendar: "start target par number title",
  stats: "words edges components largest isolated diameter farthest",
  "words.notes": "isDelicate familiarity isBaseForm",
  "morph.state": "status moves hints par score total",
  "hidden.state": "status hider turns points chances length scores leader",
  "riddle.state": "status number points chances length firstLetter isReplay",
};

const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const unhex = (text) => Buffer.from(text, "hex");
/** The transcripts count characters, where JavaScript counts UTF-16 units. */
const characters = (text, indexes) => indexes && indexes.map((index) => [...text.slice(0, index)].length);

function unescaped(text) {
  const bytes = Buffer.from(text).toString("latin1");
  const byteOf = (_, hex) => (hex ? String.fromCharCode(parseInt(hex, 16)) : "\n");
  return Buffer.from(bytes.replace(/\\n|\\x(..)/g, byteOf), "latin1").toString();
}

function shown(value, fields, separator = " ") {
  if (value === null || typeof value !== "object") return String(value ?? "-");
  if (value instanceof Uint8Array) return Buffer.from(value).toString("hex");
  const parts = Symbol.iterator in value ? [...value] : (fields?.split(" ") ?? Object.keys(value)).map((name) => value[name]);
  return parts.map((part) => shown(part, fields, ":")).join(separator) || "-";
}

/** A call goes to the member of its name, unless a method here such as `morphNew` adapts it. */
class Host {
  hidden = new HiddenWord();
  riddle = new Riddle();
  hall = new HallOfFame();

  constructor(words) {
    this.words = this.solver = words;
    this.morphNew();
    this.computerNew(0);
    this.recordNew("calendar");
  }

  answer(call, given) {
    const parts = (given?.split(" | ") ?? []).map((part) => part.match(/^(?:([a-z_]+)=)?(.*)$/s));
    const args = parts.filter(([, name]) => !name).map(([text]) => this.#value(text));
    const options = parts.filter(([, name]) => name).map(([, name, text]) => [camel(name), this.#value(text)]);
    if (options.length > 0) args.push(Object.fromEntries(options));
    const [verb, subject = "solver"] = call.split(".").reverse();
    try {
      const value = this.#call(subject, verb, args);
      if (value === null && subject === "solver") return "!no_ladder";
      return value === undefined ? "ok" : shown(value, FIELDS[call]);
    } catch (error) {
      if (error instanceof LexicadeError) return `!${error.cause}`;
      throw error;
    }
  }

  #value(text) {
    if (text.startsWith('"')) return unescaped(text.slice(1, -1));
    if (text.startsWith("[")) return text.slice(1, -1).split(" ").filter(Boolean).map(this.#value, this);
    if (text.startsWith("@")) return this[text.slice(1)];
    if (/^-?\d+$/.test(text)) return Number.isSafeInteger(Number(text)) ? Number(text) : BigInt(text);
    if (text === "true" || text === "false") return text === "true";
    return text === "-" ? null : unescaped(text);
  }

  #call(subject, verb, args) {
    const [owner, adapter] = [this[subject], this[camel(`${subject}_${verb}`)]];
    if (adapter) return adapter.apply(this, args);
    if (verb === "state") return owner;
    if (verb === "save") return owner.toBytes();
    if (verb === "load") return void (this[subject] = owner.constructor.fromBytes(unhex(args[0]), this.words));
    if (verb === "give_up") return void owner.giveUp(...args);
    if (verb === "answer_place") return characters(owner.phrase, owner.answerPlace);
    const name = [verb, verb.replace(/^is_/, "")].map(camel).find((name) => name in owner);
    if (!name) throw new Error(`no such call: ${subject}.${verb}`);
    return typeof owner[name] === "function" ? owner[name](...args) : owner[name];
  }

  wordsCheck(...args) {
    const verdict = this.words.check(...args);
    return verdict.ok ? ["ok", verdict.moves] : [verdict.step, verdict.cause];
  }
  wordsFind(phrase, options) {
    return this.words.find(phrase, options).map(({ word, start, end, spans }) => [word, ...characters(phrase, [start, end]), spans]);
  }

  solverDistance = (first, second) => [distance(first, second)];
  solverMoveBetween = (first, second) => moveBetween(first, second) ?? [];
  solverCalendar = (date) => calendar.puzzle(this.words, date);
  solverLadder(start, target, { pool, ...kinds }) {
    const ladder = this.words.ladder(start, target, { pool, ...kinds });
    const tiers = pool === "everyday" ? ["everyday"] : ["everyday", "rare"];
    const isLegal = (word, before) => this.words.check([ladder[before], word], ladder[before], word, kinds).ok && tiers.includes(this.words.tier(word));
    return ladder && [ladder[0], ladder.at(-1), ladder.length - 1, ladder.slice(1).filter(isLegal).length];
  }
  solverLadders(...args) {
    const ladders = [...this.words.ladders(...args)];
    return ladders.length > 0 ? ladders : null;
  }
  solverDistances(start, { count, ...options }) {
    const reached = [...this.words.distances(start, options)];
    return [reached.length, ...reached.slice(0, count)];
  }

  morphNew = (rules) => void (this.morph = new Morph(this.words, rules));
  morphBeginPuzzle = (start, target, par, kinds) => this.morph.beginPuzzle({ start, target, par, ...kinds });
  morphBeginDaily = (date, length) => this.morph.beginPuzzle(this.words.daily(date, length));
  morphBeginCalendar = (date) => this.morph.beginPuzzle(this.solverCalendar(date));
  morphSolution = () => this.morph.solution() ?? "!no_ladder";

  hiddenNew = (rules) => void (this.hidden = new HiddenWord(rules));
  hiddenHideWith = (phrase, word) => this.hidden.hideWith(phrase, word, this.words);
  hiddenHideFromComputer = (phrase, word) => this.hidden.hideFromComputer(phrase, word, this.words);
  riddleBegin = (date, { text = riddles } = {}) => this.riddle.begin(text, date);

  computerNew = (seed) => void (this.computer = new Computer(this.words, { seed }));
  computerGuess = () => this.computer.guess(this.hidden);
  computerHide(options) {
    this.computer = new Computer(this.words, { seed: this.computer.seed, dealt: this.computer.dealt, ...options });
    this.computer.hide(this.hidden);
  }

  /** Only a save can give a record a fingerprint that no words have. It ends with the CRC-32 that gzip has too. */
  recordNew(series, { fingerprint } = {}) {
    const record = new PlayerRecord(series, this.words);
    const save = Buffer.from(record.toBytes().subarray(0, -4));
    save.writeBigUInt64LE(BigInt(fingerprint ?? record.fingerprint), 6);
    this.record = PlayerRecord.fromBytes(Buffer.concat([save, gzipSync(save).subarray(-8, -4)]));
  }
  recordMerge = (save) => this.record.merge(PlayerRecord.fromBytes(unhex(save)));

  dailyNew = (series) => void (this.daily = Object.assign(new Daily(series), { words: this.words }));
  dailyMerge = (save) => this.daily.merge(unhex(save));
  dailyOpen(date) {
    if (this.daily.series === "riddles") this.daily.openRiddle(riddles, date);
    else if (this.daily.series === "daily") this.daily.openDrawn(this.words, date);
    else this.daily.open(calendar, this.words, date);
  }
  dailyCopyRound() {
    const game = this.daily.series === "riddles" ? "riddle" : "morph";
    this[game] = this.daily[game];
  }

  consoleNew(seed, context, games) {
    this.context = { hall: this.hall, ...context };
    this.console = new Console(this.words, { seed, ...this.context, ...games });
  }
  consoleWithGames = (seed, context) => this.consoleNew(seed, context, { morph: this.morph, hiddenWord: this.hidden });
  consoleWithDays = (seed, context) => this.consoleWithGames(seed, { ...context, calendar, riddles, records: [this.record] });
  consoleRestart(seed) {
    const earlier = this.console;
    this.consoleWithGames(seed, this.context);
    this.console.offerRoundsOf(earlier);
  }
  consoleReload = () => void (this.console = Console.fromBytes(this.console.toBytes(), this.words, this.context));
  consoleScreen = () => String(this.console);
  consoleFeed(line) {
    const { clear, secret, score, recorded, quit } = this.console.feed(line);
    return [clear && "clear", secret && "secret", score, recorded && "recorded", quit && "quit"].filter(Boolean);
  }
}

/** Gives each line of a transcript with the result that it expects and the one that it got. */
export function* replay(transcript, words) {
  const host = new Host(words);
  for (const line of transcript.split("\n").filter((line) => line && !line.startsWith("#"))) {
    const [, call, given, expected] = line.match(/^(\S+)(?: (.*?))?? => (.*)$/s);
    yield { line, expected: unescaped(expected), actual: host.answer(call, given) };
  }
}
