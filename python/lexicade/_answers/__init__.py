"""Chooses the one ladder that a free-text answer stands by.

Nothing in this package may ask whether a word is listed or a move is legal. If it did, an answer
could list many attempts, or many words, and have the scorer solve the puzzle.
"""

import re
import unicodedata

from .._lexicade import Morph
from .ends import Chain, Ends
from .lines import along_lines
from .lists import down_lists
from .markup import plain

_ASIDE = re.compile(r"\([^()\n]*\)")
_END_OF_THOUGHT = re.compile(r"</(?:think|thinking|reasoning)>", re.I)
_THOUGHT = re.compile(r"<(?:think|thinking|reasoning)>", re.I)
# A tag that is only spoken of, as in "in <answer> tags", marks nothing.
_TAG = re.compile(r"<(?:final_)?answer>(?![ `]*(?:tags?\b|and\b ?`?</|</))|\\boxed(?=\{)", re.I)
_END_OF_TAG = re.compile(r"</(?:final_)?answer>", re.I)
_LABEL = re.compile(
    r"""(?: (?P<final> \bfinal (?:[ ](?:word[ ])?(?:answer|ladder|solution|path|sequence))? )
          | (?:^|") [ ]{0,8} answer )
        (?: [ ]is )? "? (?: : | (?<=[ ]is) | (?<!final)(?=\n) )
        # An answer that counts the moves, or points back, leaves the ladder where it was.
        (?! \s{0,8} (?: \d+[ ](?:moves|steps) | .{0,40}\babove\b[\w ]{0,40} ) \W{0,8} \Z )""",
    re.I | re.M | re.X,
)


def ladder_in(answer: str, game: Morph) -> list[str]:
    """The ladder with any ends that it left out, or an empty list if there is none."""
    ends = Ends(game)
    start, target = ends.start, ends.target
    text = _THOUGHT.split(_END_OF_THOUGHT.split(unicodedata.normalize("NFC", answer))[-1])[0]
    text, is_final = _marked_part(text)
    # Brackets hold a remark on a rung, unless they hold a whole ladder.
    text = _ASIDE.sub(lambda it: it[0] if {start, target} <= {*ends.words_in(it[0])} else "", text)

    def rank(chain: Chain) -> tuple[bool, bool, bool, int]:
        is_title = chain.words == [start, target] and game.par != 1
        is_whole = ends.are_those_of(chain.words)
        # What follows a final answer is comment on it, and elsewhere later thoughts are better.
        place = -chain.begin if is_final else chain.end
        return not is_title, is_whole, is_whole or len(chain.words) > 2, place

    chains = [*down_lists(text, ends), *along_lines(text, ends)]
    return _with_ends(max(chains, key=rank).words, start, target) if chains else []


def _marked_part(text: str) -> tuple[str, bool]:
    """What the last tag, box or label marks as the answer, and whether it is called final."""
    if tags := list(_TAG.finditer(text)):
        rest = text[tags[-1].end() :]
        is_box = tags[-1][0].startswith("\\")
        inside = _in_braces(rest) if is_box else _END_OF_TAG.split(rest)[0]
        # A box may hold only the number of moves.
        if not inside.strip().isdigit():
            return plain(inside), True
    text = plain(text)
    if labels := list(_LABEL.finditer(text)):
        return text[labels[-1].end() :], bool(labels[-1]["final"])
    return text, False


def _in_braces(text: str) -> str:
    depth = 0
    for brace in re.finditer("[{}]", text):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return text[1 : brace.start()]
    return text[1:]


def _with_ends(ladder: list[str], start: str, target: str) -> list[str]:
    """An answer may give just the moves, or just the words between. One from the start is whole."""
    if start in ladder:
        return ladder
    return [start, *ladder] if target in ladder else [start, *ladder, target]
