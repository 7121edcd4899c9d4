"""Word ladders and hidden words on MicroPython, by the names of the CPython package.

Code lies in the heap, so each name is loaded when it is first used.
"""

from typing import Any

from . import _header as c

__version__ = c.VERSION
_HOMES = (
    " Words:words distance:words upper:words move_between:words Move:words Notes:words Found:words"
    " Verdict:words Puzzle:puzzle CalendarPuzzle:puzzle Morph:morph MorphRules:morph Tile:morph"
    " HiddenWord:hidden HiddenRules:hidden Riddle:riddle Daily:daily Record:record Day:results"
    " Totals:results "
)


def _module(name: str) -> Any:
    return __import__("lexicade." + name, None, None, [name])


def __getattr__(name: str) -> Any:
    # `from . import _name` asks here first, and would not go on after an AttributeError.
    if name.startswith("_") and not name.startswith("__"):
        return _module(name)
    if name.endswith("Error"):
        return _module("_errors").class_named(name)
    rest = _HOMES.partition(f" {name}:")[2]
    if not rest:
        raise AttributeError(f"lexicade on MicroPython has no {name}")
    return getattr(_module("_" + rest[: rest.find(" ")]), name)
