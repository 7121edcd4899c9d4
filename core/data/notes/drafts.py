"""Drafts clues from WordNet's definitions."""

import re
from dataclasses import dataclass

from forms import Reading
from wording import Wording, tokens
from wordnet import Sense, WordNet

UNFIT_SUBJECT = re.compile(
    r"\b(sex|homosex|erotic|obscen|vulgar|offensive (term|name|word)|derogator|disparag|slur\b"
    r"|pejorative|genital|copulat|coitus|intercourse|prostitut|promiscu|porn|penis|vagina|testic"
    r"|street names?|marijuana|cocaine|heroin\b|(term|terms) of abuse|insulting term)"
)


def shortenings(definition: str) -> list[str]:
    """Later clauses lean on the first ("used in cooking"), so only the first can stand alone."""
    bare = re.sub(r"\s*\([^()]*\)", "", definition)
    clauses = (text.partition(";")[0].strip(" ,:").replace("`", "'") for text in (definition, bare))
    return [
        " ".join(clause.split())
        for clause in clauses
        if clause.count("(") == clause.count(")")
        and '"' not in clause
        and not re.search(r"(^|\b(a|an|the|or|and|as|especially|e\.g\.))$", clause)
    ]


@dataclass(frozen=True)
class Drafter:
    wordnet: WordNet
    wording: Wording

    def fit_senses(self, lemma: str, pos: str) -> list[Sense]:
        return [sense for sense in self.wordnet.senses(lemma, pos) if self._is_fit(sense)]

    def commonest_pos(self, lemma: str) -> str:
        def weight(pos: str) -> tuple[int, int]:
            senses = self.fit_senses(lemma, pos)
            return sum(sense.tags for sense in senses), bool(senses)

        return max(self.wordnet.parts_of_speech(lemma), key=weight, default="x")

    def draft(self, lemma: str, pos: str, users: dict[str, Reading]) -> str:
        """No clue is better than that of a sense which is known to be rarer."""
        senses = self.fit_senses(lemma, pos)
        commonest = (sense for sense in senses if sense.tags >= senses[0].tags)
        clues = (clue for sense in commonest for clue in shortenings(sense.definition))
        return next((clue for clue in clues if not self.wording.fault(clue, lemma, users)), "")

    def _is_fit(self, sense: Sense) -> bool:
        words, used = self.wording.words, tokens(sense.definition)
        return (
            not sense.unfit_usage
            and not UNFIT_SUBJECT.search(sense.definition.lower())
            and words.avoided.isdisjoint(used)
            and words.delicate.isdisjoint(used)
        )
