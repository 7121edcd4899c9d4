"""Turns a base form's clue into an inflection's, by inflecting its head words."""

import re
from dataclasses import dataclass

from forms import COMPARATIVE, ING_FORM, PAST, PLURAL, S_FORM, SUPERLATIVE, Reading
from grammar import Grammar
from plurals import ARTICLES, JOINTS, Plurals

NEGATIONS = {S_FORM: "does not", PAST: "did not"}
# A verb after one of these belongs to another clause.
CLAUSE_OPENERS = ("to", "as", "that", "what", "who", "when", "how", "so", "until", "if")
INTENSIFIERS = ("very", "extremely", "rather", "quite", "slightly", "somewhat", "fairly")
LEANING = ("of", "in", "to", "with", "at", "on", "for", "about", "from")
# "Fuller of holes" and "pleasanter" are correct, but few would write them.
LONG_COMPARISONS = ("full", "pleasant", "likely", "ready", "right", "just", "clever", "sore")
# What follows is the same for every form: "melt, as ice does".
ASIDE = re.compile(r", (?:as|like|in|with|for|such|informally|fondly|say|especially)\b")
EXAMPLES = re.compile(r"such as an? ([a-z]+)(?: or (?:an? )?([a-z]+))?$")


@dataclass(frozen=True)
class Inflector:
    grammar: Grammar

    def inflect(self, clue: str, reading: Reading) -> str:
        """Gives nothing if the first sense will not inflect, and drops later ones that will not."""
        senses = [self._sense(sense, reading) for sense in re.split(", or |; ", clue)]
        return senses[0] and ", or ".join(filter(None, senses))

    def _sense(self, sense: str, reading: Reading) -> str:
        main = ASIDE.split(sense)[0]
        words = main.replace(",", " ,").split()
        if reading.pos == "n":
            words = Plurals(self.grammar).of(words)
        elif reading.pos == "v":
            words = self._conjugate(words, reading.mark)
        else:
            words = self._compare(words)
        text = " ".join(words).replace(" ,", ",")
        if reading.mark == SUPERLATIVE:
            text = self.superlative(text)
        text = text and text + sense.removeprefix(main)
        return EXAMPLES.sub(self._plural_examples, text) if reading.pos == "n" else text

    def _plural_examples(self, examples: re.Match[str]) -> str:
        plurals = [self.grammar.form(noun, PLURAL) for noun in examples.groups() if noun]
        return "such as " + " or ".join(plurals) if all(plurals) else examples[0]

    def _conjugate(self, words: list[str], mark: str) -> list[str]:
        if words[0] == "not" and mark in NEGATIONS:
            return [NEGATIONS[mark], *words[1:]]
        first = int(words[0] == "not" or self.grammar.commonest_pos(words[0]) == "r")
        if self.grammar.form(words[0], ING_FORM) or len(words) == 1:
            first = 0
        verbs, inflected = [first], []
        for at, word in enumerate(words):
            if at > first and self._is_further_verb(words, at, verbs[-1]):
                verbs.append(at)
            impersonal = {"your": "one's", "yourself": "oneself"}.get(word, word)
            inflected.append(self.grammar.form(word, mark) if at in verbs else impersonal)
        return inflected if all(inflected) else []

    def _is_further_verb(self, words: list[str], at: int, last_verb: int) -> bool:
        """GAP is not one in "make a hole or gap", though LEAVE is in "get up and leave"."""
        between, word = words[last_verb + 1 : at], words[at]
        if not between or between[-1] not in (*JOINTS, "then", "but"):
            return False
        if len(between) == 1:
            return True
        if not self.grammar.form(word, ING_FORM) or set(between[:-2]) & set(CLAUSE_OPENERS):
            return False
        if self.grammar.commonest_pos(between[-2]) == "r" and between[0] not in ("very", "too"):
            return self.grammar.commonest_pos(word) != "r"
        has_object = words[at + 1 : at + 2] in [[article] for article in ARTICLES]
        return has_object or (
            self.grammar.commonest_pos(word) == "v" and between[0] not in ARTICLES
        )

    def _compare(self, words: list[str]) -> list[str]:
        """Each part must be an adjective, alone or with a phrase that leans on it."""
        words = [word for word in words if word not in INTENSIFIERS]
        end = next((at for at, word in enumerate(words) if word in JOINTS), len(words))
        first, rest = words[:end], words[end + 1 :]
        if first[:1] == ["not"]:
            return ["less", *words[1:]]
        if first[:1] == ["like"]:
            return ["more", *words]
        is_phrase = len(first) > 1
        if not first or not self.grammar.commonest_pos(first[0], "a"):
            return []
        if is_phrase and (first[0].endswith("ing") or first[1] not in LEANING):
            return []
        short = self.grammar.form(first[0], COMPARATIVE)
        if not self.grammar.is_in_use(short) or first[0] in LONG_COMPARISONS:
            return ["more", *words]
        if is_phrase or not rest:
            return [short, *words[1:]]
        further = self._compare(rest)
        return further and [short, words[end], *further]

    def superlative(self, comparative: str) -> str:
        main = ASIDE.split(comparative)[0]
        most = re.sub("[a-z]+", lambda word: self.grammar.superlative(word[0]), main)
        return most + comparative.removeprefix(main)
