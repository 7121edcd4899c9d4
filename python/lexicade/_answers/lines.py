"""Finds ladders that run along a line of plain text."""

import re
from collections.abc import Iterator

from .ends import QUOTES, Chain, Ends

_PAD = f"[{QUOTES} ]{{0,6}}"
_LINK = "(?:and|then|to|into|next|finally|becomes) "
_ARROW = rf"{_PAD}(?:\n{_PAD})?→{_PAD}(?:\n{_PAD})?"
_COMMA = rf"{_PAD}(?:[,;]\s{{0,20}}(?:{_LINK}){{0,3}}| (?:{_LINK}){{1,3}}){_PAD}"
_DASH = rf"{_PAD}[-–—/|]{_PAD}"
_NUMBER = rf"{_PAD}[,;]? \d{{1,3}}[.):] {_PAD}"
_SPACE = f"[{QUOTES}]? [{QUOTES}]?"


def along_lines(text: str, ends: Ends) -> Iterator[Chain]:
    """Of two readings of the same stretch, the likelier comes first."""
    # Only arrows leave no doubt about where a ladder begins and ends.
    yield from (run for run in _runs(text, _ARROW, ends) if ends.may_be_ladder(run.words))
    for separator in (_COMMA, _DASH, _NUMBER, _SPACE):
        for run in _runs(text, separator, ends):
            if _stands_alone(run, text) and _is_all_ladder(run.words, separator, ends):
                yield run
            elif words := _cut_from_prose(run.words, separator, ends):
                yield run._replace(words=words)


def _runs(text: str, separator: str, ends: Ends) -> Iterator[Chain]:
    """Each longest row of two or more words with this separator between them."""
    word, following = re.compile(ends.word), re.compile(f"(?:{separator})({ends.word})", re.I)
    place = 0
    while first := word.search(text, place):
        run, place = [first[0]], first.end()
        while more := following.match(text, place):
            run.append(more[1])
            place = more.end()
        if len(run) > 1:
            yield Chain([ends.spelled(one) for one in run], first.start(), place)


def _stands_alone(run: Chain, text: str) -> bool:
    """Whether nothing but punctuation, or a label before it, shares the run's line."""
    before, after = text[max(0, run.begin - 12) : run.begin], text[run.end : run.end + 12]
    return bool(re.search(r"(?:\A|[\n:[])[\W\d]*\Z", before) and re.match(r"\W*(?:\Z|\n|])", after))


def _is_all_ladder(words: list[str], separator: str, ends: Ends) -> bool:
    may_be_prose = separator == _SPACE and not (len(words) > 3 and ends.mostly_fit(words))
    return (ends.are_those_of(words) and not may_be_prose) or all(map(ends.fits, words))


def _cut_from_prose(words: list[str], separator: str, ends: Ends) -> list[str]:
    if ends.start in words:
        words = words[words.index(ends.start) :]
    if ends.target in words:
        words = words[: len(words) - words[::-1].index(ends.target)]
    if not all(map(ends.fits, words)):
        return []
    # Spaces join any prose, such as "turn cold into warm", so they need more to go on.
    if separator == _SPACE:
        return words if len(words) > 3 and ends.are_those_of(words) else []
    return words if len(words) > 2 else []
