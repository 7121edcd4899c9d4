"""What programs take of the heap, and what happens when they run out of it."""

import os
import textwrap

import pytest

KIB = 1024
# The native code is larger for RISC-V, where three programs miss the aim.
EXTRA_KIB = 10 if os.environ["CHIP"] == "rv32" else 0
# Each program, and a heap that is enough for it on ARM. The aim is 96 KiB, which two of them miss.
PROGRAMS = {
    "round": (
        96,
        """
        game = lexicade.Morph("cat", "dog")
        assert (game.play("cot"), game.hint()) == ("playing", "dot")
        """,
    ),
    "saved puzzle": (
        114,
        """
        game = lexicade.Morph.from_puzzle(lexicade.Words().puzzle(5, seed=7))
        while not game.over:
            game.play(game.hint())
            game = lexicade.Morph.from_bytes(game.to_bytes())
        """,
    ),
    "moves": (
        96,
        """
        game = lexicade.Morph("cat", "coats", resize=True, rearrange=True)
        while not game.over:
            game.play(game.hint())
        """,
    ),
    "hidden word": (
        96,
        """
        game = lexicade.HiddenWord()
        game.hide("The elf was small", "eel")
        assert lexicade.HiddenWord.from_bytes(game.to_bytes()).guess("eel") == "found"
        """,
    ),
    "daily": (
        122,
        """
        game = lexicade.Daily()
        game.open()
        while game.play(game.hint()) != "won":
            game = lexicade.Daily.from_bytes(game.to_bytes())
        assert game.morph.ladder[-1] == "mill" and game.totals().streak == 1
        """,
    ),
}


def define(board, name):
    body = textwrap.indent(textwrap.dedent(PROGRAMS[name][1]), "  ")
    board.run(f"import gc, heap, time\ndef program():\n  import lexicade{body}")


def fits(board, size):
    """Running out may raise nothing else."""
    code = f"heap.leave({size})\ntry:\n  program()\n  print(1)\nexcept MemoryError:\n  pass"
    return bool(board.run(code + "\nheap.give_back()"))


@pytest.mark.parametrize("name", PROGRAMS)
def test_budget(board, name):
    define(board, name)
    assert fits(board, (PROGRAMS[name][0] + EXTRA_KIB) * KIB)


def test_the_heap_that_is_left_is_no_more_than_asked(board):
    free = int(board.run("import gc, heap\nheap.leave(50_000)\nprint(gc.mem_free())"))
    assert 49_000 < free < 50_500


def test_running_out_is_a_memory_error_and_leaves_the_package_whole(board):
    for size in range(1, 90, 7):
        board.reset()
        define(board, "daily")
        assert not fits(board, size * KIB)
        board.run("program()")


def test_nothing_is_lost(board):
    define(board, "daily")
    printed = board.run("for _ in range(6):\n  program()\n  print(heap.used())")
    used = [int(line) for line in printed.split()]
    # A stale word on the stack may keep one solver's block for a while.
    assert min(used[-2:]) <= max(used[:2])


def test_nothing_is_freed_too_early(board):
    """Only the game holds its table, and what is free is then written over."""
    printed = board.run("""
import gc, lexicade
words = lexicade.Words.from_file("/lib/lexicade/english.lxt")
game, puzzles = lexicade.Morph("cat", "coat", words=words, resize=True), words.puzzles(3, seed=7)
del words
for step in (game.hint, lambda: next(puzzles).start, lambda: game.play("coat")):
    gc.collect()
    litter = [bytearray(b"\\xff" * size) for size in (16, 48, 800, 4600, 8000, 34000) * 6]
    del litter
    gc.threshold(1)
    print(step())
    gc.threshold(-1)
""")
    assert printed.split() == ["coat", "gut", "won"]
