"""Puzzles, and what they are drawn by."""

from typing import Any

from . import _fields as fields
from . import _given as given
from . import _header as c
from . import _native as native


class Puzzle:
    _NAMES = "start target par date resize rearrange"

    def __init__(
        self,
        start: str,
        target: str,
        par: int,
        date: Any = None,
        *,
        resize: bool = False,
        rearrange: bool = False,
    ) -> None:
        self.start, self.target, self.par, self.date = start, target, par, date
        self.resize, self.rearrange = resize, rearrange

    def __repr__(self) -> str:
        members = (f"{name}={repr(getattr(self, name))}" for name in self._NAMES.split())
        return f"{type(self).__name__}({', '.join(members)})"

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and repr(other) == repr(self)

    def __hash__(self) -> int:
        return hash(repr(self))


class CalendarPuzzle(Puzzle):
    _NAMES = Puzzle._NAMES + " number title"

    def __init__(
        self, start: str, target: str, par: int, date: Any, number: int, title: str | None = None
    ) -> None:
        super().__init__(start, target, par, date)
        self.number, self.title = number, title


def from_struct(struct: bytearray) -> Puzzle:
    start, target, par, date, _, resize, rearrange = fields.values(struct, c.PUZZLE_FIELDS)[:7]
    return Puzzle(start, target, par, date, resize=resize, rearrange=rearrange)


def found_by(*call: Any) -> Puzzle:
    return from_struct(native.read(c.PUZZLE_BYTES, *call))


def to_struct(puzzle: Any) -> bytearray:
    """With no par, which is found again."""
    given.of_type(puzzle, Puzzle, "a lexicade.Puzzle")
    return fields.put(
        bytearray(c.PUZZLE_BYTES),
        c.PUZZLE_FIELDS,
        start=puzzle.start,
        target=puzzle.target,
        date=0 if puzzle.date is None else given.date(puzzle.date),
        number=getattr(puzzle, "number", 0),
        resize=puzzle.resize,
        rearrange=puzzle.rearrange,
    )


def _bounds(par: Any) -> tuple[int, int]:
    if isinstance(par, range) and par.step == 1:
        par = par.start, par.stop - 1
    least, most = par if isinstance(par, (tuple, list)) and len(par) == 2 else (par, par)
    # C takes a par from 0 to 0 for none.
    if not given.number(least):
        raise native.refusal(c.ERROR_OUT_OF_RANGE)
    return least, most


def spec(length: int, par: Any = None, difficulty: Any = None, vocabulary: Any = None) -> bytearray:
    least, most = (0, 0) if par is None else _bounds(par)
    return fields.put(
        bytearray(c.PUZZLE_SPEC_BYTES),
        c.PUZZLE_SPEC_FIELDS,
        length=length,
        min_par=least,
        max_par=most,
        difficulty=difficulty,
        vocabulary=vocabulary,
    )


def drawn(puzzles: bytearray, solver: bytearray) -> Puzzle | None:
    """The next of a run. It is drawn in steps, so that Ctrl-C and timers get their turn."""
    struct, status = bytearray(c.PUZZLE_BYTES), c.PENDING
    while status == c.PENDING:
        status = native.status_of(c.puzzles_step, puzzles, solver, struct)
    if status not in (c.OK, c.ERROR_NO_PUZZLE):
        raise native.refusal(status)
    return None if status else from_struct(struct)
