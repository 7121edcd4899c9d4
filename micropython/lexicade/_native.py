"""Calls the C library, and reads its outputs. A part of it is loaded at its first call."""

import gc
from typing import Any

from . import _header as c

FOLDER = __file__[: __file__.rfind("/") + 1]
_parts: dict[int, Any] = {}


def _part(number: int) -> Any:
    """A part's function, and the addresses of the part and of those that it builds on."""
    if number not in _parts:
        inherited = _part(c.PARENTS[number])[1] if number else None
        name = f"_part{number}"
        # Garbage would leave holes between blocks that stay for good.
        gc.collect()
        part = __import__("lexicade." + name, None, None, [name])
        if inherited:
            part.line[4:] = inherited[:-4]
        _parts[number] = part.call, part.line
    return _parts[number]


def refusal(status: int, message: str | None = None) -> Exception:
    from ._errors import refusal

    return refusal(status, message)


def status_of(function: int, *arguments: Any) -> int:
    return _part(function >> 8)[0](function & 255, arguments)


def call(function: int, *arguments: Any) -> None:
    status = status_of(function, *arguments)
    if status:
        raise refusal(status)


def read(size: int, function: int, *arguments: Any) -> bytearray:
    """The one output, which has this size."""
    output = bytearray(size)
    call(function, *arguments + (output,))
    return output


def set_up(size: int, function: int, *arguments: Any) -> bytearray:
    """The same, for an output that is the first argument."""
    struct = bytearray(size)
    call(function, struct, *arguments)
    return struct


def array(size: int, function: int, *arguments: Any) -> memoryview:
    """An output of any number of items of this size."""
    # Enough for most, since a second try is a second search.
    capacity, count = 16 if size > 1 else 256, bytearray(4)
    while True:
        output = bytearray(size * capacity)
        status = status_of(function, *arguments + (output, capacity, count))
        capacity = int.from_bytes(count, "little")
        if not status:
            return memoryview(output)[: size * capacity]
        if status != c.ERROR_BUFFER_TOO_SMALL:
            raise refusal(status)


def items(size: int, *call: Any) -> Any:
    output = array(size, *call)
    return (output[at : at + size] for at in range(0, len(output), size))


def string(output: Any) -> Any:
    """The text before the NUL, or None if that is empty."""
    return bytes(output).split(b"\0", 1)[0].decode() or None


def word(*call: Any) -> Any:
    return string(read(c.WORD_SIZE, *call))


def words(*call: Any) -> list[str]:
    return [string(item) for item in items(c.WORD_SIZE, *call)]


def text(*call: Any) -> Any:
    return string(array(1, *call))


def save(*call: Any) -> bytes:
    return bytes(array(1, *call))


def number(*call: Any) -> int:
    return int.from_bytes(read(8, *call), "little")


def truth(*call: Any) -> bool:
    return number(*call) != 0


def name(names: str, *call: Any) -> Any:
    return names.split(",")[number(*call)] or None


def if_any_ladder(reader: Any, *call: Any) -> Any:
    """That no ladder exists is an answer, not a mistake."""
    try:
        return reader(*call)
    except ValueError as error:
        if getattr(error, "cause", None) != "no_ladder":
            raise


def contents(path: str, padding: int = 0) -> bytearray:
    """A whole file, in one allocation."""
    gc.collect()
    with open(path, "rb") as file:
        data = bytearray(file.seek(0, 2) + padding)
        file.seek(0)
        file.readinto(data)
    return data
