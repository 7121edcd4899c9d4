"""Drafts clues from WordNet's definitions."""

import re
from dataclasses import dataclass

from wording import Wording, tokens
from wordnet import Sense, WordNet

UNFIT_SUBJECT = re.compile(
    r"\b(sex|homosex|erotic|obscen|vulgar|offensive (term|name|word)|derogator|disparag|slur\b"
    r"|pejorative|genital|copulat|coitus|intercourse|prostitut|promiscu|porn|penis|vagina|testic"
    r"|street names?|marijuana|cocaine|heroin\b|(term|terms) of abuse|insulting term)"
)

# Usage labels, fragments, figures, taxonomy, and ways of describing people that have dated.
NOT_A_CLUE = re.compile(
    r"^(any|some|especially|esp|used|usually|often|also|as|see|of|or|and|be \w+ed)\b"
    r"|\b(a|an|the|or|and|as|especially)$|[\"`():=/.0-9]| (of|with|to) (by|with|in|as) "
    r"|\b(etc|genus|genera|family [A-Z]|classifications)\b|\bor\b.*\bor\b.*\bor\b"
    r"|\b(terms?|words?|names?|spelling|variant|slang|archaic|obsolete|as if)\b"
    r"|\b(native|primitive|savage|insane|[Oo]riental|Negro|Black|Eskimo|Gypsy|Indians?|Jews?)\b"
)
# A lexicographer's formulas and strings of alternatives, which no puzzle would print.
STILTED = re.compile(
    r"^(the|an?) (\w+ )?(property|attribute|quality|trait|state|condition|act|event) "
    r"|^(marked by|abounding|affect|consisting|containing|having or|being|relating|pertaining)"
    r"|^(cause to|in an? .*\b(manner|degree)\b.* or )|\bor\b.*\bor\b|\band\b.*\band\b"
    r"|\b(especially|usually|typically|relatively|primarily|formerly|various|certain)\b"
)
# A noun defined as "walks slowly" or "tropical starlings", and an adverb as "easy to believe".
WRONG_SHAPES = {
    "n": re.compile(r"(?!an? |the )(\w+([^su]s|ed) |([\w-]+ ){0,3}\w+[^su]s$)"),
    "v": re.compile(r"to "),
    "r": re.compile(r"(?!(in|with|without|to|at|on|by|towards?) |\w+ly$)"),
}
# WordNet does not rank the senses of a word that it never counted, so few are allowed.
MOST_UNRANKED = 2
STEM_LENGTH = 4


def shortened(definition: str) -> str:
    """Later clauses lean on the first ("used in cooking"), so only the first can stand alone."""
    clause = re.sub(r"\s*\([^()]*\)", "", definition).partition(";")[0].strip(" ,:")
    return re.sub("^(of or )?(relating|pertaining) to (?!or )", "to do with ", clause)


def shares_stem(clue: str, lemma: str) -> bool:
    """Stricter than for an edit, whose writer can tell a stem from a chance likeness."""
    stems = (token[:STEM_LENGTH] for token in tokens(clue) if len(token) >= STEM_LENGTH)
    return any(stem in lemma for stem in stems)


@dataclass(frozen=True)
class Drafter:
    wordnet: WordNet
    wording: Wording

    def draft(self, lemma: str, pos: str) -> str:
        """Gives nothing if the main sense is in doubt, and never falls back on a lesser one."""
        senses = self.wordnet.senses(lemma, pos)
        if not senses or (len(senses) > MOST_UNRANKED and senses[0].tags < senses[1].tags + 2):
            return ""
        main, clue = senses[0], shortened(senses[0].definition)
        if pos in WRONG_SHAPES and WRONG_SHAPES[pos].match(clue):
            return ""
        is_main = len(senses) == 1 or not main.is_technical
        is_good = self._is_fit(main) and self._is_plain(clue) and not shares_stem(clue, lemma)
        return clue if is_main and is_good else ""

    def main_pos(self, lemma: str) -> str:
        """Gives nothing if two parts of speech are about as common."""
        parts = self.wordnet.parts_of_speech(lemma)
        tags = sorted(((self.wordnet.tags(lemma, pos), pos) for pos in parts), reverse=True)
        is_clear = len(tags) == 1 or (len(tags) > 1 and tags[0][0] >= tags[1][0] + 2)
        return tags[0][1] if is_clear else ""

    def _is_plain(self, clue: str) -> bool:
        used = re.findall(r"\b[a-z]{3,}\b", clue)
        is_clue = not (NOT_A_CLUE.search(clue) or STILTED.search(clue))
        return is_clue and self.wording.words.everyday.issuperset(used)

    def _is_fit(self, sense: Sense) -> bool:
        words, used = self.wording.words, tokens(sense.definition)
        return (
            not sense.unfit_usage
            and not UNFIT_SUBJECT.search(sense.definition.lower())
            and words.avoided.isdisjoint(used)
            and words.delicate.isdisjoint(used)
        )
