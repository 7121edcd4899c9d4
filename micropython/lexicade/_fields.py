"""The members of C structs. A layout is " name:offset:kind " for each, which takes little heap."""

from struct import pack_into, unpack_from
from typing import Any

from . import _given as given
from . import _header as c
from . import _native as native


def _find(layout: str, name: str) -> tuple[int, str]:
    start = layout.find(f" {name}:")
    if start < 0:
        raise AttributeError(f"no attribute '{name}'")
    _, offset, kind = layout[start : layout.find(" ", start + 1)].split(":")
    return int(offset), kind


def day(date: int) -> str | None:
    return f"{date // 10000:04}-{date // 100 % 100:02}-{date % 100:02}" if date else None


def get(struct: Any, layout: str, name: str) -> Any:
    offset, kind = _find(layout, name)
    if kind == "word":
        return native.string(struct[offset : offset + c.WORD_SIZE])
    if kind.isdigit():
        return unpack_from(kind + "I", struct, offset)
    value = unpack_from("i" if kind == "i" else "I", struct, offset)[0]
    if "," in kind:
        return kind.split(",")[value] or None
    if kind == "bool":
        return value != 0
    if kind == "date":
        return day(value)
    return value or None if kind == "I?" else value


def values(struct: Any, layout: str) -> list[Any]:
    return [get(struct, layout, field.split(":")[0]) for field in layout.split()]


def put(struct: bytearray, layout: str, **members: Any) -> bytearray:
    for name, value in members.items():
        if f" {name}:" not in layout:
            raise TypeError(f"unexpected keyword argument '{name}'")
        offset, kind = _find(layout, name)
        if kind == "word":
            word = native.read(c.WORD_SIZE, c.word_parse, given.text(value))
            struct[offset : offset + c.WORD_SIZE] = word
        else:
            number = given.choice(value, kind) if "," in kind else given.number(value)
            pack_into("I", struct, offset, number)
    return struct
