"""Finds every way in which a word could be an inflection."""

import gzip
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordnet import WordNet

PLURAL, S_FORM, ING_FORM = "plural", "-s form", "-ing form"
PAST, PARTICIPLE = "past tense", "past participle"
COMPARATIVE, SUPERLATIVE = "comparative", "superlative"
TABLE_COLUMNS = {
    "noun": ("n", (PLURAL,)),
    "verb": ("v", (PAST, PARTICIPLE, ING_FORM, S_FORM)),
    "adj": ("a", (COMPARATIVE, SUPERLATIVE)),
    "adv": ("r", (COMPARATIVE, SUPERLATIVE)),
}


class Reading(NamedTuple):
    """A word taken as one form of a lemma. A base form has no mark."""

    lemma: str
    pos: str
    mark: str = ""


def mark_by_ending(word: str, pos: str) -> str:
    if pos == "n":
        return PLURAL
    if pos != "v":
        return SUPERLATIVE if word.endswith("st") else COMPARATIVE
    if word.endswith("ing"):
        return ING_FORM
    if word.endswith("s"):
        return S_FORM
    return PARTICIPLE if word.endswith(("en", "wn", "rn", "ne")) else PAST


def with_s(lemma: str) -> list[str]:
    if re.search("[^aeiou]y$", lemma):
        return [lemma[:-1] + "ies"]
    if lemma.endswith(("o", "ch")):
        return [lemma + "s", lemma + "es"]
    return [lemma + ("es" if lemma.endswith(("s", "x", "z", "sh")) else "s")]


def with_ending(lemma: str, ending: str) -> list[str]:
    """The regular spellings of a lemma with an ending that starts with a vowel."""
    if lemma.endswith("e"):
        return [lemma[:-1] + ending] + ([lemma + ending] if ending == "ing" else [])
    if re.search("[^aeiou]y$", lemma) and not ending.startswith("i"):
        return [lemma[:-1] + "i" + ending]
    doubled = lemma + lemma[-1] + ending
    if re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", lemma):
        return [doubled]
    return [lemma + ending, doubled]


def regular_forms(lemma: str, playable: frozenset[str]) -> Iterator[tuple[str, Reading]]:
    """A word is taken to conjugate, or to compare, if the list has both telltale forms."""

    def listed(ending: str) -> list[str]:
        return [form for form in with_ending(lemma, ending) if form in playable]

    forms = [(form, "n") for form in with_s(lemma)]
    if (past := listed("ed")) and (continuous := listed("ing")):
        forms += [(form, "v") for form in past + continuous + with_s(lemma)]
    if (most := listed("est")) and (more := listed("er")):
        forms += [(form, "a") for form in more + most]
    return ((form, Reading(lemma, pos, mark_by_ending(form, pos))) for form, pos in forms)


def tabled_forms(sources: Path) -> Iterator[tuple[str, Reading]]:
    table = gzip.decompress((sources / "pypi/lemminflect/resources/infl_lu.csv.gz").read_bytes())
    for lemma, kind, *cells in (line.split(",") for line in table.decode().splitlines()):
        pos, marks = TABLE_COLUMNS.get(kind, ("x", ()))
        for mark, cell in zip(marks, cells, strict=False):
            yield from ((form, Reading(lemma, pos, mark)) for form in cell.split("/"))


class Forms:
    def __init__(self, sources: Path, playable: frozenset[str], wordnet: WordNet) -> None:
        self._playable = playable
        self.readings: defaultdict[str, list[Reading]] = defaultdict(list)
        self.of_lemma: defaultdict[str, set[str]] = defaultdict(set)
        # For each lemma and mark, the spelling that the table puts first.
        self.usual: dict[tuple[str, str], str] = {}
        for form, reading in tabled_forms(sources):
            self._add(form, reading)
            self.usual.setdefault((reading.lemma, reading.mark), form)
        for form, lemma, pos in wordnet.irregular_forms():
            self._add(form, Reading(lemma, pos, mark_by_ending(form, pos)))
        # The readings that a dictionary vouches for, as against those guessed from spelling.
        self.attested = {(form, r) for form, readings in self.readings.items() for r in readings}
        for lemma in sorted(playable):
            for form, reading in regular_forms(lemma, playable):
                self._add(form, reading)

    def reading_as(self, word: str, lemma: str, pos: str) -> Reading:
        listed = (reading for reading in self.readings[word] if reading[:2] == (lemma, pos))
        return next(listed, Reading(lemma, pos, mark_by_ending(word, pos)))

    def _add(self, form: str, reading: Reading) -> None:
        if form == reading.lemma or form not in self._playable:
            return
        is_new = all(other[:2] != reading[:2] for other in self.readings[form])
        if is_new and reading.lemma in self._playable:
            self.readings[form].append(reading)
            self.of_lemma[reading.lemma].add(form)
