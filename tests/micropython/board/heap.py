"""Gives a test a heap of a stated size."""

import gc

_taken = [None]


def _take_the_rest():
    length = 1 << 20
    while length:
        try:
            block = [None] * length
            block[0] = _taken[0]
            _taken[0] = block
        except MemoryError:
            length //= 2


def leave(size):
    """Leaves one free stretch of this size, and no other."""
    gc.collect()
    kept = [None] * (size // 4)
    _take_the_rest()
    # This frees it, whatever stale pointers the stack has.
    kept.clear()


def give_back():
    while _taken[0]:
        block = _taken[0]
        _taken[0] = block[0]
        block.clear()


def used():
    gc.collect()
    return gc.mem_alloc()
