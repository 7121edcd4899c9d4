"""Calendars and riddles, as C strings. The built-in ones are read for one call, and then dropped."""

from struct import unpack
from typing import Any

from . import _given as given
from . import _header as c
from . import _native as native


def checked(text: Any, series: int) -> str | None:
    if text is None:
        return None
    text = given.text(text)
    # A file's name, or text with spaces for tabs, would otherwise just have no days.
    if "\t" not in text:
        message = "expected text with a line a day, and tabs between fields"
        raise native.refusal(c.ERROR_OUT_OF_RANGE, message)
    fault = native.text(c.calendar_check, series, text)
    if fault:
        raise native.refusal(c.ERROR_BAD_CALENDAR, fault)
    return text


def calendar(date: int) -> bytes:
    """The quarter of the year that holds this date. packager/data.py writes the file."""
    quarter = date // 10000 * 4 + (date // 100 % 100 - 1) // 3 - c.FIRST_QUARTER
    if not 0 <= quarter < c.QUARTERS:
        raise native.refusal(c.ERROR_NO_SUCH_DAY)
    with open(native.FOLDER + "calendar.bin", "rb") as file:
        file.seek(4 * quarter)
        start, end = unpack("II", file.read(8))
        file.seek(start)
        return file.read(end - start)


def riddles() -> bytearray:
    return native.contents(native.FOLDER + "riddles.txt", 1)
