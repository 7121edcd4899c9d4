"""One player's results in one series of puzzles."""

from typing import Any

from . import _given as given
from . import _header as c
from . import _native as native
from . import _results as results
from . import _table as table
from ._record_calls import RecordCalls


class Record(RecordCalls):
    def __init__(self, series: str, words: Any = None) -> None:
        number = given.choice(series, c.SERIES_NAMES)
        is_drawn = number == c.SERIES_DAILY
        fingerprint = native.number(c.words_fingerprint, table.words(words)) if is_drawn else 0
        self._struct = native.set_up(c.RECORD_SIZE, c.record_init, number, given.seed(fingerprint))

    @staticmethod
    def from_bytes(data: bytes) -> "Record":
        return Record._of(native.set_up(c.RECORD_SIZE, c.record_load, given.data(data), len(data)))

    def day(self, date: Any = None) -> results.Day | None:
        return results.day(c.record_day, self._struct, date)

    def totals(self, today: Any = None) -> results.Totals:
        return results.totals(c.record_totals, self._struct, today)

    def merge(self, other: "Record") -> None:
        # A copy, since the two may be one object.
        native.call(c.record_merge, self._struct, bytearray(given.record(other)))

    @property
    def series(self) -> str:
        series = bytearray(4)
        native.read(8, c.record_get_series, self._struct, series)
        return c.SERIES_NAMES.split(",")[series[0]]

    @property
    def fingerprint(self) -> int:
        return native.number(c.record_get_series, self._struct, bytearray(4))
