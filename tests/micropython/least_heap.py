"""Prints the least heap that each program runs in. It is no test, so pytest must be given its path."""

import bisect

import pytest
from test_memory import KIB, PROGRAMS, define, fits


@pytest.mark.parametrize("name", PROGRAMS)
def test_least_heap(board, name, capsys):
    def is_enough(size):
        board.reset()
        define(board, name)
        return fits(board, size * KIB)

    least = bisect.bisect(range(200), False, key=is_enough)
    assert least < 200
    with capsys.disabled():
        print(f" {name}: {least} KiB")
