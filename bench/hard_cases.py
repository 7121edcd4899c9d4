"""The rows for requests that are large or can't be met."""

import string
import subprocess
from collections.abc import Container
from functools import partial
from itertools import product
from pathlib import Path

from peers import edges
from scripted import is_delicate, playable
from timing import Row, against_fastest, race

import lexicade


def refusal(what: str, command: Path, words: Path, length: int, par: int, rounds: int) -> Row:
    """`puzzle` for a par that no pair has, beside `stats` on the same table."""

    def run(status: int, *arguments: str) -> None:
        line = [str(command), f"--words={words}", *arguments, f"--length={length}"]
        if subprocess.run(line, capture_output=True, check=False).returncode != status:
            raise SystemExit(f"{' '.join(line)} did not end with status {status}")

    puzzle, stats = partial(run, 1, "puzzle", f"--par={par}", "--seed=1"), partial(run, 0, "stats")
    times = race({"lexicade": puzzle, "Lexicade's own `stats`": stats}, rounds)
    return against_fastest(f"refusing par {par} {what}", times)


def write_dense_list(path: Path) -> Path:
    strings = map("".join, product(string.ascii_lowercase, repeat=3))
    path.write_text("\n".join(strings))
    return path


def is_base_form(words: lexicade.Words, word: str) -> bool:
    notes = words.notes(word)
    return notes is None or notes.is_base_form is not False


def count_fair_pairs(words: lexicade.Words) -> int:
    """Five-letter pairs of par 5 to 7, by two searches from every everyday base form."""
    listed = playable(words, 5)
    offered = {
        number
        for number, word in enumerate(listed)
        if words.tier(word) == "everyday" and not is_delicate(words, word)
    }
    ends = {number for number in offered if is_base_form(words, listed[number])}
    neighbors: list[list[int]] = [[] for _ in listed]
    for one, other in edges(listed):
        neighbors[one].append(other)
        neighbors[other].append(one)

    def layers(start: int, allowed: Container[int]) -> list[set[int]]:
        seen, found = {start}, [{start}]
        for _ in range(7):
            layer = {near for word in found[-1] for near in neighbors[word] if near in allowed}
            found.append(layer - seen)
            seen |= layer
        return found[5:]

    anything = range(len(listed))
    both = (zip(layers(word, offered), layers(word, anything), strict=True) for word in ends)
    return sum(len(narrow & wide & ends) for pairs in both for narrow, wide in pairs) // 2


def all_puzzles(words: lexicade.Words) -> Row:
    def listed() -> int:
        return sum(1 for _ in words.puzzles(5, seed=1))

    counted = partial(count_fair_pairs, words)
    times = race({"lexicade": listed, "plain Python, which only counts them": counted}, rounds=1)
    return against_fastest("every five-letter puzzle, from Python", times)
