"""Replays tests/transcripts, which every host must agree with."""

import re
import struct
import zlib
from collections.abc import Iterable
from dataclasses import astuple, is_dataclass
from itertools import pairwise
from pathlib import Path

import pytest

import lexicade

TESTS = Path(__file__).parents[2] / "tests"
TRANSCRIPTS = sorted(TESTS.glob("transcripts/*.txt"))
IN_LANGUAGES = sorted(TESTS.glob("transcripts/languages/*.txt"))

# The fields that are shown, where they are not all of them in order.
FIELDS = {
    lexicade.Puzzle: "start target par",
    lexicade.CalendarPuzzle: "start target par number title",
    lexicade.Found: "word start end spans",
    lexicade.Notes: "is_delicate familiarity is_base_form",
    lexicade.Morph: "status moves hints par score total",
    lexicade.HiddenWord: "status hider turns points chances length scores leader",
    lexicade.Riddle: "status number points chances length first_letter is_replay",
}


def unescape(text):
    """Bytes that are not UTF-8 become lone surrogates, as they do in `sys.argv`."""
    data = re.sub(
        rb"\\n|\\x(..)",
        lambda match: bytes.fromhex(match[1].decode()) if match[1] else b"\n",
        text.encode(),
    )
    return data.decode(errors="surrogateescape")


def show(value, separator=" "):
    if type(value) in FIELDS:
        value = [getattr(value, name) for name in FIELDS[type(value)].split()]
    elif is_dataclass(value):
        value = astuple(value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, bytes):
        return value.hex()
    if isinstance(value, Iterable) and not isinstance(value, str):
        return separator.join(show(item, ":") for item in value) or "-"
    return "-" if value is None else str(value)


