"""Finds ladders that run down a list or a table, with a rung or a move on each line."""

import re
from collections.abc import Iterator

from .ends import QUOTES, Chain, Ends

_BULLET = re.compile(r" ?(?:[-+•|] ?)?(?:step|move|word|rung)? ?(\d{1,3})\"?[.):]?| ?[-+•|]", re.I)
_CAPTION = re.compile(r"\W{0,3}(?:start|begin|end|target|goal|finish)\w{0,3}(?: word)?\"?:", re.I)
_CELL_BORDER = re.compile(r"[|:–—]| - ")
_FILLER = re.compile(r"[\s|→v]+")
_SUBITEM = re.compile(" [-+•] ")


def down_lists(text: str, ends: Ends) -> Iterator[Chain]:
    for chain in _lists(text, ends):
        around = text[max(0, chain.begin - 99) : chain.begin] + text[chain.end : chain.end + 99]
        # A lone word among other lines is likelier a heading or an exclamation.
        is_lone = len(chain.words) == 1 and re.search(r"\w", around)
        if not is_lone and ends.may_be_ladder(chain.words):
            yield chain


def _lists(text: str, ends: Ends) -> Iterator[Chain]:
    ladder: list[str] = []
    begin = end = 0
    for line in re.finditer(r".+|\Z", text):
        rungs = _rungs(line[0], ladder, ends)
        if not rungs and (_FILLER.fullmatch(line[0]) or _SUBITEM.match(line[0])):
            continue
        is_new = rungs[:1] == [ends.start] and _may_begin(line) and ladder != [ends.start]
        if ladder and (not rungs or is_new or ladder[-1] == ends.target):
            yield Chain(ladder, begin, end)
            ladder = []
        begin, end = begin if ladder else line.start(), line.end()
        # Each of a list of moves repeats the word that the last one made.
        ladder += rungs[1:] if len(rungs) == 2 and ladder[-1:] == rungs[:1] else rungs


def _may_begin(line: re.Match[str]) -> bool:
    """Tells a further attempt from a ladder that comes back to its start."""
    bullet = _BULLET.match(line[0])
    if bullet and bullet[1]:
        return int(bullet[1]) <= 1
    return line.string.endswith("\n\n", 0, line.start())


def _rungs(line: str, ladder: list[str], ends: Ends) -> list[str]:
    """The word that a line of a list gives, or the two of a move. Other lines give none."""
    item = line
    for marker in (_BULLET, _CAPTION):
        item = item[found.end() :] if (found := marker.match(item)) else item
    is_marked, words = item != line, ends.words_in(item)
    if item.rstrip('" ').endswith(":" if is_marked else (":", "!")):
        return []
    if len(words) == 1:
        return words
    rungs = _in_cells(item, ladder, ends)
    if is_marked:
        rungs = rungs or _picked_out(item, ends)
    return rungs if len(rungs) <= 2 and (is_marked or words[:1] == rungs[:1]) else []


def _in_cells(item: str, ladder: list[str], ends: Ends) -> list[str]:
    cells = [words for cell in _CELL_BORDER.split(item) if (words := _in_cell(cell, ends))]
    # A second cell is a remark, unless the first is the word that a move is made from.
    is_move = len(cells) > 1 and cells[0] == (ladder[-1:] or [ends.start]) and "|" in item
    return cells[0] + cells[1] if is_move else cells[0] if cells else []


def _in_cell(cell: str, ends: Ends) -> list[str]:
    """The words of a cell that holds just a rung, or rungs with arrows between them."""
    parts = [ends.words_in(part) for part in cell.strip("→ ").split("→")]
    words = [part[0] for part in parts if len(part) == 1]
    return words if len(words) == len(parts) and any(map(ends.fits, words)) else []


def _picked_out(sentence: str, ends: Ends) -> list[str]:
    """The rungs that capitals or quotes pick out, as in "Change L to R to get CORD"."""
    found = re.findall(f"([{QUOTES}]?)({ends.word})", sentence)
    picked = (ends.spelled(word) for quote, word in found if quote or word.isupper())
    return list(filter(ends.fits, picked))
