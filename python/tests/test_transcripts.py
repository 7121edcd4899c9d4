"""Replays tests/transcripts, which every host must agree with."""

import re
import struct
import zlib
from dataclasses import astuple
from pathlib import Path

import pytest

import lexicade

TESTS = Path(__file__).parents[2] / "tests"
TRANSCRIPTS = sorted(TESTS.glob("transcripts/*.txt"))
IN_LANGUAGES = sorted(TESTS.glob("transcripts/languages/*.txt"))


def unescape(text):
    """Bytes that are not UTF-8 become lone surrogates, as they do in `sys.argv`."""
    data = re.sub(
        rb"\\n|\\x(..)",
        lambda match: bytes.fromhex(match[1].decode()) if match[1] else b"\n",
        text.encode(),
    )
    return data.decode(errors="surrogateescape")


def show(value):
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | tuple):
        return " ".join(map(show, value)) or "-"
    return "-" if value is None else str(value)


def joined(*values):
    return ":".join(map(show, values))


def ok(_):
    return "ok"


def found(value):
    return "!no_ladder" if value is None else value


def fields(value, names):
    return [getattr(value, name) for name in names.split()]


def spec(length, least, most, difficulty, seed, vocabulary=None):
    par = None if least == "-" else (int(least), int(most))
    difficulty = None if difficulty == "-" else difficulty
    kind = {"length": int(length), "par": par, "difficulty": difficulty, "vocabulary": vocabulary}
    return kind | {"seed": int(seed)}


def settings(names, values):
    parsed = (value == "true" if value.isalpha() else int(value) for value in values)
    return dict(zip(names.split(), parsed, strict=True))


