"""A teacher's sheet, a book, and the puzzles in them."""

import datetime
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


def test_a_file_or_its_lines_give_the_commands_book(tmp_path):
    lines = ["# Café", "cold to warm", "Rivals: cat cot dot dog", " cot: a bed", "A gent|agent|spy"]
    path = tmp_path / "book.txt"
    path.write_text("\n".join(lines), encoding="cp1252")
    flags = "--encoding windows-1252 --shuffle-clues --title <Ours> --lower-case --no-key"
    command = [sys.executable, "-m", "lexicade", "book", path, *flags.split()]
    printed = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    options = {"shuffle_clues": True, "title": "<Ours>", "lower_case": True, "key": False}
    book = WORDS.book(iter(lines), **options)
    assert book.html == WORDS.book(path, encoding="windows-1252", **options).html == printed.stdout
    assert book.puzzles == (lexicade.Puzzle("cold", "warm", 4), lexicade.Puzzle("cat", "dog", 3))


def test_a_book_takes_puzzles_ladders_and_rows():
    drawn = (WORDS.puzzle(seed=1), WORDS.puzzle(seed=2, resize=True, rearrange=True))
    day = lexicade.CalendarPuzzle("wind", "mill", 3, datetime.date(2027, 1, 1), 9, '"Sails": 4')
    book = WORDS.book([*drawn, day, WORDS.ladder("cat", "dog"), ("A gent", "agent", "spy")])
    assert book.puzzles[:3] == (*drawn, lexicade.Puzzle("wind", "mill", 3, day.date))
    assert "<span>&quot;Sails&quot;: 4</span>" in book.html
    assert "4 word ladders and 1 hidden word<" in book.html


def test_bad_books(tmp_path):
    with pytest.raises(lexicade.ListError, match="line 2: cut to dog"):
        WORDS.book(["# One", "cat cut dog"])
    with pytest.raises(TypeError, match="not int"):
        WORDS.book([7])
    with pytest.raises(FileNotFoundError):
        WORDS.book(tmp_path / "missing.txt")
