"""Grades how well a word is known. The thresholds are counts in SymSpell's list."""

from dataclasses import dataclass

from edits import Edits
from forms import Forms, Reading
from usage import Usage
from wordnet import WordNet
from words import GRADES, Words

CHILD, COMMON, KNOWN, OBSCURE = GRADES
COMMON_COUNT = 400_000
KNOWN_COUNT = 40_000
# The counts that an inflection needs of its own to be as familiar as its base.
INFLECTION_COUNTS = ((CHILD, 150_000), (COMMON, 90_000), (KNOWN, 35_000))


def worst(*grades: str) -> str:
    return max(grades, key=GRADES.index)


@dataclass(frozen=True)
class Grader:
    words: Words
    usage: Usage
    forms: Forms
    wordnet: WordNet
    edits: Edits

    def grade(self, word: str, inflection: Reading | None) -> str:
        word = self.words.twins.get(word, word)
        if word in self.edits.grades:
            return self.edits.grades[word]
        if word in self.words.everyday and word in self.usage.easy:
            return CHILD
        if inflection:
            return self._grade_inflection(word, inflection)
        return self._grade_everyday(word) if word in self.words.everyday else self._grade_rare(word)

    def _count_as_word(self, word: str) -> int:
        """Names and abbreviations inflate a count, but seldom those of its inflections."""
        counts = self.usage.counts
        if word not in self.usage.names and (word in self.words.everyday or len(word) > 4):
            return counts[word]
        inflected = sum(counts[form] for form in self.forms.of_lemma[word])
        return min(counts[word], 5 * inflected + 200_000 * self.wordnet.tags(word))

    def _grade_everyday(self, word: str) -> str:
        count = self._count_as_word(word)
        if count >= COMMON_COUNT or (
            self.usage.size(word) <= 20 and self.usage.counts[word] >= 100_000
        ):
            return COMMON
        return KNOWN if self.usage.counts[word] >= KNOWN_COUNT or len(word) <= 6 else OBSCURE

    def _grade_rare(self, word: str) -> str:
        size, count = self.usage.size(word), self._count_as_word(word)
        if len(word) > 2 and size <= 20 and count >= 5 * COMMON_COUNT:
            return COMMON
        if size <= 40 and count >= 2 * KNOWN_COUNT:
            return KNOWN
        is_plain_word = len(word) > 3 and word not in self.usage.names
        return KNOWN if size <= 50 and count >= COMMON_COUNT and is_plain_word else OBSCURE

    def _grade_inflection(self, word: str, inflection: Reading) -> str:
        lemma = inflection.lemma
        count, size = self.usage.counts[word], self.usage.size(word)
        own = next((grade for grade, least in INFLECTION_COUNTS if count >= least), OBSCURE)
        base = self.grade(lemma, None)
        if word in self.words.everyday:
            # Any tense of a verb is recognised (FIBBED), unlike any plural or comparative.
            if own == OBSCURE and inflection.pos == "v":
                own = KNOWN
            # An everyday form can be better known than its rare lemma.
            is_lemma_rare = lemma not in self.words.everyday
            return worst(own, KNOWN if is_lemma_rare and base == OBSCURE else base)
        if size <= 40:
            return worst(own, base, KNOWN if lemma in self.words.everyday else COMMON)
        return worst(base, KNOWN) if size <= 50 and count >= COMMON_COUNT else OBSCURE
