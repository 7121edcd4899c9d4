"""Files that processes share, under signals."""

import datetime
import fcntl
import json
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

import lexicade
from lexicade._lexicade import run

PROCESSES, TURNS = 8, 200


def start_timer():
    signal.signal(signal.SIGALRM, lambda *_: None)
    signal.setitimer(signal.ITIMER_REAL, 0.01, 0.01)


def with_timer(work, process):
    start_timer()
    try:
        for turn in range(TURNS):
            work(process * TURNS + turn)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def in_processes(work):
    with ProcessPoolExecutor(PROCESSES, multiprocessing.get_context("fork")) as pool:
        list(pool.map(with_timer, [work] * PROCESSES, range(PROCESSES)))


def append_score(number):
    lexicade.ScoreFile("scores.txt").append("JJ", number)


def merge_day(number):
    date = datetime.date(2026, 11, 30) + datetime.timedelta(number)
    record, riddle = lexicade.Record("riddles"), lexicade.Riddle(date)
    riddle.give_up()
    riddle.keep_record(record, date)
    Path(f"{number}.lxr").write_bytes(record.to_bytes())
    assert run(["lexicade", "record", "merge", f"{number}.lxr"]) == 0


def test_timers_lose_no_score():
    in_processes(append_score)
    entries = lexicade.ScoreFile("scores.txt").load().entries
    assert sorted(score for _, score in entries) == list(range(PROCESSES * TURNS))


def test_timers_lose_no_day_of_a_record():
    in_processes(merge_day)
    shown = subprocess.check_output([sys.executable, "-m", "lexicade", "record", "--json"])
    assert json.loads(shown)["riddles"]["played"] == PROCESSES * TURNS


@pytest.mark.parametrize("call", [lambda file: file.load(), lambda file: file.append("Lost", 1)])
def test_ctrl_c_ends_a_wait_for_the_lock(call):
    file = lexicade.ScoreFile("scores.txt")
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    with open("scores.txt", "w") as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        # Without this, a wait that ignores Ctrl-C would hang the tests.
        rescue = threading.Timer(60, fcntl.flock, (held, fcntl.LOCK_UN))
        rescue.start()
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
            call(file)
        was_held = rescue.is_alive()
        rescue.cancel()
    signal.signal(signal.SIGINT, earlier)
    assert was_held
    file.append("JJ", 2)
    assert file.load().entries == (("JJ", 2),)
