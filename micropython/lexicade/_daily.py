"""A player's daily game."""

from typing import Any

from . import _days as days
from . import _fields as fields
from . import _given as given
from . import _header as c
from . import _native as native
from . import _results as results
from . import _table as table
from ._daily_calls import DailyCalls

STRUCTS = 1


class Daily(DailyCalls):
    def __init__(self, series: str = "calendar", words: Any = None, text: Any = None) -> None:
        self._set_up(words, text, c.daily_init, given.choice(series, c.SERIES_NAMES))

    @staticmethod
    def from_bytes(data: bytes, words: Any = None, text: str | None = None) -> "Daily":
        game = object.__new__(Daily)
        game._set_up(words, text, c.daily_load, given.data(data), len(data))
        return game

    def _set_up(self, words: Any, text: Any, function: int, *arguments: Any) -> None:
        self._struct = native.set_up(STRUCTS * c.DAILY_SIZE, function, STRUCTS, *arguments)
        series = given.choice(self.series, c.SERIES_NAMES)
        if text is not None and series == c.SERIES_DAILY:
            raise TypeError("drawn puzzles take no text")
        if series != c.SERIES_RIDDLES:
            table.of(words)
        self._words, self._text = words, days.checked(text, series)

    def open(self, date: Any = None, *, length: int = c.DEFAULT_LENGTH) -> None:
        date, series = given.date(date), self.series
        if series == "riddles":
            native.call(c.daily_open_riddle, self._struct, self._text or days.riddles(), date)
        elif series == "daily":
            solver = table.solver(self._words)
            native.call(c.daily_open_drawn, self._struct, solver, date, given.number(length))
        else:
            solver = table.solver(self._words)
            native.call(c.daily_open, self._struct, solver, self._text or days.calendar(date), date)

    def play(self, word: str, today: Any = None) -> str:
        word, words = given.text(word), table.words(self._words)
        status = native.status_of(c.daily_play, self._struct, words, word, given.date(today))
        table.check(status, self._words, word)
        return self.morph.status

    def guess(self, word: str, today: Any = None) -> str:
        native.call(c.daily_guess, self._struct, given.text(word), given.date(today))
        return self.riddle.status

    def day(self, date: Any = None) -> results.Day | None:
        return results.day(c.daily_day, self._struct, date)

    def totals(self, today: Any = None) -> results.Totals:
        return results.totals(c.daily_totals, self._struct, today)

    @property
    def morph(self) -> Any:
        from ._morph import Morph

        return Morph._of(native.read(c.MORPH_SIZE, c.daily_get_morph, self._struct), self._words)

    @property
    def riddle(self) -> Any:
        from ._riddle import Riddle

        return Riddle._of(native.read(c.RIDDLE_SIZE, c.daily_get_riddle, self._struct))

    @property
    def unfinished(self) -> list[Any]:
        dates = native.items(4, c.daily_unfinished, self._struct)
        return [fields.day(int.from_bytes(date, "little")) for date in dates]
