"""What a clue may say."""

import re
from dataclasses import dataclass
from functools import cache

from forms import Forms, with_ending, with_s
from words import Words

LONGEST_CLUE = 60
VOWEL_SUFFIXES = (
    "ed ing er ers or ors est y ish able al ous ion ive ist ism ity ize en ance ence age"
)
PLAIN_SUFFIXES = "ly ful less ness ment like ship hood ward"
PREFIXES = "un re dis mis non"
# They look like the roots of FOREST, BUTTER, NOTION and so on.
FALSE_ROOTS = frozenset(["and", "are", "but", "for", "has", "her", "his", "not", "the", "was"])


def tokens(text: str) -> list[str]:
    return re.findall("[a-z]+", text.lower())


@cache
def derivatives(root: str) -> frozenset[str]:
    if len(root) < 3 or root in FALSE_ROOTS:
        return frozenset()
    stem = re.sub("(?<=[^aeiou])y$", "i", root)
    return frozenset(
        [form for suffix in VOWEL_SUFFIXES.split() for form in with_ending(root, suffix)]
        + [stem + suffix for suffix in PLAIN_SUFFIXES.split()]
        + [prefix + root for prefix in PREFIXES.split()]
        + with_s(root)
    )


@dataclass(frozen=True)
class Wording:
    words: Words
    forms: Forms

    def fault(self, clue: str, word: str, lemma: str) -> str | None:
        """Says why the clue will not do for the word, which is the lemma or a form of it."""
        if not (clue.isascii() and clue.isprintable()):
            return "is not printable ASCII"
        if len(clue) > LONGEST_CLUE:
            return f"has {len(clue)} characters, and at most {LONGEST_CLUE} fit"
        for token in tokens(clue):
            if token in self.words.avoided or token in self.words.delicate:
                return f"holds the avoided or delicate word '{token}'"
            if token == word or self._gives_away(token, lemma):
                return f"gives the word away with '{token}'"
        return None

    def _gives_away(self, token: str, lemma: str) -> bool:
        if token == lemma or token in derivatives(lemma) or self._is_compound(token, lemma):
            return True
        roots = [token] + [
            r.lemma for r in self.forms.readings[token] if (token, r) in self.forms.attested
        ]
        return any(root == lemma or lemma in derivatives(root) for root in roots)

    def _is_compound(self, token: str, lemma: str) -> bool:
        rests = {token.removeprefix(lemma), token.removesuffix(lemma)} - {token}
        return len(token) >= 7 and any(
            len(rest) >= 3 and rest in self.words.everyday for rest in rests
        )
