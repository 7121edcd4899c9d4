"""Reads WordNet's senses of lower-case words, and its irregular forms."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

FILE_NAMES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
POS_OF_SENSE_KEY = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
UNFIT_DOMAINS = ("ethnic_slur", "obscenity", "disparagement", "trade_name", "trademark")


class Sense(NamedTuple):
    definition: str
    tags: int
    unfit_usage: bool
    is_technical: bool


class WordNet:
    def __init__(self, sources: Path, lemmas: frozenset[str]) -> None:
        self._folder = sources / "debian/usr/share/wordnet"
        self._senses: dict[tuple[str, str], list[Sense]] = {}
        self._tags = self._read_tags()
        self._unfit_pointer = self._read_unfit_pointer()
        for pos in FILE_NAMES:
            self._read_senses(pos, lemmas)

    def senses(self, lemma: str, pos: str) -> list[Sense]:
        """The senses other than proper names, commonest first."""
        return self._senses.get((lemma, pos), [])

    def parts_of_speech(self, lemma: str) -> list[str]:
        return [pos for pos in FILE_NAMES if self.senses(lemma, pos)]

    def tags(self, lemma: str, parts: str = "nvar") -> int:
        """How often the lemma occurs in WordNet's tagged texts."""
        return sum(sense.tags for pos in parts for sense in self.senses(lemma, pos))

    def irregular_forms(self) -> Iterator[tuple[str, str, str]]:
        """Yields each form with its lemma and part of speech."""
        for pos, name in FILE_NAMES.items():
            for form, *lemmas in map(str.split, self._lines(f"{name}.exc")):
                yield from ((form, lemma, pos) for lemma in lemmas)

    def _lines(self, name: str) -> list[str]:
        lines = (self._folder / name).read_text(encoding="latin-1").splitlines()
        return [line for line in lines if not line.startswith(" ")]

    def _read_tags(self) -> Counter[tuple[str, str, int]]:
        tags: Counter[tuple[str, str, int]] = Counter()
        for key, number, count in map(str.split, self._lines("cntlist.rev")):
            lemma, _, kind = key.partition("%")
            tags[lemma, POS_OF_SENSE_KEY[kind[0]], int(number)] += int(count)
        return tags

    def _read_unfit_pointer(self) -> re.Pattern[str]:
        entries = (line for line in self._lines("index.noun") if line.startswith(UNFIT_DOMAINS))
        offsets = re.findall(r"\b\d{8}\b", " ".join(entries))
        return re.compile(f";u (?:{'|'.join(offsets)}) n")

    def _read_senses(self, pos: str, lemmas: frozenset[str]) -> None:
        synsets = {line[:8]: line for line in self._lines(f"data.{FILE_NAMES[pos]}")}
        for fields in map(str.split, self._lines(f"index.{FILE_NAMES[pos]}")):
            lemma = fields[0]
            if lemma in lemmas:
                self._senses[lemma, pos] = [
                    self._sense(synsets[offset], self._tags[lemma, pos, number])
                    for number, offset in enumerate(fields[-int(fields[2]) :], 1)
                    if is_common_word(lemma, synsets[offset])
                ]

    def _sense(self, synset: str, tags: int) -> Sense:
        head, _, gloss = synset.partition(" | ")
        definition = re.split(r'[;:,]\s*"', gloss)[0].strip(" ;")
        return Sense(definition, tags, bool(self._unfit_pointer.search(head)), ";c " in head)


def is_common_word(lemma: str, synset: str) -> bool:
    """A proper name is capitalised in its synset."""
    head = synset.partition(" | ")[0]
    return f" {lemma} " in head or f" {lemma}(" in head
