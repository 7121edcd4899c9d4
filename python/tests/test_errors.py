"""Whatever is passed, the outcome is a result or an ordinary exception."""

import contextlib
import inspect
import random
import re

import pytest

import lexicade

ODDITIES = [
    *(None, True, 0, 1, 4, -1, 11, 2**31, 2**32, 2**64 - 1, 2**64, -(10**40), 1.5, float("nan")),
    *("", " ", "cat", "dog", "cot", "everyday", "hard", "\ud800", "a\0b", "é" * 2000, "\x1b[2J"),
    *(b"", b"LXTB", b"LXWM" * 9, [], ["cat", None], ["cat"], (5, 4), (0, 2**32 - 1), range(0), {}),
    *(object(), lexicade.Puzzle("cat", "cat", 2**40), lexicade.Puzzle(None, 3, "x", 4)),
    *("2026-12-25", "9999-12-31", "1\t\ud800\t", "riddles", lexicade.Record("riddles")),
    *([lexicade.Record("daily")], lexicade.CalendarPuzzle("cat", "dog", 3, "2026-12-25", -1)),
]
SUBJECTS = {
    "Words": lambda: lexicade.Words(["cat", "cot", "dot", "dog"]),
    "Morph": lambda: lexicade.Morph("cat", "dog"),
    "HiddenWord": lexicade.HiddenWord,
    "Riddle": lambda: lexicade.Riddle("2026-12-25"),
    "Record": lambda: lexicade.Record("calendar"),
    "Computer": lambda: lexicade.Computer(1),
    "Console": lambda: lexicade.Console(1),
    "HallOfFame": lexicade.HallOfFame,
    "ScoreFile": lambda: lexicade.ScoreFile("scores.txt"),
}


def call_oddly(function, chance):
    arguments = {
        name: chance.choice(ODDITIES)
        for name, parameter in inspect.signature(function).parameters.items()
        if parameter.kind is not parameter.VAR_KEYWORD
        and (parameter.default is parameter.empty or chance.random() < 0.4)
    }
    # A panic is a BaseException, and an OverflowError is none of these either.
    with contextlib.suppress(ValueError, TypeError, OSError):
        function(**arguments)


@pytest.mark.parametrize("name", SUBJECTS)
def test_no_argument_causes_a_panic(name):
    chance, subject = random.Random(4), SUBJECTS[name]()
    members = [getattr(subject, member) for member in dir(subject) if member[0] != "_"]
    for function in [type(subject), *filter(callable, members)]:
        for _ in range(300):
            call_oddly(function, chance)
    assert str(subject) and repr(subject)


@pytest.mark.parametrize("number", [-1, 2**64, 10**100])
def test_integers_that_do_not_fit_are_out_of_range(words, number):
    for call in (
        lambda: words.count(number),
        lambda: words.pick(4, seed=number),
        lambda: words.puzzle(par=(1, number)),
        lambda: lexicade.Morph(hint_cost=number),
        lambda: lexicade.HallOfFame().add("JJ", number * 2**40),
    ):
        with pytest.raises(lexicade.OutOfRangeError):
            call()


def test_a_wrong_choice_lists_the_right_ones(words):
    with pytest.raises(lexicade.OutOfRangeError, match="easy.*medium.*hard"):
        words.puzzle(difficulty="fiendish")


def test_every_cause_has_a_class_of_its_own(root):
    source = (root / "core/src/error.rs").read_text()
    causes = set(re.findall(r'^ +\w+ = \d+, "(\w+)", "', source, re.M))
    classes = [getattr(lexicade, name) for name in lexicade.__all__ if name.endswith("Error")]
    assert all(issubclass(one, lexicade.Error) and issubclass(one, ValueError) for one in classes)
    assert len({one.cause for one in classes}) == len(classes)
    # Two come only from `check`, which doesn't raise, and memory is not the user's concern.
    never_raised = {"wrong_start", "wrong_target", "scratch_too_small", "buffer_too_small"}
    assert causes - {one.cause for one in classes} == never_raised
