"""Gives each word its clue: an edit's, its twin's, its base form's inflected, or WordNet's."""

import re
from collections.abc import Iterator

from bases import Bases
from drafts import Drafter
from edits import NO_CLUE
from familiarity import Grader
from forms import SUPERLATIVE, Reading, with_ending
from grammar import Grammar
from inflections import Inflector
from wording import Wording
from words import Words

# The rules go wrong on lists and clauses, and no edit puts a draft's forms right.
HARD_TO_INFLECT = re.compile(r"^the |,|\b(or|and|that|which|any|various|of the)\b|\w \w+ing \w")
# A noun that is this common would have its plural in the counts, if it had one.
FAMILIAR_COUNT = 1_000_000


class Clues:
    def __init__(self, words: Words, bases: Bases, grader: Grader) -> None:
        self._words, self._bases, self._grader, self._edits = words, bases, grader, bases.edits
        self._inflector = Inflector(Grammar(bases))
        self._wording = Wording(words, bases.forms)
        self._drafter = Drafter(bases.wordnet, self._wording)
        self._reachable = words.with_neighbours()

    def of(self, word: str) -> str:
        is_written = word in self._edits.first_pos or word in self._edits.form_clues
        if not (is_written or word in self._reachable or self._is_familiar(word)):
            return ""
        clue = self._candidate(word)
        is_fit = clue != NO_CLUE and not self._wording.fault(clue, word, self._reading(word).lemma)
        return clue if is_fit else ""

    def errors(self) -> Iterator[str]:
        edited = [(word, word, clue) for (word, _), clue in self._edits.clues.items()]
        for word, clue in self._edits.form_clues.items():
            edited.append((word, self._reading(word).lemma, clue))
        for word, lemma, clue in edited:
            if fault := self._wording.fault(clue.text, word, lemma):
                yield f"{clue.place}: the clue for '{word}' {fault}"

    def lacking(self) -> Iterator[tuple[str, Reading]]:
        for word in filter(self._is_required, self._words.playable):
            if not self.of(word):
                yield word, self._reading(word)

    def _is_required(self, word: str) -> bool:
        """A delicate word is never offered, so it is better with no clue than an evasive one."""
        return self._is_familiar(word) and word not in self._words.delicate

    def _is_familiar(self, word: str) -> bool:
        if word in self._words.everyday and len(word) <= 6:
            return True
        return self._grader.grade(word, self._bases.inflection(word)) in ("child", "common")

    def _reading(self, word: str) -> Reading:
        return self._bases.inflection(word) or Reading(word, self._edits.first_pos.get(word, ""))

    def _candidate(self, word: str) -> str:
        if word in self._edits.form_clues:
            return self._edits.form_clues[word].text
        reading = self._reading(word)
        if reading.mark == SUPERLATIVE:
            for comparative in with_ending(reading.lemma, "er"):
                if written := self._edits.form_clues.get(comparative):
                    return self._inflector.superlative(written.text)
        edited = self._edits.clues.get((reading.lemma, reading.pos))
        if not edited and word in self._words.twins:
            return self._candidate(self._words.twins[word])
        clue = edited.text if edited else self._draft(word, reading)
        if not reading.mark or clue in ("", NO_CLUE):
            return clue
        inflected = self._inflector.inflect(clue, reading) if self._is_true(word, clue) else ""
        return "" if self._is_forced_plural(word, clue, inflected) else inflected

    def _is_forced_plural(self, word: str, clue: str, inflected: str) -> bool:
        """A mass noun's clue does not change, and "the letter after mu" names only one thing."""
        if self._reading(word).pos != "n" or self._is_familiar(word):
            return False
        return inflected == clue or (clue.startswith("the ") and word not in self._words.everyday)

    def _draft(self, word: str, reading: Reading) -> str:
        """A word that many people know, or that needs care, deserves a clue that was written."""
        if self._is_familiar(word) or {word, reading.lemma} & self._words.delicate:
            return ""
        if not reading.mark:
            return self._drafter.draft(word, self._drafter.main_pos(word))
        clue = self._drafter.draft(reading.lemma, reading.pos)
        has_own_sense = bool(self._bases.wordnet.parts_of_speech(word))
        is_main = reading.pos in "nv" and reading.pos == self._drafter.main_pos(reading.lemma)
        is_safe = is_main and not has_own_sense and not HARD_TO_INFLECT.search(clue)
        return clue if is_safe else ""

    def _is_true(self, word: str, clue: str) -> bool:
        """BING only looks like a form of BE, and LAUGHTERS is no plural that has a meaning."""
        reading, forms, counts = self._reading(word), self._bases.forms, self._bases.usage.counts
        if word in self._words.everyday or self._is_familiar(word):
            return True
        if (reading.lemma, reading.mark) in forms.usual and (word, reading) not in forms.attested:
            return False
        is_counted = reading.pos != "n" or clue.startswith(("a ", "an "))
        return is_counted or counts[word] > 0 or counts[reading.lemma] < FAMILIAR_COUNT
