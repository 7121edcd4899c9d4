"""examples/python/daily_bot.py. Each `send` is a new process, so the bot restarts between them."""

import datetime
import runpy
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import lexicade

FIRST_DAY, SECOND_DAY = "2026-11-30", "2026-12-01"
WIN = ["/play", "mind", "mild", "mill"]


@pytest.fixture
def send(root):
    def send(name, *messages, today=FIRST_DAY):
        bot = [sys.executable, root / "examples/python/daily_bot.py", "group.db", "--today", today]
        typed = "".join(f"{name}: {message}\n" for message in messages)
        return subprocess.check_output(bot, input=typed.encode(errors="surrogateescape")).decode()

    return send


def rows(table):
    return [line.split(None, 4) for line in table.strip().splitlines()[3:]]


def test_a_day_with_a_restart_after_every_message(send):
    assert "Nobody has finished" in send("ada", "/table")
    assert "Send /play" in send("ada", "hello")
    assert "WIND to MILL" in send("ada", "/play") and "WIND to MILL" in send("bob", "/PLAY")
    assert "1 MIND" in send("ada", "mind")
    assert "MIND" not in send("bob", "wild")
    assert "xxxx is not a valid word" in send("ada", "xxxx")
    assert "1 MIND" in send("ada", "/play")
    assert "Try MILD" in send("ada", "/hint")
    for name, message in [("ada", "mild"), ("ada", "mill"), ("bob", "will"), ("bob", "mill")]:
        send(name, message)
    assert "One way: wind" in send("cy", "/play", "mind", "/undo", "/giveup")
    assert "have had today's" in send("ada", *WIN) and "have had today's" in send("cy", *WIN)
    assert rows(send("dee", "/table")) == [
        ["17", "3", "0", "1", "bob"],
        ["15", "3", "1", "1", "ada"],
        ["-", "1", "0", "0", "cy"],
    ]


def test_streaks_and_rounds_over_midnight(send):
    puzzle = lexicade.Words().calendar(SECOND_DAY)
    second = ["/play", *lexicade.Words().best_ladder(puzzle.start, puzzle.target)[1:]]
    send("ada", *WIN[:-1])
    send("bob", *WIN[:-1])
    assert rows(send("ada", WIN[-1], "/table", today=SECOND_DAY).split("To ada")[-1]) == []
    send("ada", *second, today=SECOND_DAY)
    send("bob", *second, today=SECOND_DAY)
    table = rows(send("ada", "/table", today=SECOND_DAY))
    assert [row[3:] for row in table] == [["2", "ada"], ["1", "bob"]]
    assert [row[4] for row in rows(send("ada", "/table"))] == ["ada"]


def test_players_text_stays_text(send):
    names = ["'); DROP TABLE results; --", "\x1b[2Jeve\r99\u202e", "{0} %s"]
    said = "".join(send(name, "/play", "\x1b[2J", "\udcff", "x" * 5000, *WIN) for name in names)
    table = send("ada", "/table")
    assert [row[4] for row in rows(table)] == [names[0], "?[2Jeve?99?", names[2]]
    assert (said + table).replace("\n", "").isprintable()


@pytest.fixture
def bot(root):
    return runpy.run_path(str(root / "examples/python/daily_bot.py"))


def test_32_threads_are_all_answered_and_the_table_is_short(bot):
    today = datetime.date.fromisoformat(FIRST_DAY)

    def play(player):
        with closing(bot["connect"]("group.db")) as database:
            return [bot["reply"](database, str(player), it, today) for it in [*WIN, "/table"]]

    with ThreadPoolExecutor(32) as threads:
        replies = list(threads.map(play, range(64)))
    assert all("3 moves (par 3), score 17" in said[-2] for said in replies)
    table = play("last")[-1].splitlines()
    assert (len(table), table[-1]) == (23, "and 45 more")


def test_a_round_and_a_record_that_were_stored_apart_go_on(bot, send):
    words, record = lexicade.Words(), lexicade.Record("calendar")
    game = lexicade.Morph.from_puzzle(words.calendar(FIRST_DAY))
    game.keep_record(record, FIRST_DAY)
    game.play("mind")
    with closing(bot["connect"]("group.db")) as database, database:
        row = ("ada", game.to_bytes(), record.to_bytes())
        database.execute("INSERT INTO players VALUES (?, ?, ?)", row)
    send("ada", "mild", "mill", today=SECOND_DAY)
    assert rows(send("bob", "/table")) == [["17", "3", "0", "1", "ada"]]
