"""Python's values on their way in. Nothing may reach C unchecked, since it would be an address."""

from typing import Any

from . import _header as c
from . import _native as native


def of_type(value: Any, kinds: Any, description: str) -> Any:
    if not isinstance(value, kinds):
        raise TypeError(f"expected {description}, not {type(value).__name__}")
    return value


def text(value: Any) -> str:
    # A NUL would end the C string. Another control character is refused as it would be.
    return of_type(value, str, "a str").replace("\0", "\1")


def number(value: Any, bits: int = 32) -> int:
    if of_type(value, (int, bool), "an int") < 0 or value >> bits:
        raise native.refusal(c.ERROR_OUT_OF_RANGE)
    return value


def seed(value: Any) -> tuple[int, int]:
    if value is None:
        from random import getrandbits

        return getrandbits(32), getrandbits(32)
    return number(value, 64) & 0xFFFFFFFF, value >> 32


def choice(name: Any, names: str) -> int:
    listed = [it or None for it in names.split(",")]
    if name not in listed:
        message = f"{repr(name)} is not one of {[it for it in listed if it]}"
        raise native.refusal(c.ERROR_OUT_OF_RANGE, message)
    return listed.index(name)


def date(value: Any) -> int:
    if value is None:
        from time import localtime

        year, month, day = localtime()[:3]
        return year * 10000 + month * 100 + day
    if hasattr(value, "year"):
        return number(value.year * 10000 + value.month * 100 + value.day)
    return native.number(c.date_parse, text(value))


def data(value: Any) -> bytes:
    # A view's length counts items, which may be wider than bytes. C then reads less, never more.
    return of_type(value, (bytes, bytearray, memoryview), "bytes")


def record(value: Any) -> bytearray:
    from ._record import Record

    return of_type(value, Record, "a lexicade.Record")._struct
