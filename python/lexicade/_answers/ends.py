"""What the readers know of a puzzle: its ends and its letters, and nothing else of its words."""

import re
from typing import NamedTuple

from .._errors import Error
from .._lexicade import Morph

QUOTES = "\"'“”‘’{}"


class Chain(NamedTuple):
    """Words that are laid out as a ladder, and where they stand in the text."""

    words: list[str]
    begin: int
    end: int


class Ends:
    def __init__(self, game: Morph) -> None:
        words = game.words
        self.start, self.target, self._spell = game.start or "", game.target or "", words.spell
        # A ladder that adds and drops letters seldom strays further from the lengths of its ends.
        lengths, slack = (len(self.start), len(self.target)), 2 if game.resize else 0
        self._lengths = range(max(min(lengths) - slack, 1 + game.resize), max(lengths) + slack + 1)
        # A list's alphabet may have marks that are no letters to `re`. The two classes overlap, so
        # they go in a lookahead, which can't backtrack.
        letter = rf"(?=[^\W\d_]|[{re.escape(words.alphabet)}])."
        self.word = rf"(?:{letter})+"

    def words_in(self, text: str) -> list[str]:
        return [self.spelled(word) for word in re.findall(self.word, text)]

    def spelled(self, word: str) -> str:
        try:
            return self._spell(word)
        except Error:
            return word.lower()

    def fits(self, word: str) -> bool:
        return len(word) in self._lengths

    def mostly_fit(self, words: list[str]) -> bool:
        return 2 * sum(map(self.fits, words)) > len(words)

    def may_be_ladder(self, words: list[str]) -> bool:
        return self.are_those_of(words) or self.mostly_fit(words)

    def are_those_of(self, words: list[str]) -> bool:
        return (words[0], words[-1]) == (self.start, self.target)
