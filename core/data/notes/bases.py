"""Decides whether a word's commonest use is as a base form or as an inflection."""

from dataclasses import dataclass

from edits import Edits
from forms import (
    COMPARATIVE,
    ING_FORM,
    PARTICIPLE,
    PAST,
    PLURAL,
    S_FORM,
    SUPERLATIVE,
    Forms,
    Reading,
)
from usage import Usage
from wordnet import WordNet

# Roughly how much of a lemma's use falls to each form. WordNet counts only lemmas.
SHARES = {
    PLURAL: 0.4,
    S_FORM: 0.2,
    PAST: 0.5,
    PARTICIPLE: 0.4,
    ING_FORM: 0.25,
    COMPARATIVE: 0.05,
    SUPERLATIVE: 0.05,
}


@dataclass(frozen=True)
class Bases:
    forms: Forms
    wordnet: WordNet
    usage: Usage
    edits: Edits
    twins: dict[str, str]

    def base(self, word: str) -> str:
        """A regional spelling counts as a form of its twin, so that no drawn puzzle ends on it."""
        inflection = self.inflection(word)
        return inflection.lemma if inflection else self.twins.get(word, "")

    def inflection(self, word: str) -> Reading | None:
        if word in self.twins and word not in self.edits.bases:
            return self._regional_inflection(word)
        return self._own_inflection(word)

    def _own_inflection(self, word: str) -> Reading | None:
        if word in self.edits.bases:
            mended = self.edits.bases[word]
            return self.forms.reading_as(word, *mended) if mended else None
        readings = [r for r in self.forms.readings[word] if self._is_plausible(word, r)]
        best = max(readings, key=lambda reading: self._weight(word, reading), default=None)
        if best is None or self._stands_alone(word, best):
            return None
        # WALKS is a plural or a verb according to the sense that an edit puts first.
        edited = (best.lemma, self.edits.first_pos.get(best.lemma))
        return next((reading for reading in readings if reading[:2] == edited), best)

    def _regional_inflection(self, word: str) -> Reading | None:
        """Reads COLOURS as COLORS is read, but with the lemma in its own spelling."""
        american = self._own_inflection(self.twins[word])
        if american is None:
            return None
        lemmas = (reading.lemma for reading in self.forms.readings[word])
        own = (lemma for lemma in lemmas if self.twins.get(lemma) == american.lemma)
        return american._replace(lemma=next(own, american.lemma))

    def _is_plausible(self, word: str, reading: Reading) -> bool:
        if (word, reading) in self.forms.attested:
            return True
        if self.usage.counts[word] > 10 * self.usage.counts[reading.lemma] + 1_000_000:
            return False
        has_lemma = bool(self.wordnet.senses(reading.lemma, reading.pos))
        return has_lemma or not self.wordnet.parts_of_speech(word)

    def _weight(self, word: str, reading: Reading) -> tuple[float, bool, bool, int]:
        return (
            self.wordnet.tags(reading.lemma, reading.pos) * SHARES[reading.mark],
            bool(self.wordnet.senses(reading.lemma, reading.pos)),
            (word, reading) in self.forms.attested,
            self.usage.counts[reading.lemma],
        )

    def _stands_alone(self, word: str, reading: Reading) -> bool:
        if not self.wordnet.parts_of_speech(word):
            return False
        own, inflected = self.wordnet.tags(word), self._weight(word, reading)[0]
        # LOWER and OLDER have entries of their own, but a stray tag does not outweigh the base.
        if own > inflected + 1:
            return True
        counts = self.usage.counts
        if reading.mark == COMPARATIVE and self.wordnet.senses(word, "n"):
            return counts[word + "s"] * 20 > counts[word]
        return inflected < 1 and counts[word] > 5 * counts[reading.lemma]