class Host:
    """A call goes to the member of its name, unless a method here such as `morph_new` adapts it."""

    def __init__(self, words):
        self.words = self.solver = words
        self.morph = lexicade.Morph(words=words)
        self.hidden = lexicade.HiddenWord()
        self.hall = lexicade.HallOfFame()
        self.riddle = lexicade.Riddle()
        self.computer = lexicade.Computer(0, words)
        self.record = self.daily = self.console = self.lent = None

    def answer(self, asked, expected):
        call, _, given = asked.partition(" ")
        parts = [re.fullmatch("(?:([a-z_]+)=)?(.*)", it) for it in given.split(" | ") if given]
        arguments = [self.value(part[2]) for part in parts if not part[1]]
        options = {part[1]: self.value(part[2]) for part in parts if part[1]}
        subject, _, verb = call.rpartition(".")
        try:
            value = self.member(subject or "solver", verb)(*arguments, **options)
            if value is None and not subject:
                return "!no_ladder"
            return "ok" if value is None and expected == "ok" else show(value)
        except lexicade.Error as error:
            return f"!{error.cause}"

    def value(self, text):
        if text.startswith('"'):
            return unescape(text[1:-1])
        if text.startswith("["):
            return [self.value(item) for item in text[1:-1].split()]
        if text.startswith("@"):
            return getattr(self, text[1:])
        if re.fullmatch("-?[0-9]+", text):
            return int(text)
        return {"true": True, "false": False, "-": None}.get(text, unescape(text))

    def member(self, subject, verb):
        owner = getattr(self, subject)
        if adapter := getattr(self, f"{subject}_{verb}", None):
            return adapter
        if verb == "state":
            return lambda: owner
        if verb == "load":
            return lambda digits: setattr(self, subject, owner.from_bytes(bytes.fromhex(digits)))
        if verb == "give_up":
            return lambda *today: owner.give_up(*today) and None
        name = "to_bytes" if verb == "save" else verb
        member = getattr(owner, name if hasattr(owner, name) else name.removeprefix("is_"))
        return member if callable(member) else lambda: member

    def words_contains(self, word):
        return word in self.words

    def words_check(self, *arguments, **kinds):
        verdict = self.words.check(*arguments, **kinds)
        return ["ok", verdict.moves] if verdict else [verdict.step, verdict.cause]

    def solver_distance(self, first, second):
        return [lexicade.distance(first, second)]

    def solver_move_between(self, first, second):
        return lexicade.move_between(first, second) or []

    def solver_ladder(self, start, target, pool, **kinds):
        ladder = self.words.ladder(start, target, pool=pool, **kinds)
        tiers = ["everyday"] if pool == "everyday" else ["everyday", "rare"]
        is_legal = [
            self.words.check([word, after], **kinds).ok and self.words.tier(after) in tiers
            for word, after in pairwise(ladder or [])
        ]
        return ladder and [ladder[0], ladder[-1], len(is_legal), sum(is_legal)]

    def solver_ladders(self, start, target, **options):
        return list(self.words.ladders(start, target, **options)) or None

    def solver_distances(self, start, count, **options):
        reached = list(self.words.distances(start, **options).items())
        return [len(reached), *reached[:count]]

    def morph_new(self, **rules):
        self.morph = lexicade.Morph(words=self.words, **rules)

    def morph_load(self, digits):
        self.morph = lexicade.Morph.from_bytes(bytes.fromhex(digits), self.words)

    def morph_begin_puzzle(self, *fields, **kinds):
        self.morph.begin_puzzle(lexicade.Puzzle(*fields, **kinds))

    def morph_begin_daily(self, date, length):
        self.morph.begin_puzzle(self.words.daily(date, length))

    def morph_begin_calendar(self, date):
        self.morph.begin_puzzle(self.words.calendar(date))

    def morph_solution(self):
        return self.morph.solution() or "!no_ladder"

    def hidden_new(self, **rules):
        self.hidden = lexicade.HiddenWord(**rules)

    def hidden_hide_with(self, phrase, word):
        self.hidden.hide_with(phrase, word, words=self.words)

    def hidden_hide_from_computer(self, phrase, word):
        self.hidden.hide_from_computer(phrase, word, words=self.words)

    def computer_new(self, seed):
        self.computer = lexicade.Computer(seed, self.words)

    def computer_hide(self, phrases=None):
        lines = phrases and phrases.split("\n")
        computer = lexicade.Computer(self.computer.seed, self.words, lines, self.computer.dealt)
        computer.hide(self.hidden)
        self.computer = computer

    def computer_guess(self):
        return self.computer.guess(self.hidden)

    def record_new(self, series, fingerprint=None):
        """Only a save can give a record a fingerprint that no words have."""
        self.record = lexicade.Record(series, self.words)
        if fingerprint is not None:
            save = bytearray(self.record.to_bytes()[:-4])
            struct.pack_into("<Q", save, 6, fingerprint)
            self.record = lexicade.Record.from_bytes(save + struct.pack("<I", zlib.crc32(save)))

    def record_merge(self, digits):
        self.record.merge(lexicade.Record.from_bytes(bytes.fromhex(digits)))

    def daily_new(self, series):
        self.daily = lexicade.Daily(series, self.words)

    def daily_load(self, digits):
        self.daily = lexicade.Daily.from_bytes(bytes.fromhex(digits), self.words)

    def daily_merge(self, digits):
        self.daily.merge(bytes.fromhex(digits))

    def daily_copy_round(self):
        game = "riddle" if self.daily.series == "riddles" else "morph"
        setattr(self, game, getattr(self.daily, game))

    def console_new(self, seed, today=None):
        self.lent = {"words": self.words, "hall": self.hall, "today": today}
        self.console = lexicade.Console(seed, **self.lent)

    def console_with_games(self, seed, today=None, **days):
        self.lent = {"words": self.words, "hall": self.hall, "today": today, **days}
        self.console = self.with_games(seed)

    def console_with_days(self, seed, today=None):
        self.console_with_games(seed, today, calendar=True, riddles=True, records=[self.record])

    def with_games(self, seed):
        return lexicade.Console(seed, **self.lent, morph=self.morph, hidden_word=self.hidden)

    def console_restart(self, seed):
        earlier, self.console = self.console, self.with_games(seed)
        self.console.offer_rounds_of(earlier)

    def console_reload(self):
        self.console = lexicade.Console.from_bytes(self.console.to_bytes(), **self.lent)

    def console_feed(self, line):
        event = self.console.feed(line)
        parts = [event.clear and "clear", event.secret and "secret", event.score]
        return filter(None, [*parts, event.recorded and "recorded", event.quit and "quit"])

    def console_screen(self):
        return str(self.console)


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
            asked, expected = line.rsplit(" => ", 1)
            answer = host.answer(asked, expected)
            assert answer == unescape(expected), f"{path.name}:{number}: {asked}"
