"""The prompt and the scorer for language models."""

import pickle
import random
import re
from pathlib import Path

import pytest

import lexicade
from lexicade import llm

PUZZLE = lexicade.Puzzle("cold", "warm", 4)
LADDER = ["cold", "cord", "card", "ward", "warm"]
ANSWERS = Path(__file__).with_name("answers.txt").read_text("utf-8")
CASES = [case.split("\n", 1) for case in re.split("^=== ", ANSWERS, flags=re.M)[1:]]
LAYOUTS = {
    "arrows": " -> ".join,
    "commas": ", ".join,
    "spaces": " ".join,
    "lines": "\n".join,
    "json": lambda ladder: str(list(ladder)).replace("'", '"'),
    "numbered": lambda ladder: "\n".join(f"{n}. **{word}**" for n, word in enumerate(ladder, 1)),
    "tagged": lambda ladder: f"<answer>{' → '.join(ladder).upper()}</answer>",
}
each_layout = pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)


@pytest.mark.parametrize(("expected", "answer"), CASES, ids=range(len(CASES)))
def test_an_answer(expected, answer):
    for text in (answer, answer.replace("\n", "\r\n")):
        score = llm.score(PUZZLE, text)
        got = f"par+{score.over_par}".removesuffix("+0") if score else score.cause
        assert got == expected, score


def test_the_verdict_is_that_of_check(words):
    score = llm.score(PUZZLE, "Cold, cord, ward, warm")
    assert score.ladder == ("cold", "cord", "ward", "warm") and score.over_par is None
    assert vars(words.check(score.ladder)).items() <= vars(score).items()
    assert pickle.loads(pickle.dumps(score)) == score


@each_layout
def test_any_puzzles_ladder_is_read(words, layout):
    puzzles = [one for length in range(2, 8) for one in words.puzzles(length, count=15, seed=1)]
    ladders = [words.ladder(puzzle.start, puzzle.target) for puzzle in puzzles]
    # These have words that also join or label the rungs of a ladder.
    ladders += [
        "thin than then them",
        "go to ta",
        "ant and end",
        "stop step stem",
        "ward word wore",
    ]
    ladders += ["text next neat", "love move mode", "ring rung sung", "coal goal goad", "to so"]
    for ladder in (one.split() if isinstance(one, str) else one for one in ladders):
        score = llm.score(lexicade.Puzzle(ladder[0], ladder[-1], 1), layout(ladder))
        assert (score.ok, score.ladder) == (True, tuple(ladder))


@each_layout
def test_many_attempts_are_one_chance(layout):
    guesses = [["cold", "cord", word, "ward", "warm"] for word in ("curd", "card", "core", "cork")]
    for between in ("\n", "\n\nOr:\n", " or ", ", "):
        turns = (guesses[place:] + guesses[:place] for place in range(len(guesses)))
        scores = [llm.score(PUZZLE, between.join(map(layout, turn))) for turn in turns]
        assert sum(score.ok for score in scores) <= 1


@each_layout
def test_no_ladder_is_picked_out_of_other_words(words, layout):
    near = [word for rung in LADDER[:-1] for word in (rung, *words.neighbors(rung))]
    everything = [word for word in words if len(word) == 4]
    for listed in (near, ["cold", *everything, "warm"], [*LADDER[:2], "tree", *LADDER[2:]]):
        assert not llm.score(PUZZLE, layout(listed))


def test_a_choice_of_rungs_is_no_ladder():
    for rung in ("curd/card", "card/curd", "curd or card", "card or curd", "card, curd"):
        for layout in LAYOUTS.values():
            assert not llm.score(PUZZLE, layout(["cold", "cord", rung, "ward", "warm"]))


def test_the_choice_does_not_depend_on_the_dictionary():
    other = lexicade.Words([*LADDER[:2], "word", "worm", "warm", "wald", "bold"])
    for _, answer in CASES:
        assert llm.score(PUZZLE, answer, words=other).ladder == llm.score(PUZZLE, answer).ladder


def test_no_text_raises():
    pieces = [*re.findall(r"\w+|\W", ANSWERS), "\0", "\udcff", "İ", "&#" + "9" * 5000, "[{" * 2000]
    chance = random.Random(1)
    for answer in [*pieces[-5:], *("".join(chance.choices(pieces, k=60)) for _ in range(300))]:
        score = llm.score(PUZZLE, answer)
        assert score.ok == (score.cause is None)


def test_an_answer_past_the_limit_is_not_read():
    longest = f"</think>{' -> '.join(LADDER)}".rjust(1_000_000, "x")
    assert llm.score(PUZZLE, longest)
    assert llm.score(PUZZLE, f"x{longest}").cause == "too_long"


def test_saying_nothing_solves_no_puzzle_of_one_move():
    puzzle = lexicade.Puzzle("cat", "cot", 1)
    for answer in ("", "<answer></answer>", llm.prompt(puzzle)):
        assert llm.score(puzzle, answer).cause == "empty"
    assert llm.score(puzzle, "cot").over_par == llm.score(puzzle, "cat -> cot").over_par == 0


def test_other_words():
    french = lexicade.Words(["été", "ôté", "ôta"], fold_accents=True)
    puzzle = lexicade.Puzzle("été", "ôta", 2)
    assert llm.score(puzzle, "Voilà : E\u0301TE\u0301 → ôté → ota", words=french).over_par == 0
    russian = lexicade.Words(["кот", "кит", "кий"])
    assert llm.score(lexicade.Puzzle("кот", "кий", 2), "КОТ, кит, кий", words=russian)


def test_the_par_is_found_again_and_bad_arguments_raise():
    assert llm.score(lexicade.Puzzle("COLD", "WARM", 9), " ".join(LADDER)).over_par == 0
    with pytest.raises(lexicade.UnknownWordError):
        llm.score(lexicade.Puzzle("cold", "xxxx", 4), "")
    with pytest.raises(TypeError, match="str"):
        llm.score(PUZZLE, None)


def test_an_answer_in_the_prompts_form_is_read():
    form = llm.prompt(PUZZLE).splitlines()[-1]
    assert llm.score(PUZZLE, form.replace("...", "CORD -> CARD -> WARD")).ladder == tuple(LADDER)
