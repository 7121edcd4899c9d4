"""A player's results, from a daily game or a record."""

from collections import namedtuple
from typing import Any

from . import _fields as fields
from . import _given as given
from . import _header as c
from . import _native as native

Day = namedtuple("Day", "over_par is_on_time")
Totals = namedtuple("Totals", "played won streak best_streak over_par")


def day(function: int, struct: bytearray, date: Any) -> Day | None:
    found = native.read(c.DAY_BYTES, function, struct, given.date(date))
    is_done, is_won, over_par, is_on_time = fields.values(found, c.DAY_FIELDS)[:4]
    return Day(over_par if is_won else None, is_on_time) if is_done else None


def totals(function: int, struct: bytearray, today: Any) -> Totals:
    found = native.read(c.TOTALS_BYTES, function, struct, given.date(today))
    return Totals(*fields.values(found, c.TOTALS_FIELDS)[:5])
