"""Results that are plain data. The native module fills in their fields by position.

A field that is added later goes last and has a default, since a pickle holds the fields by name
and a program may give or match them by position.
"""

import datetime
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from ._lexicade import HallOfFame

_T = TypeVar("_T")


def _public(cls: type[_T]) -> type[_T]:
    """Has pickles name the package, so that this module stays private."""
    cls.__module__ = "lexicade"
    return cls


@_public
@dataclass(frozen=True)
class Puzzle:
    """A round of Word Morph, described by its words."""

    start: str
    target: str
    par: int
    """The number of moves in a shortest ladder."""
    date: datetime.date | None = None
    """The day whose daily puzzle this is, if it is one."""
    resize: bool = field(default=False, kw_only=True)
    """Whether its moves may add or drop a letter."""
    rearrange: bool = field(default=False, kw_only=True)
    """Whether its moves may rearrange the letters."""


@_public
@dataclass(frozen=True)
class CalendarPuzzle(Puzzle):
    """The edited puzzle of a day."""

    date: datetime.date | None = field()  # Without `field()`, it would inherit a default.
    number: int
    """The number of its day, which is 1 on 2026-11-30."""
    title: str | None = None
    """What joins its ends, if they are related."""


@_public
@dataclass(frozen=True)
class Move:
    """What a move did."""

    action: str
    """One of "change", "add", "drop" and "rearrange"."""
    place: int | None
    """The place of the letter that it changed, added or dropped, from 0."""


@_public
@dataclass(frozen=True)
class Sheet:
    """Puzzles to print: a teacher's sheet, or a book."""

    html: str = field(repr=False)
    """The whole document, to be saved as UTF-8."""
    puzzles: tuple[Puzzle, ...]
    """Its ladders' puzzles, in order."""
    remarks: tuple[str, ...]
    """Lines to read before printing, such as what a word got in place of a ladder."""


@_public
@dataclass(frozen=True)
class Day:
    """How one day's puzzle went."""

    over_par: int | None
    """The moves beyond par, or a riddle's misses and hint, up to 4. None if it was not won."""
    is_on_time: bool
    """Whether it was finished on its day, or begun then and finished on the next."""


@_public
@dataclass(frozen=True)
class Totals:
    """A player's record in figures."""

    played: int
    """The days that are done, won or not."""
    won: int
    streak: int
    """The days in a row that were won on time, up to today or, until that is done, yesterday."""
    best_streak: int
    over_par: tuple[int, ...]
    """The days won in par, in one move more, and so on. The fifth counts four or more."""


@_public
@dataclass(frozen=True)
class Notes:
    """What a table says about a word, besides its tier. None is a note that it doesn't have."""

    is_delicate: bool
    """Whether the word is accepted from a player, but never offered."""
    familiarity: str | None
    """One of "child", "common", "known" and "obscure"."""
    is_base_form: bool | None
    """Whether it is no plural, tense or other inflection, and no regional spelling."""
    clue: str | None
    """Its commonest sense, in words that don't give it away."""


@_public
@dataclass(frozen=True)
class Verdict:
    """The verdict on a ladder. It is true if the ladder is right."""

    ok: bool
    moves: int | None = None
    """The number of moves, if the ladder is right."""
    step: int | None = None
    """The index of the first word at fault, which is also the number of its move."""
    cause: str | None = None
    """What is wrong with that word, such as "not_one_letter"."""
    message: str | None = None
    """The cause as a sentence for a player."""

    def __bool__(self) -> bool:
        return self.ok


@_public
@dataclass(frozen=True)
class Found:
    """A word at one place in a phrase: `phrase[start:end]`, gaps included."""

    word: str
    start: int
    end: int
    spans: bool
    """Whether it runs across a gap."""
    tier: str


@_public
@dataclass(frozen=True)
class Stats:
    """The figures of the graph whose edges are the moves between words of one length."""

    words: int
    edges: int
    components: int
    """The groups of words that ladders join."""
    largest: int
    """The words in the largest group."""
    isolated: int
    """The words that have no neighbour."""
    diameter: int
    """The greatest par of any two words."""
    farthest: tuple[str, str] | None
    """Two words of that par, unless there is no edge."""


@_public
@dataclass(frozen=True)
class MorphRules:
    """The settings of a game of Word Morph, by the names of `Morph`'s keywords."""

    base_score: int
    hint_cost: int
    allow_avoided: bool
    hints: str = "shortest"
    """A pickle from before this setting is of a game that gave the shortest."""
    resize: bool = False
    rearrange: bool = False


@_public
@dataclass(frozen=True)
class HiddenRules:
    """The settings of a match of Hidden Word, by the names of `HiddenWord`'s keywords."""

    points: int
    chances: int
    miss_cost: int
    span_bonus: int
    tell_length: bool
    skip_punctuation: bool
    rounds: int = 0


@_public
class Tile(NamedTuple):
    """One letter of a ladder."""

    letter: str
    """The letter, as a capital."""
    is_changed: bool
    """Whether the row's move put it there."""
    is_right: bool
    """Whether the target has it in the same place."""


@_public
class Marked(NamedTuple):
    """A stretch of a screen."""

    text: str
    style: str
    """One of "plain", "title", "refusal", "changed", "right", "changed_right" and "hidden"."""


@_public
class Entry(NamedTuple):
    """A name, and the game score that it earned."""

    name: str
    score: int


@_public
@dataclass(frozen=True)
class Scores:
    """What a score file holds."""

    entries: tuple[Entry, ...]
    """Every entry, the oldest first."""
    unreadable: tuple[tuple[int, str], ...]
    """The number and the start of each line that can't be read. It stays in the file."""
    hall: HallOfFame
    """The best and the latest of the entries."""


@_public
@dataclass(frozen=True)
class Event:
    """What a host has to do after feeding a `Console` a line."""

    clear: bool = False
    """Clear the screen and its scrollback before drawing: a secret has been typed."""
    secret: bool = False
    """Read the next line without echo, and keep it out of any history."""
    score: Entry | None = None
    """This has just entered the hall of fame, and is to be stored."""
    quit: bool = False
    """Draw once more, and stop."""
    recorded: bool = False
    """One of the console's `records` has changed, and is to be stored."""


@_public
@dataclass(frozen=True)
class Skipped:
    """The entries of a word list that were left out for one reason."""

    reason: str
    """One of "too_long", "not_one_word", "capitalized", "other_length", "unknown_tier" and
    "rare_letter"."""
    count: int
    first_line: int
    """The line of the first one, from 1. Where there are no lines, its place among the entries."""
    first_entry: str


@_public
@dataclass(frozen=True)
class Report:
    """What the reader made of a word list. Printed, it is what the command says."""

    kept: int
    duplicates: int
    skipped: tuple[Skipped, ...]
    notes: tuple[str, ...]
    """What the reader decided: a header that it left out, a column that it chose."""
    _text: str = field(default="", repr=False, compare=False)

    def __str__(self) -> str:
        return self._text or repr(self)
