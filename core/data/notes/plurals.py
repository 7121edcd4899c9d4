"""Puts a noun's clue in the plural: "a tool that cuts" becomes "tools that cut"."""

import re
from dataclasses import dataclass

from forms import ING_FORM, PLURAL, S_FORM
from grammar import Grammar
from wording import tokens

ARTICLES = ("a", "an", "the")
JOINTS = ("or", "and", ",")
RELATIVES = ("that", "who", "which")
LINKS = frozenset(
    tokens("""about above across after against along among around as at before behind below beneath
    beside between beyond by down during for from in inside into just like near next not of off on
    onto out outside over past such than that through to too toward under up used when where which
    while who whom whose with within without you your its their especially usually often""")
)
# These describe the noun before them only when a link follows: "a bag full of air".
TRAILERS = frozenset(
    tokens("""able close due equal free full good high known larger longer next open ready
    related rich similar smaller suitable worth native common lower higher bigger""")
)
SIZES = ("small", "short", "long", "deep", "narrow", "thin", "good", "high")
UNCOUNTED_STARTS = LINKS | {"what", "how", "all", "any", "one", "being", "having", "each", "half"}
# A clue that still holds one of these speaks of a single thing.
SINGULARS = frozenset(["he", "her", "his", "it", "she"])


@dataclass(frozen=True)
class Plurals:
    grammar: Grammar

    def of(self, words: list[str]) -> list[str]:
        """Gives nothing if the clue has no plural that can be trusted."""
        if words[:2] == ["one", "who"]:
            words = ["a", "person", *words[1:]]
        elif words[0] == "one" and words[1:2] != ["of"]:
            words = ["a", *words[1:]]
        if words[0] in UNCOUNTED_STARTS:
            return []
        end = next((at for at in range(1, len(words)) if self._ends_head(words, at)), len(words))
        head, tail = words[:end], words[end:]
        has_article = head[0] in ("a", "an")
        if not has_article and self.grammar.mark(head[-1]) in (PLURAL, S_FORM):
            return words
        # Each mountain has one top, so "the top of a mountain" needs two plurals.
        has_owner = head[0] == "the" and tail[:2] in (["of", "a"], ["of", "an"])
        owners = has_owner and self.of(tail[1:])
        if not (has_article or has_owner or self.grammar.is_countable(head[-1])):
            return []
        head, tail = self._head(head), ["of", *owners] if owners else self._tail(tail)
        return head + tail if head and SINGULARS.isdisjoint(head + tail) else []

    def _ends_head(self, words: list[str], at: int) -> bool:
        before, word, after = words[at - 1], words[at], [*words, "of"][at + 1]
        if before in ARTICLES or before in JOINTS or before.endswith("'s"):
            return False
        if word in LINKS or word in ARTICLES or before in ("someone", "something"):
            return True
        if word == ",":
            return after in LINKS or after in ARTICLES
        is_last = at + 1 == len(words)
        if word in TRAILERS:
            return after in LINKS and not is_last and self._is_noun(before)
        if self.grammar.mark(word) == ING_FORM:
            return not is_last and self._is_noun(before) and self._has_object(after)
        is_linked = (after in LINKS or self.grammar.commonest_pos(after) == "r") and not is_last
        is_trailing = is_linked or (not self._is_noun(word) and (is_last or self._is_noun(before)))
        return self.grammar.is_participle(word) and is_trailing and self._can_be_head(before)

    def _can_be_head(self, word: str) -> bool:
        return word not in SIZES and bool(self.grammar.commonest_pos(word, "n"))

    def _has_object(self, after: str) -> bool:
        """Tells "a slope joining two levels" from "a metal cooking pot"."""
        is_plural = self.grammar.mark(after) == PLURAL
        return after in LINKS or after in (*ARTICLES, "two", "no") or is_plural

    def _is_noun(self, word: str) -> bool:
        return self.grammar.commonest_pos(word, "na") == "n"

    def _head(self, head: list[str]) -> list[str]:
        plural = []
        for at, word in enumerate(head):
            if word.endswith("'s") and (owners := self.grammar.form(word[:-2], PLURAL)):
                plural.append(owners + ("'" if owners.endswith("s") else "'s"))
            elif self._is_counted(head, at):
                plural.append(self.grammar.form(word, PLURAL))
            elif word not in ("a", "an"):
                plural.append(word)
        return plural if all(plural) else []

    def _is_counted(self, head: list[str], at: int) -> bool:
        """Both nouns of "a pause or gap" are, but only the last of "a radio or TV show"."""
        rest = head[at + 1 :]
        if len(rest) < 2 or rest[0] not in JOINTS:
            return not rest
        if rest[1] in ARTICLES:
            return True
        is_list = all(word in JOINTS for word in rest[::2])
        is_new_phrase = rest[0] != "," and not self._is_noun(rest[1])
        return self._is_noun(head[at]) and (is_list or is_new_phrase)

    def _tail(self, tail: list[str]) -> list[str]:
        """Makes a clause agree, unless a later noun may own it: "a bed for a cat that purrs"."""
        plural: list[str] = []
        is_verb_due = in_clause = False
        for at, word in enumerate(tail):
            verb = self.grammar.without_s(word) if is_verb_due else ""
            # In "that eats seeds and nuts", NUTS follows a noun.
            if verb and tail[at - 1] in JOINTS and self.grammar.mark(plural[-2]) == PLURAL:
                verb = ""
            plural.append(verb or word)
            opens = word in RELATIVES and not set(tail[:at]) & {*ARTICLES, "as", "someone"}
            in_clause = (in_clause or bool(verb)) and word not in ("as", "when")
            is_adverb = self.grammar.commonest_pos(word) == "r"
            goes_on = in_clause and word in (*JOINTS, "but")
            is_verb_due = opens or goes_on or (is_verb_due and is_adverb)
        text = re.sub(r"\bits\b", "their", " ".join(plural)).replace("itself", "themselves")
        return re.sub(r"\b(in|on) it$", r"\1 them", text).split()
