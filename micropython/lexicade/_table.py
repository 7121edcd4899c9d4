"""A dictionary as the games need it, which is much less than `Words`."""

from typing import Any

from . import _given as given
from . import _header as c
from . import _native as native

_english: list["Table"] = []


class Table:
    def _open(self, data: Any, function: int) -> Any:
        # The struct points into the bytes, so they are kept with it.
        self._bytes, self._struct = data, native.set_up(c.WORDS_SIZE, function, data, len(data))
        return self


def of(words: Any) -> Table:
    """The words that were given, or for None the built-in ones."""
    if words is not None:
        return given.of_type(words, Table, "a lexicade.Words")
    if not _english:
        data = native.contents(native.FOLDER + "english.lxt")
        _english.append(Table()._open(data, c.words_trusted))
    return _english[0]


def words(table: Any, resize: bool = False, rearrange: bool = False) -> bytearray:
    struct = of(table)._struct
    if resize or rearrange:
        struct = bytearray(struct)
        native.call(c.words_set_moves, struct, bool(resize), bool(rearrange))
    return struct


def solver(table: Any, resize: bool = False, rearrange: bool = False) -> bytearray:
    """For one call. Its scratch memory follows it in the same block, so neither goes first."""
    struct = words(table, resize, rearrange)
    size = native.number(c.words_scratch_size, struct, c.SCRATCH_LEAST)
    block = bytearray(c.SOLVER_SIZE + size)
    native.call(c.solver_init, block, struct, memoryview(block)[c.SOLVER_SIZE :], size)
    return block


def check(status: int, table: Any, *typed: str) -> None:
    """Raises a refusal, and names the typed word that is unknown."""
    if status == c.ERROR_UNKNOWN_WORD:
        for word in typed:
            word = native.word(c.words_spell, words(table), word)
            if not native.truth(c.words_contains, words(table), word):
                raise native.refusal(status, word + " is not a valid word")
    if status:
        raise native.refusal(status)
