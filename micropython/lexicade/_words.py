"""The dictionary, with its ladders and puzzles."""

from collections import namedtuple
from collections.abc import Iterator
from typing import Any

from . import _fields as fields
from . import _given as given
from . import _header as c
from . import _native as native
from . import _puzzle as puzzles
from . import _table as table
from ._words_calls import WordsCalls

Found = namedtuple("Found", "word start end spans tier")
Move = namedtuple("Move", "action place")
Notes = namedtuple("Notes", "is_delicate familiarity is_base_form clue")


class Verdict(namedtuple("Verdict", "ok moves step cause message")):
    def __bool__(self) -> bool:
        return self.ok


def distance(first: str, second: str) -> int | None:
    places = native.read(4, c.word_distance, given.text(first), given.text(second))[0]
    return places if places <= c.MAX_LENGTH else None


def upper(word: str) -> str:
    return native.word(c.word_upper, given.text(word))


def move_between(first: str, second: str) -> Move | None:
    found = native.read(c.MOVE_BYTES, c.move_between, given.text(first), given.text(second))
    action, place = fields.values(found, c.MOVE_FIELDS)[:2]
    return action and Move(action, None if action == "rearrange" else place)


def _lenient(value: Any) -> Any:
    return given.text(value) if isinstance(value, str) else b"\xff"


def _strings(texts: list[Any]) -> tuple[list[Any], int]:
    """An array of C strings, as part.c takes it, and its length."""
    return texts + [bytearray(4 * len(texts) + 4)], len(texts)


class Words(WordsCalls):
    def __init__(self) -> None:
        english = table.of(None)
        self._bytes, self._struct = english._bytes, english._struct

    @staticmethod
    def from_file(path: str) -> "Words":
        return object.__new__(Words)._open(native.contents(path), c.words_open)

    @staticmethod
    def from_bytes(data: bytes) -> "Words":
        return object.__new__(Words)._open(bytes(given.data(data)), c.words_open)

    def to_bytes(self) -> bytes:
        return bytes(self._bytes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Words) and self._bytes == other._bytes

    def __len__(self) -> int:
        return native.number(c.words_len, self._struct)

    def __contains__(self, word: object) -> bool:
        is_text = isinstance(word, str)
        return is_text and native.truth(c.words_contains, self._struct, given.text(word))

    def __getitem__(self, index: int) -> str:
        if not -len(self) <= given.of_type(index, int, "an int") < len(self):
            raise IndexError("word index out of range")
        word = bytearray(c.WORD_SIZE)
        native.call(c.words_get, self._struct, index % len(self), word, 0)
        return native.string(word)

    def count(self, length: int | str) -> int:
        if isinstance(length, str):
            return int(length in self)
        return native.number(c.words_count, self._struct, given.number(length))

    def notes(self, word: str) -> Notes | None:
        found = native.read(c.NOTES_BYTES, c.words_notes, self._struct, given.text(word))
        listed, delicate, familiarity, has_form, is_base = fields.values(found, c.NOTES_FIELDS)[:5]
        notes = Notes(delicate, familiarity, is_base if has_form else None, self.clue(word))
        return notes if listed else None

    def check(self, ladder: Any, start: Any = None, target: Any = None, **moves: bool) -> Verdict:
        steps = [_lenient(step) for step in ladder]
        start = (steps or [""])[0] if start is None else _lenient(start)
        target = (steps or [""])[-1] if target is None else _lenient(target)
        words, (array, count) = table.words(self, **moves), _strings(steps)
        found = native.read(c.VERDICT_BYTES, c.words_check, words, array, count, start, target)
        cause, step, length = fields.values(found, c.VERDICT_FIELDS)[:3]
        if not cause:
            return Verdict(True, length, None, None, None)
        from ._errors import row

        _, name, _, message = row(0, str(cause))
        return Verdict(False, None, step, name, message)

    def find(
        self, phrase: str, *, skip_punctuation: bool = False, allow_avoided: bool = False
    ) -> list[Found]:
        flags = c.FIND_SKIP_PUNCTUATION if skip_punctuation else 0
        flags |= c.FIND_ALLOW_AVOIDED if allow_avoided else 0
        items = native.items(c.FOUND_BYTES, c.words_find, self._struct, given.text(phrase), flags)
        places = (fields.values(item, c.FOUND_FIELDS)[:5] for item in items)
        return [Found(word, start, end, spans, tier) for word, tier, start, end, spans in places]

    def puzzle(self, length: int = c.DEFAULT_LENGTH, **options: Any) -> puzzles.Puzzle:
        for puzzle in self.puzzles(length, count=None, **options):
            return puzzle
        raise native.refusal(c.ERROR_NO_PUZZLE)

    def puzzles(
        self,
        length: int = c.DEFAULT_LENGTH,
        *,
        count: int | None = None,
        seed: int | None = None,
        resize: bool = False,
        rearrange: bool = False,
        **kind: Any,
    ) -> Iterator[Any]:
        spec = puzzles.spec(length, **kind)
        run = native.set_up(c.PUZZLES_SIZE, c.puzzles_init_distinct, spec, given.seed(seed))
        return self._drawn(run, count if count is None else given.number(count), resize, rearrange)

    def _drawn(self, run: bytearray, count: int | None, *moves: bool) -> Iterator[Any]:
        dealt = 0
        while dealt != count:
            puzzle = puzzles.drawn(run, table.solver(self, *moves))
            if not puzzle:
                if count is None:
                    return
                message = f"The word list has only {dealt} of the {count} puzzles"
                raise native.refusal(c.ERROR_NO_PUZZLE, message)
            dealt += 1
            yield puzzle

    def puzzle_for(
        self,
        word: str,
        ends: Any,
        *,
        seed: int = 0,
        resize: bool = False,
        rearrange: bool = False,
        **kind: Any,
    ) -> Any:
        if isinstance(ends, str):
            raise TypeError("expected an iterable of str, not one str")
        array, count = _strings([given.text(end) for end in ends])
        solver, spec = table.solver(self, resize, rearrange), puzzles.spec(c.DEFAULT_LENGTH, **kind)
        word, halves = given.text(word), given.seed(seed)
        return puzzles.found_by(c.solver_puzzle_for, solver, word, array, count, spec, halves)

    def daily(self, date: Any = None, length: int = c.DEFAULT_LENGTH, **moves: bool) -> Any:
        solver = table.solver(self, **moves)
        return puzzles.found_by(c.solver_daily, solver, given.date(date), given.number(length))

    def calendar(self, date: Any = None, *, text: str | None = None) -> Any:
        from . import _days as days

        date = given.date(date)
        calendar = days.checked(text, c.SERIES_CALENDAR) or days.calendar(date)
        found = native.read(c.PUZZLE_BYTES, c.calendar_puzzle, table.solver(self), calendar, date)
        title = native.text(c.calendar_title, calendar, date)
        return puzzles.CalendarPuzzle(*fields.values(found, c.PUZZLE_FIELDS)[:5] + [title])