class Host:
    def __init__(self, words):
        self.words = words
        self.morph = lexicade.Morph(words=words)
        self.hidden = lexicade.HiddenWord()
        self.hall = lexicade.HallOfFame()
        self.riddle = lexicade.Riddle()
        self.computer = lexicade.Computer(0, words)
        self.record = self.console = self.lent = None

    def answer(self, call, arguments):
        calls = self.word_calls() | self.search_calls() | self.game_calls() | self.other_calls()
        calls |= self.day_calls()
        try:
            return show(calls[call](*arguments))
        except lexicade.Error as error:
            return f"!{error.cause}"

    def keep(self, name, value):
        setattr(self, name, value)
        return "ok"

    def word_calls(self):
        words = self.words
        return {
            "distance": lambda first, second="": lexicade.distance(first, second),
            "words.count": lambda length: words.count(int(length)),
            "words.contains": lambda word: word in words,
            "words.playable": words.is_playable,
            "words.tier": words.tier,
            "words.notes": self.notes,
            "words.clue": words.clue,
            "words.language": lambda _: words.language,
            "words.spell": words.spell,
            "words.spell_phrase": words.spell_phrase,
            "words.upper": words.upper,
            "words.pick": lambda n, pool, seed: words.pick(int(n), pool=pool, seed=int(seed)),
            "words.neighbors": words.neighbors,
            "words.check": self.check,
            "words.find": lambda phrase, *flags: [
                joined(*fields(one, "word start end spans"))
                for one in words.find(phrase, **settings("skip_punctuation allow_avoided", flags))
            ],
        }

    def search_calls(self):
        words = self.words
        return {
            "par": lambda a, b, pool: found(words.par(a, b, pool=pool)),
            "best_ladder": lambda a, b: found(words.best_ladder(a, b)),
            "familiar_ladder": lambda a, b: found(words.familiar_ladder(a, b)),
            "ladder": self.ladder,
            "difficulty": lambda a, b: found(words.difficulty(a, b)),
            "puzzle": lambda *kind: fields(words.puzzle(**spec(*kind)), "start target par"),
            "puzzle_for": self.puzzle_for,
            "puzzles": lambda *kind: [
                joined(*fields(one, "start target par"))
                for one in words.puzzles(**spec(*kind[:5], *kind[6:]), count=int(kind[5]))
            ],
            "daily": lambda date, n: fields(words.daily(date, int(n)), "start target par"),
            "count_ladders": lambda a, b, pool: words.count_ladders(a, b, pool=pool),
            "ladders": lambda a, b, pool: found(
                [joined(*ladder) for ladder in words.ladders(a, b, pool=pool)] or None
            ),
            "dot": lambda a, b, pool: found(words.dot(a, b, pool=pool)),
            "distances": self.distances,
            "stats": lambda length, pool: fields(
                words.stats(int(length), pool=pool),
                "words edges components largest isolated diameter farthest",
            ),
        }

    def puzzle_for(self, word, least, most, difficulty, seed, vocabulary, entries=""):
        kind = spec(0, least, most, difficulty, seed, None if vocabulary == "-" else vocabulary)
        del kind["length"]
        return fields(self.words.puzzle_for(word, entries.split(" "), **kind), "start target par")

    def game_calls(self):
        morph, hidden, words = self.morph, self.hidden, self.words
        return {
            "morph.new": self.new_morph,
            "morph.begin": lambda a, b: ok(morph.begin(a, b)),
            "morph.begin_unchecked": lambda a, b: ok(morph.begin_unchecked(a, b)),
            "morph.begin_daily": lambda date, n: ok(morph.begin_puzzle(words.daily(date, int(n)))),
            "morph.play": morph.play,
            "morph.undo": lambda _: ok(morph.undo()),
            "morph.give_up": lambda _: ok(morph.give_up()),
            "morph.hint": lambda _: morph.hint(),
            "morph.clue": lambda _: morph.clue(),
            "morph.clues": lambda _: morph.clues,
            "morph.solution": lambda _: found(morph.solution()),
            "morph.ladder": lambda _: morph.ladder,
            "morph.legal_moves": lambda _: morph.legal_moves,
            "morph.state": lambda _: fields(morph, "status moves hints par score total"),
            "morph.share": lambda _: morph.share(),
            "morph.screen": lambda _: morph.draw(),
            "hidden.new": self.new_hidden,
            "hidden.hide": lambda phrase, word="": ok(hidden.hide(phrase, word)),
            "hidden.hide_with": lambda *typed: ok(hidden.hide_with(*typed, words=words)),
            "hidden.hide_from_computer": lambda phrase, word: ok(
                hidden.hide_from_computer(phrase, word, words=words)
            ),
            "hidden.guess": hidden.guess,
            "hidden.give_up": lambda _: ok(hidden.give_up()),
            "hidden.state": lambda _: fields(
                hidden, "status hider turns points chances length scores leader"
            ),
            "hidden.match_over": lambda _: hidden.match_over,
            "hidden.answer": lambda _: hidden.answer and fields(hidden, "answer answer_place"),
            "hidden.misses": lambda _: hidden.misses,
            "hidden.phrase": lambda _: hidden.phrase,
            "hidden.screen": lambda _: hidden.draw(),
        }

    def day_calls(self):
        morph, riddle, record, words = self.morph, self.riddle, self.record, self.words
        return {
            "calendar": lambda date: fields(words.calendar(date), "start target par number title"),
            "morph.begin_calendar": lambda date: ok(morph.begin_puzzle(words.calendar(date))),
            "morph.keep_record": lambda today: morph.keep_record(record, today),
            "riddle.begin": lambda text, date: ok(
                riddle.begin(date, text=None if text == "-" else text)
            ),
            "riddle.guess": riddle.guess,
            "riddle.give_up": lambda _: ok(riddle.give_up()),
            "riddle.hint": lambda _: riddle.hint(),
            "riddle.keep_record": lambda today: riddle.keep_record(record, today),
            "riddle.state": lambda _: fields(
                riddle, "status number points chances length first_letter is_replay"
            ),
            "riddle.answer": lambda _: riddle.answer and fields(riddle, "answer answer_place"),
            "riddle.phrase": lambda _: riddle.phrase,
            "riddle.clue": lambda _: riddle.clue,
            "riddle.screen": lambda _: riddle.draw(),
            "riddle.share": lambda _: riddle.share(),
            "riddle.save": lambda _: riddle.to_bytes().hex(),
            "riddle.load": lambda digits: self.load("riddle", digits),
            "record.new": self.new_record,
            "record.day": lambda date: (day := record.day(date)) and astuple(day),
            "record.totals": lambda today: astuple(record.totals(today)),
            "record.merge": lambda digits: ok(
                record.merge(lexicade.Record.from_bytes(bytes.fromhex(digits)))
            ),
            "record.save": lambda _: record.to_bytes().hex(),
            "record.load": lambda digits: self.load("record", digits),
        }

    def other_calls(self):
        hall = self.hall
        return {
            "computer.new": lambda seed: self.keep(
                "computer", lexicade.Computer(int(seed), self.words)
            ),
            "computer.hide": self.computer_hide,
            "computer.guess": lambda _: self.computer.guess(self.hidden),
            "hall.add": lambda name, score: ok(hall.add(name, int(score))),
            "hall.best": lambda _: [joined(*entry) for entry in hall.best],
            "hall.latest": lambda _: [joined(*entry) for entry in hall.latest],
            "morph.save": lambda _: self.morph.to_bytes().hex(),
            "hidden.save": lambda _: self.hidden.to_bytes().hex(),
            "hall.save": lambda _: hall.to_bytes().hex(),
            "morph.load": lambda digits: self.load("morph", digits, words=self.words),
            "hidden.load": lambda digits: self.load("hidden", digits),
            "hall.load": lambda digits: self.load("hall", digits),
            "console.new": self.new_console,
            "console.with_games": lambda seed, date: self.new_console(seed, date, self.games()),
            "console.with_days": lambda seed, date: self.new_console(
                seed, date, self.games(), calendar=True, riddles=True, records=[self.record]
            ),
            "console.restart": self.restart,
            "console.reload": lambda _: self.keep(
                "console", lexicade.Console.from_bytes(self.console.to_bytes(), **self.lent)
            ),
            "console.vocabulary": lambda name: ok(
                self.console.set_vocabulary(None if name == "-" else name)
            ),
            "console.feed": self.feed,
            "console.screen": lambda _: str(self.console),
        }

    def notes(self, word):
        notes = self.words.notes(word)
        return notes and fields(notes, "is_delicate familiarity is_base_form")

    def check(self, ladder, start, target):
        verdict = self.words.check(ladder.split(), start, target)
        return ["ok", verdict.moves] if verdict else [verdict.step, verdict.cause]

    def ladder(self, start, target, pool):
        ladder = self.words.ladder(start, target, pool=pool)
        return found(ladder and [ladder[0], ladder[-1], len(ladder)])

    def distances(self, start, pool, count):
        reached = [joined(*pair) for pair in self.words.distances(start, pool=pool).items()]
        return [len(reached), *reached[: int(count)]]

    def computer_hide(self, phrases):
        phrases = None if phrases == "-" else phrases.split("\n")
        computer = lexicade.Computer(self.computer.seed, self.words, phrases, self.computer.dealt)
        computer.hide(self.hidden)
        return self.keep("computer", computer)

    def load(self, name, digits, **words):
        return self.keep(name, getattr(self, name).from_bytes(bytes.fromhex(digits), **words))

    def new_morph(self, *values):
        rules = settings("base_score hint_cost allow_avoided", values[:3])
        if values[3:]:
            rules["hints"] = values[3]
        return self.keep("morph", lexicade.Morph(words=self.words, **rules))

    def new_hidden(self, *values):
        names = "points chances miss_cost span_bonus tell_length skip_punctuation"
        rules = settings(f"{names} rounds" if values[6:] else names, values)
        return self.keep("hidden", lexicade.HiddenWord(**rules))

    def new_record(self, series, fingerprint):
        record = lexicade.Record(series, self.words)
        if fingerprint != "-":
            save = bytearray(record.to_bytes()[:-4])
            struct.pack_into("<Q", save, 6, int(fingerprint))
            record = lexicade.Record.from_bytes(save + struct.pack("<I", zlib.crc32(save)))
        return self.keep("record", record)

    def games(self):
        return {"morph": self.morph, "hidden_word": self.hidden}

    def new_console(self, seed, date, games=None, **days):
        today = None if date == "-" else date
        self.lent = {"words": self.words, "hall": self.hall, "today": today, **days}
        return self.keep("console", lexicade.Console(int(seed), **self.lent, **games or {}))

    def restart(self, seed):
        console = lexicade.Console(int(seed), **self.lent, **self.games())
        console.offer_rounds_of(self.console)
        return self.keep("console", console)

    def feed(self, line):
        event = self.console.feed(line)
        score = event.score and joined(*event.score)
        parts = [event.clear and "clear", event.secret and "secret", score]
        parts += [event.recorded and "recorded", event.quit and "quit"]
        return [part for part in parts if part]


def test_there_are_transcripts():
    assert TRANSCRIPTS
    assert IN_LANGUAGES


@pytest.mark.parametrize("options", [{}, {"lengths": (3, 5), "index": False}], ids=["all", "lean"])
@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_transcript(path, options):
    replay(path, lexicade.Words(**options))


@pytest.mark.parametrize("path", IN_LANGUAGES, ids=lambda path: path.stem)
def test_transcript_in_a_language(path):
    replay(path, lexicade.Words.from_file(TESTS / f"pinned/table-{path.stem}.lxt"))


def replay(path, words):
    host = Host(words)
    for number, line in enumerate(path.read_text("utf-8").split("\n"), 1):
        if line and not line.startswith("#"):
            asked, expected = line.split(" => ", 1)
            call, _, arguments = asked.partition(" ")
            answer = host.answer(call, [unescape(one) for one in arguments.split(" | ")])
            assert answer == unescape(expected), f"{path.name}:{number}: {asked}"
