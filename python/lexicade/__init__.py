"""Word ladders and hidden words: two games, a dictionary and a solver.

>>> import lexicade
>>> lexicade.Words().best_ladder("cat", "dog")
['cat', 'cot', 'cog', 'dog']

`Words` looks words up and finds ladders and puzzles. `Morph` and `HiddenWord` are the games,
`Computer` is an opponent, `HallOfFame` and `ScoreFile` keep scores, and `Console` is the whole
dialogue. A refusal raises a subclass of `Error`.
"""

# The home of `collections.abc`, which Python loads as it starts, unlike `collections`.
from _collections_abc import Sequence as _Sequence

from ._errors import (
    AvoidedWordError,
    BadCharacterError,
    BadDateError,
    BadJsonError,
    BadNameError,
    BadSaveError,
    BadScoresError,
    BadTableError,
    EmptyError,
    Error,
    InvalidUtf8Error,
    LadderTooLongError,
    ListError,
    ListTooLargeError,
    NewerFormatError,
    NoHintError,
    NoLadderError,
    NoPhraseError,
    NoPuzzleError,
    NoSuchColumnError,
    NotAListError,
    NothingToUndoError,
    NotInPhraseError,
    NotOneLetterError,
    NotOneWordError,
    NoWordsError,
    OutOfRangeError,
    RoundOverError,
    SameWordError,
    TooLongError,
    TooManyLettersError,
    TurnInProgressError,
    TurnOverError,
    UnclearColumnError,
    UndecodableError,
    UnknownEncodingError,
    UnknownWordError,
    WrongLengthError,
)
from ._ladder import Ladder
from ._lexicade import VERSION as _VERSION
from ._lexicade import (
    Computer,
    Console,
    HallOfFame,
    HiddenWord,
    Morph,
    ScoreFile,
    Words,
    distance,
    upper,
)

_Sequence.register(Words)

__version__ = _VERSION
__all__ = [
    "AvoidedWordError",
    "BadCharacterError",
    "BadDateError",
    "BadJsonError",
    "BadNameError",
    "BadSaveError",
    "BadScoresError",
    "BadTableError",
    "Computer",
    "Console",
    "EmptyError",
    "Entry",
    "Error",
    "Event",
    "Found",
    "HallOfFame",
    "HiddenRules",
    "HiddenWord",
    "InvalidUtf8Error",
    "Ladder",
    "LadderTooLongError",
    "ListError",
    "ListTooLargeError",
    "Marked",
    "Morph",
    "MorphRules",
    "NewerFormatError",
    "NoHintError",
    "NoLadderError",
    "NoPhraseError",
    "NoPuzzleError",
    "NoSuchColumnError",
    "NoWordsError",
    "NotAListError",
    "NotInPhraseError",
    "NotOneLetterError",
    "NotOneWordError",
    "NothingToUndoError",
    "OutOfRangeError",
    "Puzzle",
    "Report",
    "RoundOverError",
    "SameWordError",
    "ScoreFile",
    "Scores",
    "Skipped",
    "Stats",
    "TooLongError",
    "TooManyLettersError",
    "TurnInProgressError",
    "TurnOverError",
    "UnclearColumnError",
    "UndecodableError",
    "UnknownEncodingError",
    "UnknownWordError",
    "Verdict",
    "Words",
    "WrongLengthError",
    "distance",
    "upper",
]

# Importing `typing` and `dataclasses` takes many times as long as all the rest, so the records
# that need them are imported on first use.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._records import (
        Entry,
        Event,
        Found,
        HiddenRules,
        Marked,
        MorphRules,
        Puzzle,
        Report,
        Scores,
        Skipped,
        Stats,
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
