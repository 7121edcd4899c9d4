"""Threads, forks and Ctrl-C."""

import itertools
import multiprocessing
import os
import signal
import threading
from collections import deque
from concurrent.futures import ThreadPoolExecutor

import pytest

import lexicade


@pytest.fixture(scope="module")
def cube():
    """Every word is as far out as any other, so that a proof needs a search from each."""
    return lexicade.Words(map("".join, itertools.product("abc", repeat=10)))


def read_a_silent_pipe(_):
    os.mkfifo("pipe")
    with open("pipe", "r+b", buffering=0):
        lexicade.Words.from_file("pipe")


def measure_a_smaller_cube(_):
    """The larger is refused as too dense."""
    lexicade.Words(map("".join, itertools.product("abc", repeat=9))).stats(9)


# Each of these takes many seconds at the least.
ENDLESS = {
    "stats": measure_a_smaller_cube,
    "puzzle": lambda cube: cube.puzzle(10, par=11),
    "puzzles": lambda cube: deque(cube.puzzles(10), maxlen=0),
    "ladders": lambda cube: [deque(cube.ladders("a" * 10, "b" * 10), 0) for _ in range(1000)],
    "list": read_a_silent_pipe,
}


@pytest.mark.parametrize("name", ENDLESS)
def test_long_calls_release_the_gil_and_answer_ctrl_c(cube, name):
    # The timer is a Python thread, so it can only send the signal if it gets the GIL.
    timer = threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT))
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        ENDLESS[name](cube)
    signal.signal(signal.SIGINT, earlier)
    assert cube.par("a" * 10, "b" * 10) == 10


@pytest.mark.parametrize("options", [{}, {"lengths": (3, 4), "index": False}])
def test_threads_share_one_dictionary(options):
    words = lexicade.Words(**options)

    def work(seed):
        puzzle = words.puzzle(seed=seed)
        stats = words.stats(3, pool="everyday") if seed % 20 == 0 else None
        return puzzle, stats, words.best_ladder(puzzle.start, puzzle.target)

    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(work, range(200))) == list(map(work, range(200)))


def report_a_seed(queue):
    queue.put(lexicade.Computer().seed)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_forked_processes_draw_different_seeds():
    lexicade.Computer()
    context = multiprocessing.get_context("fork")
    queue = context.SimpleQueue()
    for _ in range(2):
        child = context.Process(target=report_a_seed, args=(queue,))
        child.start()
        child.join()
    assert queue.get() != queue.get()
