"""Brings the sources and the edits together as the notes on each word."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from bases import Bases
from drafts import Drafter
from edits import NO_CLUE, Edits
from familiarity import OBSCURE, Grader
from forms import PARTICIPLE, PAST, Forms, Reading
from usage import read_usage
from wording import Wording, mark_text
from wordnet import WordNet
from words import read_words

# Their endings mislead.
FORMS_OF_BE = {"are": "present tense", "was": PAST}


class Notes:
    def __init__(self, sources: Path, edit_paths: list[Path]) -> None:
        self.words = words = read_words()
        self.edits = edits = Edits(edit_paths, words.playable)
        self.wordnet = wordnet = WordNet(sources, words.playable)
        usage, forms = read_usage(sources, words.twins), Forms(sources, words.playable, wordnet)
        self.bases = Bases(forms, wordnet, usage, edits, words.twins)
        self.grader = Grader(words, usage, forms, wordnet, edits)
        self.wording = Wording(words, forms)
        self.drafter = Drafter(wordnet, self.wording)
        # For each lemma and part of speech, the words that take its clue.
        self.users: defaultdict[tuple[str, str], dict[str, Reading]] = defaultdict(dict)
        for word in sorted(filter(words.may_have_clue, words.playable)):
            reading = self._clue_reading(word)
            self.users[reading.lemma, reading.pos][word] = reading
        self.clues = dict(self._marked_clues())

    def errors(self) -> Iterator[str]:
        yield from self.edits.errors
        yield from self.words.twin_errors()
        for word in sorted(self.words.delicate - self.words.playable - self.words.avoided):
            yield f"delicate.txt: '{word}' is not in the word list"
        for (lemma, pos), clue in self.edits.clues.items():
            if fault := self.wording.fault(clue.text, lemma, self.users.get((lemma, pos), {})):
                yield f"{clue.place}: the clue for '{lemma} {pos}' {fault}"

    def lacking_clues(self) -> Iterator[tuple[str, Reading]]:
        """Yields the words that need a clue, have none, and are not excused by an edit."""
        for key, users in self.users.items():
            for word, reading in users.items():
                is_required = word in self.words.everyday or self.wordnet.senses(*key)
                if is_required and word not in self.clues and key not in self.edits.clues:
                    yield word, reading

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
            self.clues.get(word, ""),
        )

    def _clue_reading(self, word: str) -> Reading:
        inflection = self.bases.inflection(word)
        if inflection is None:
            return Reading(word, self.edits.first_pos.get(word) or self.drafter.commonest_pos(word))
        # "(past tense)" would give TENSED away.
        if inflection.mark == PAST and inflection.lemma in PAST.split():
            return inflection._replace(mark=PARTICIPLE)
        return inflection._replace(mark=FORMS_OF_BE.get(word, inflection.mark))

    def _marked_clues(self) -> Iterator[tuple[str, str]]:
        for (lemma, pos), users in self.users.items():
            edited = self.edits.clues.get((lemma, pos))
            clue = edited.text if edited else self.drafter.draft(lemma, pos, users)
            if clue and clue != NO_CLUE:
                yield from ((word, clue + mark_text(reading)) for word, reading in users.items())
