"""The command, and the programs in examples/python."""

import os
import pty
import signal
import subprocess
import sys
import termios
from pathlib import Path

import pytest

import lexicade

COMMANDS = {
    "script": [str(Path(sys.executable).with_name("lexicade"))],
    "module": [sys.executable, "-m", "lexicade"],
}


@pytest.fixture(params=COMMANDS)
def command(request):
    return COMMANDS[request.param]


def run(*arguments, typed=""):
    return subprocess.run(arguments, input=typed, capture_output=True, text=True, timeout=120)


def test_results_and_exit_statuses(command, words):
    solved = run(*command, "solve", "cold", "warm")
    assert (solved.returncode, solved.stdout.split()) == (0, words.best_ladder("cold", "warm"))
    assert run(*command, "solve", "sugar", "nymph").returncode == 1
    assert run(*command, "solve", "\udcff", "dog").returncode == 2
    assert lexicade.__version__ in run(*command, "--version").stdout


def test_the_game_and_the_library_share_a_score_file(command):
    played = run(*command, typed="t\ncat\ncot\ncot\n/quit\nJJ\n")
    assert "HALL OF FAME" in played.stdout
    assert lexicade.ScoreFile().load().entries == (("JJ", 19),)


def read_until(descriptor, wanted):
    seen = b""
    while wanted not in seen:
        more = os.read(descriptor, 4096)
        assert more, seen
        seen += more


def test_ctrl_c_stops_the_command(command):
    def heed_signals():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, preexec_fn=heed_signals, **pipes) as game:
        read_until(game.stdout.fileno(), b"Choose")
        game.send_signal(signal.SIGINT)
        assert game.wait(60) == -signal.SIGINT
        assert game.stderr.read() == b""


def test_ctrl_c_at_a_terminal_ends_the_game(command):
    keyboard, terminal = pty.openpty()
    streams = {"stdin": terminal, "stdout": terminal, "stderr": subprocess.PIPE}
    environment = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen(command, env=environment, start_new_session=True, **streams) as game:
        read_until(keyboard, b"Choose")
        os.write(keyboard, b"\x03")
        try:
            assert game.communicate(timeout=60)[1] == b""
        finally:
            game.kill()
    os.close(keyboard)
    os.close(terminal)


def test_a_signal_that_ends_the_game_restores_the_terminal(command):
    number = signal.SIGQUIT
    keyboard, terminal = pty.openpty()
    first_mode = termios.tcgetattr(terminal)
    streams = {"stdin": terminal, "stdout": terminal, "env": {**os.environ, "TERM": "xterm"}}

    def heed_signal():
        signal.signal(number, signal.SIG_DFL)

    with subprocess.Popen(command, preexec_fn=heed_signal, **streams) as game:
        read_until(keyboard, b"Choose")
        assert termios.tcgetattr(terminal) != first_mode
        game.send_signal(number)
        assert game.wait(60) == -number
    assert termios.tcgetattr(terminal) == first_mode
    os.close(keyboard)
    os.close(terminal)


def test_the_tournament(root):
    played = run(sys.executable, root / "examples/python/tournament.py", "--rounds", "60")
    assert played.returncode == 0, played.stderr
    assert "asker    won  60 of 60,  60 in par" in played.stdout
    assert "HALL OF FAME" in played.stdout


def test_the_house_rules(root):
    moves = "cord\ncold\ncoed\nxxxx\nclue?\n?\ncard\nward\nwarm\n"
    played = run(sys.executable, root / "examples/python/house_rules.py", typed=moves)
    assert played.returncode == 0, played.stderr
    for said in ("been to cold already", "a different letter", "xxxx is not", "1 hint, score 21"):
        assert said in played.stdout
    assert f"Clue: {lexicade.Words().clue('word')}" in played.stdout
