"""A teacher's sheet, and the puzzles on it."""

import subprocess
import sys

import pytest

import lexicade

WORDS = lexicade.Words()
LIST = ["ship", "chip", "cat", "because", "information"]


def test_a_file_or_its_words_give_the_commands_sheet(tmp_path):
    path = tmp_path / "week.csv"
    path.write_text("old,new\n" + "".join(f"sun,{word}\n" for word in LIST))
    flags = "--column new --seed 4 --vocabulary children --format html --clues --title <Ours>"
    flags += " --instructions --lower-case --no-key"
    command = [sys.executable, "-m", "lexicade", "puzzle", "--ends", path, *flags.split()]
    printed = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    options = {"seed": 4, "vocabulary": "children", "clues": True, "title": "<Ours>"}
    options |= {"instructions": True, "lower_case": True, "key": False}
    sheet = WORDS.sheet(iter(LIST), **options)
    assert sheet.html == WORDS.sheet(path, column="new", **options).html == printed.stdout
    assert sheet.remarks == (
        "A clue to solve, in place of a ladder: because",
        "A word to find inside it, in place of a ladder: information",
    )
    assert sheet.puzzles == tuple(
        WORDS.puzzle_for(word, LIST, vocabulary="children", seed=4) for word in LIST[:3]
    )


def test_other_moves_are_a_last_resort_or_asked_for():
    assert [puzzle.resize for puzzle in WORDS.sheet(["cat", "friend"]).puzzles] == [False, True]
    assert WORDS.sheet(["cat"], rearrange=True).puzzles[0].rearrange


def test_own_words_with_accents():
    words = lexicade.Words(["été", "ôté", "ôta"])
    sheet = words.sheet(["e\u0301te\u0301"], word_bank=True)
    assert sheet.puzzles == (lexicade.Puzzle("été", "ôta", 2),)
    assert "Word bank</b> ÔTÉ<" in sheet.html
    with pytest.raises(lexicade.NoFamiliarityError):
        words.sheet(["été"], vocabulary="children")


def test_bad_requests(tmp_path):
    with pytest.raises(FileNotFoundError):
        WORDS.sheet(tmp_path / "missing.txt")
    with pytest.raises(lexicade.OutOfRangeError, match="not 0"):
        WORDS.sheet([" "])
    with pytest.raises(lexicade.OutOfRangeError, match="par"):
        WORDS.sheet(LIST, par=(3, 2))
    with pytest.raises(TypeError):
        WORDS.puzzle_for("cat", "cat dog")
