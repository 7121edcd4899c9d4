"""`split=`, against the manual's formula and the command."""

import hashlib
import json
import subprocess
import sys

import pytest

import lexicade


def part_of(puzzle, parts):
    digest = hashlib.sha256(" ".join(sorted([puzzle.start, puzzle.target])).encode()).digest()
    return 1 + int.from_bytes(digest[:4], "big") * parts // 2**32


def pairs(puzzles):
    return {frozenset((puzzle.start, puzzle.target)) for puzzle in puzzles}


def test_a_split_filters_the_seeds_series_evenly(words):
    series = list(words.puzzles(3, count=1000, seed=1))
    for part in range(1, 5):
        expected = [puzzle for puzzle in series if part_of(puzzle, 4) == part]
        assert 200 < len(expected) < 300
        assert list(words.puzzles(3, count=len(expected), seed=1, split=f"{part}/4")) == expected


def test_a_seed_keeps_its_puzzle_in_each_part(words):
    puzzles = [words.puzzle(seed=7, split=f"{part}/3") for part in (1, 2, 3)]
    assert [part_of(puzzle, 3) for puzzle in puzzles] == [1, 2, 3]
    assert words.puzzle(seed=7) in puzzles
    series = list(words.puzzles(count=30, seed=7))
    assert puzzles == [next(it for it in series if part_of(it, 3) == part) for part in (1, 2, 3)]


def test_a_parts_only_puzzle_is_always_found():
    few = lexicade.Words(["cat", "cot", "cog", "dog", "dig", "big", "bag", "bad", "bed", "red"])
    puzzles = list(few.puzzles(3, par=(1, 9)))
    parts = [part_of(puzzle, 20) for puzzle in puzzles]
    only = next(part for part in sorted(parts) if parts.count(part) == 1)
    found = [few.puzzle(3, par=(1, 9), seed=seed, split=f"{only}/20") for seed in range(300)]
    assert pairs(found) == pairs([puzzles[parts.index(only)]])


def test_parts_share_no_pair_and_lose_none_whatever_the_seeds(words):
    few = lexicade.Words([word for word in words if len(word) == 3 and word[0] in "bc"])
    train = pairs(few.puzzles(3, seed=1, split="1-4/5"))
    test = pairs(few.puzzles(3, seed=2, split="5/5"))
    assert train and test and not train & test
    assert train | test == pairs(few.puzzles(3, seed=3))


def test_a_part_does_not_depend_on_the_options(words):
    for options in ({"vocabulary": "children"}, {"difficulty": "hard"}, {"length": 5, "par": 2}):
        puzzles = words.puzzles(count=5, split="2/3", **options)
        assert {part_of(puzzle, 3) for puzzle in puzzles} == {2}


def test_the_command_agrees(words):
    command = [sys.executable, "-m", "lexicade", "puzzle", "--seed=4", "--split=2/7", "--json"]
    printed, puzzle = (
        json.loads(subprocess.check_output(command)),
        words.puzzle(seed=4, split="2/7"),
    )
    assert (printed["start"], printed["target"]) == (puzzle.start, puzzle.target)


def test_refusals(words):
    for draw in (words.puzzle, words.puzzles):
        with pytest.raises(lexicade.OutOfRangeError, match="count from 1"):
            draw(split="0/5")
        with pytest.raises(TypeError):
            draw(split=(1, 5))
    with pytest.raises(lexicade.NoPuzzleError):
        lexicade.Words(["cat", "cot"]).puzzle(3, par=1, split="1/1000")
