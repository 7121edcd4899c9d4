"""Word ladders and hidden words: two games, a dictionary and a solver.

>>> import lexicade
>>> lexicade.Words().best_ladder("cat", "dog")
['cat', 'cot', 'cog', 'dog']

`Words` looks words up and finds ladders and puzzles. `Morph`, `HiddenWord` and `Riddle` are the
games, `Computer` is an opponent, `HallOfFame` and `ScoreFile` keep scores, `Daily` a puzzle a day,
and `Console` is the whole dialogue. A refusal raises a subclass of `Error`.
"""
# ruff: noqa: F403, F405

# The home of `collections.abc`, which Python loads as it starts, unlike `collections`.
from _collections_abc import Sequence as _Sequence

from ._causes import *
from ._errors import (
    BadJsonError,
    Error,
    ListError,
    ListTooLargeError,
    NoSuchColumnError,
    NotAListError,
    NoWordsError,
    TooManyLettersError,
    UnclearColumnError,
    UndecodableError,
    UnknownEncodingError,
)
from ._ladder import Ladder
from ._lexicade import VERSION as _VERSION
from ._lexicade import (
    Computer,
    Console,
    Daily,
    HallOfFame,
    HiddenWord,
    Morph,
    Record,
    Riddle,
    ScoreFile,
    Words,
    distance,
    move_between,
    upper,
)

_Sequence.register(Words)

__version__ = _VERSION
__all__ = [
    "BadJsonError",
    "CalendarPuzzle",
    "Computer",
    "Console",
    "Daily",
    "Day",
    "Entry",
    "Error",
    "Event",
    "Found",
    "HallOfFame",
    "HiddenRules",
    "HiddenWord",
    "Ladder",
    "ListError",
    "ListTooLargeError",
    "Marked",
    "Morph",
    "MorphRules",
    "Move",
    "NoSuchColumnError",
    "NoWordsError",
    "NotAListError",
    "Notes",
    "Puzzle",
    "Record",
    "Report",
    "Riddle",
    "ScoreFile",
    "Scores",
    "Sheet",
    "Skipped",
    "Stats",
    "TooManyLettersError",
    "Tile",
    "Totals",
    "UnclearColumnError",
    "UndecodableError",
    "UnknownEncodingError",
    "Verdict",
    "Words",
    "distance",
    "move_between",
    "upper",
]
# Type checkers read only a literal list, so tools/generate fills this one in with the causes.
__all__ += [
    "EmptyError",
    "TooLongError",
    "NotOneWordError",
    "BadCharacterError",
    "InvalidUtf8Error",
    "BadNameError",
    "WrongLengthError",
    "UnknownWordError",
    "AvoidedWordError",
    "SameWordError",
    "NotOneLetterError",
    "RoundOverError",
    "NothingToUndoError",
    "NoLadderError",
    "LadderTooLongError",
    "NoHintError",
    "NoPuzzleError",
    "NotInPhraseError",
    "TurnInProgressError",
    "TurnOverError",
    "NoPhraseError",
    "OutOfRangeError",
    "BadDateError",
    "BadTableError",
    "BadSaveError",
    "NewerFormatError",
    "NoClueError",
    "NoFamiliarityError",
    "NoSuchDayError",
    "OtherRecordError",
    "MatchOverError",
    "TableEncodingError",
    "TooDenseError",
    "BadCalendarError",
    "NothingToRedoError",
    "StrayCharacterError",
    "OtherAccentsError",
    "WrongParError",
    "NotOneEditError",
    "NotOneLetterOrAnagramError",
    "NotOneEditOrAnagramError",
    "NoOtherMovesError",
    "BadScoresError",
]

# Importing `typing` and `dataclasses` takes many times as long as all the rest, so the records
# that need them are imported on first use.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._records import (
        CalendarPuzzle,
        Day,
        Entry,
        Event,
        Found,
        HiddenRules,
        Marked,
        MorphRules,
        Move,
        Notes,
        Puzzle,
        Report,
        Scores,
        Sheet,
        Skipped,
        Stats,
        Tile,
        Totals,
        Verdict,
    )
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import _records

        return getattr(_records, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
