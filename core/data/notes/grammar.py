"""What the inflecting of clues needs to know of single words."""

import re
from dataclasses import dataclass

from bases import Bases
from forms import COMPARATIVE, ING_FORM, PARTICIPLE, PAST, PLURAL, S_FORM, SUPERLATIVE, with_s
from wording import tokens

# The table lacks these, or puts another form first.
SPECIAL_FORMS = {
    ("be", S_FORM): "is",
    ("be", PAST): "was",
    ("be", PARTICIPLE): "been",
    ("be", ING_FORM): "being",
    ("bear", PARTICIPLE): "borne",
    ("person", PLURAL): "people",
    ("someone", PLURAL): "people",
    ("somebody", PLURAL): "people",
    ("something", PLURAL): "things",
    ("broadcast", PAST): "broadcast",
    ("sink", PAST): "sank",
    ("mimic", PAST): "mimicked",
    ("mimic", ING_FORM): "mimicking",
    ("oink", S_FORM): "oinks",
    ("quarrel", PAST): "quarreled",
    ("ox", PLURAL): "oxen",
}
UNCHANGING = ("aircraft", "craft", "deer", "fish", "reindeer", "sheep", "shellfish")
# These are more often nouns or base forms, so their marks do not show them.
BARE_PARTICIPLES = tokens("born bound cut hit hurt left put sent set shot spread")
SUPERLATIVES = {"more": "most", "less": "least", "better": "best", "worse": "worst"}
# A noun is taken to be countable if it is at most this many times as common as its plural.
COUNTABLE_RATIO = 12


@dataclass(frozen=True)
class Grammar:
    bases: Bases

    def form(self, word: str, mark: str) -> str:
        """The usual spelling of that form, or nothing if the word has none."""
        start, hyphen, last = word.rpartition("-")
        forms = self.bases.forms.usual
        found = SPECIAL_FORMS.get((last, mark)) or forms.get((last, mark), "")
        if mark == PARTICIPLE:
            found = found or forms.get((last, PAST), "")
        if mark == PLURAL and last in UNCHANGING:
            found = last
        elif mark == PLURAL and found in ("", last) and self.commonest_pos(last, "n"):
            regular = with_s(last)[0]
            found = regular if self.is_in_use(regular) or not found else found
        return found and start + hyphen + found

    def commonest_pos(self, word: str, parts: str = "nvar") -> str:
        wordnet, last = self.bases.wordnet, word.rpartition("-")[2]
        possible = (pos for pos in parts if wordnet.senses(last, pos))
        return max(possible, key=lambda pos: wordnet.tags(last, pos), default="")

    def mark(self, word: str) -> str:
        """Which form the word most often is, or nothing for a base form."""
        inflection = self.bases.inflection(word)
        return inflection.mark if inflection else ""

    def is_participle(self, word: str) -> bool:
        is_adjective = bool(re.fullmatch("[a-z]{3,}ed", word)) and self.commonest_pos(word) != "n"
        return is_adjective or word in BARE_PARTICIPLES or self.mark(word) in (PAST, PARTICIPLE)

    def without_s(self, verb: str) -> str:
        """The verb as it follows a plural, or nothing if it is no verb with -s."""
        lemmas = (verb[:-1], verb[:-2], verb[:-3] + "y", "have")
        found = (lemma for lemma in lemmas if self.form(lemma, S_FORM) == verb)
        return {"is": "are", "was": "were"}.get(verb) or next(found, "")

    def superlative(self, word: str) -> str:
        """Leaves a word as it is unless it is a comparative."""
        readings = self.bases.forms.readings[word]
        forms = (self.form(r.lemma, SUPERLATIVE) for r in readings if r.mark == COMPARATIVE)
        return SUPERLATIVES.get(word) or next(forms, "") or word

    def is_in_use(self, word: str) -> bool:
        return self.bases.usage.counts[word] > 0

    def is_countable(self, noun: str) -> bool:
        counts, last = self.bases.usage.counts, noun.rpartition("-")[2]
        return counts[self.form(last, PLURAL)] * COUNTABLE_RATIO >= counts[last]
