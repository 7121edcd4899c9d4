"""Hidden Word for one."""

from typing import Any

from . import _days as days
from . import _given as given
from . import _header as c
from . import _native as native
from ._riddle_calls import RiddleCalls


class Riddle(RiddleCalls):
    def __init__(self, date: Any = None, *, text: str | None = None) -> None:
        self._struct = native.set_up(c.RIDDLE_SIZE, c.riddle_init)
        if date is not None:
            self.begin(date, text=text)

    @staticmethod
    def from_bytes(data: bytes) -> "Riddle":
        return Riddle._of(native.set_up(c.RIDDLE_SIZE, c.riddle_load, given.data(data), len(data)))

    def begin(self, date: Any = None, *, text: str | None = None) -> None:
        date = given.date(date)
        riddles = days.checked(text, c.SERIES_RIDDLES) or days.riddles()
        native.call(c.riddle_begin, self._struct, riddles, date)

    @property
    def answer_place(self) -> tuple[int, int] | None:
        return self.answer and (self._answer_start, self._answer_end)

    def __str__(self) -> str:
        return self.draw().rstrip("\n")
