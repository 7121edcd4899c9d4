"""Brings the sources and the edits together as the notes on each word."""

from collections.abc import Iterator
from pathlib import Path

from bases import Bases
from cluing import Clues
from edits import Edits
from familiarity import OBSCURE, Grader
from forms import Forms
from usage import read_usage
from wordnet import WordNet
from words import read_words


class Notes:
    def __init__(self, sources: Path, edit_paths: list[Path]) -> None:
        self.words = words = read_words()
        self.edits = edits = Edits(edit_paths, words.playable)
        self.wordnet = wordnet = WordNet(sources, words.playable)
        usage, forms = read_usage(sources, words.twins), Forms(sources, words.playable, wordnet)
        self.bases = Bases(forms, wordnet, usage, edits, words.twins)
        self.grader = Grader(words, usage, forms, wordnet, edits)
        self.clues = Clues(words, self.bases, self.grader)

    def errors(self) -> Iterator[str]:
        yield from self.edits.errors
        yield from self.words.twin_errors()
        for word in sorted(self.words.delicate - self.words.playable - self.words.avoided):
            yield f"delicate.txt: '{word}' is not in the word list"
        yield from self.clues.errors()

    def rows(self) -> Iterator[tuple[str, ...]]:
        yield "word", "tier", "familiarity", "base", "delicate", "clue"
        for word in sorted(self.words.playable | self.words.avoided):
            yield self._row(word)

    def _row(self, word: str) -> tuple[str, ...]:
        if word in self.words.avoided:
            return word, "avoided", OBSCURE, "", "", ""
        inflection = self.bases.inflection(word)
        return (
            word,
            "everyday" if word in self.words.everyday else "rare",
            self.grader.grade(word, inflection),
            self.bases.base(word),
            "yes" if word in self.words.delicate else "",
            self.clues.of(word),
        )
