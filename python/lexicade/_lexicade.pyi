import datetime
from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import ClassVar, Final, Literal, TypeAlias, TypedDict, final, overload, type_check_only

from typing_extensions import Self, Unpack

from ._ladder import Ladder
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
    Stats,
    Verdict,
)

__all__ = [
    "VERSION",
    "Computer",
    "Console",
    "HallOfFame",
    "HiddenWord",
    "Morph",
    "ScoreFile",
    "Words",
    "distance",
    "run",
    "upper",
]

_Bounds: TypeAlias = int | tuple[int, int] | list[int] | range
_Data: TypeAlias = bytes | bytearray | memoryview
_Date: TypeAlias = datetime.date | str
_Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
_Path: TypeAlias = str | PathLike[str]
_Pool: TypeAlias = Literal["everyday", "playable"]
_RoundStatus: TypeAlias = Literal["not_started", "playing", "won", "lost", "given_up"]
_TurnStatus: TypeAlias = Literal[
    "not_started", "guessing", "found", "out_of_chances", "not_in_phrase", "given_up"
]

@type_check_only
class _ListOptions(TypedDict, total=False):
    column: str | int | None
    encoding: str | None
    fold_accents: bool
    skip_capitalized: bool
    lengths: _Bounds | None
    index: bool
    english_tiers: bool
    everyday: _Path | Iterable[str] | None
    avoid: _Path | Iterable[str] | None

@type_check_only
class _MorphRules(TypedDict, total=False):
    base_score: int
    hint_cost: int
    allow_avoided: bool

VERSION: Final[str]

def distance(first: str, second: str) -> int | None:
    """The number of places at which two words differ, or None if their lengths do."""

def upper(word: str) -> str:
    """A word in capitals as screens show it: letter for letter, so that ß stays ß."""

def run(arguments: Sequence[str]) -> int:
    """Runs the `lexicade` command, whose own name comes first, and returns its exit status."""

@final
class Words(Sequence[str]):
    """A dictionary: words of 1 to 10 letters, each everyday, rare or avoided, and searches over them.

    `Words()` is the built-in English list, and `Words(iterable)` takes each str as an entry. It
    never changes, so threads may share one. The options, which `from_file` takes too:

    - `fold_accents`: drop accents, from the list and from what players type.
    - `skip_capitalized`: skip entries that start with a capital, such as names.
    - `lengths`: keep only one length, or a `(least, most)` pair of them.
    - `everyday`, `avoid`: a path or an iterable of words, to sort the list into tiers.
    - `english_tiers`: take the tiers from the built-in list.
    - `index`: False makes the table smaller and searches slower.
    - `column`, `encoding`: for a file that leaves them unclear.
    """
    def __new__(
        cls, words: Iterable[str] | None = None, **options: Unpack[_ListOptions]
    ) -> Self: ...
    @staticmethod
    def from_file(path: _Path, **options: Unpack[_ListOptions]) -> Words:
        """Reads a word list in any usual shape, or a compiled table. See `Words` for the options."""
    @staticmethod
    def from_bytes(data: _Data, **options: Unpack[_ListOptions]) -> Words:
        """Like `from_file`, for the contents of a file or the result of `to_bytes`."""
    @staticmethod
    def from_edition(edition: str) -> Words:
        """The built-in words by the name of their edition, such as "english-1", which never changes."""
    def to_bytes(self) -> bytes:
        """The compiled table, which every host of Lexicade opens."""
    def to_file(self, path: _Path) -> None:
        """Writes the compiled table to a file, whole or not at all."""
    def c_source(self, name: str) -> str:
        """The compiled table as a C header that defines the array `name`."""
    def __contains__(self, word: object, /) -> bool: ...
    def __len__(self) -> int: ...
    @overload
    def __getitem__(self, index: int, /) -> str: ...
    @overload
    def __getitem__(self, index: slice, /) -> list[str]: ...
    def __iter__(self) -> Iterator[str]: ...
    def __reversed__(self) -> Iterator[str]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __copy__(self) -> Self: ...
    def __deepcopy__(self, memo: object, /) -> Self: ...
    def tier(self, word: str) -> Literal["everyday", "rare", "avoided"] | None:
        """The word's tier, "everyday", "rare" or "avoided", or None if it is not listed."""
    def is_playable(self, word: str) -> bool:
        """Whether the word is listed and not avoided. `in` is true of avoided words too."""
    def count(self, length: int | str) -> int:
        """The number of words of one length, of every tier. For a str, 1 if it is listed, or else 0."""
    def index(self, value: object, start: int | None = None, stop: int | None = None) -> int:
        """The place of a word, which is spelled as for `in`. Raises `ValueError` if it is not there."""
    def pick(self, length: int, *, pool: _Pool = "everyday", seed: int | None = None) -> str | None:
        """A random word of the pool, the same for the same seed, or None if none has that length."""
    def neighbors(self, word: str) -> list[str]:
        """The playable words that are one letter away, in alphabetical order."""
    def check(
        self, ladder: Iterable[object], start: str | None = None, target: str | None = None
    ) -> Verdict:
        """Judges a ladder, both ends included, and says what is wrong with it rather than raise.

        An end that is not given is the ladder's own.
        """
    def find(
        self, phrase: str, *, skip_punctuation: bool = False, allow_avoided: bool = False
    ) -> list[Found]:
        """Every word in a phrase, at each of its places: by start, and then the shortest first."""
    def spell(self, word: str) -> str:
        """A typed word as this list would spell it, listed or not: in lower case, without aliases."""
    def spell_phrase(self, phrase: str) -> str:
        """A phrase with each alias replaced by its letter, to play Hidden Word with accents folded."""
    def ladder(self, start: str, target: str, *, pool: _Pool = "playable") -> Ladder | None:
        """A shortest ladder, both ends included, or None if there is none.

        This is the fastest search, and may find any of the shortest ladders. With
        `pool="everyday"` it goes through everyday words only.
        """
    def best_ladder(self, start: str, target: str) -> Ladder | None:
        """The shortest ladder that hints follow, the same on every host, or None if there is none.

        It is the alphabetically first, and goes through everyday words if a shortest ladder can.
        """
    def par(self, start: str, target: str, *, pool: _Pool = "playable") -> int | None:
        """The number of moves in a shortest ladder, or None if there is none."""
    def difficulty(self, start: str, target: str) -> _Difficulty | None:
        """Whether a pair is "easy", "medium" or "hard", or None if no ladder joins it."""
    def ladders(
        self, start: str, target: str, *, pool: _Pool = "playable", skip: int = 0
    ) -> Iterator[Ladder]:
        """Every shortest ladder, lazily and in alphabetical order. Passing over `skip` of them is free."""
    def count_ladders(self, start: str, target: str, *, pool: _Pool = "playable") -> int:
        """How many shortest ladders there are, without listing them. It stops at 2**64 - 1."""
    def dot(self, start: str, target: str, *, pool: _Pool = "playable") -> str | None:
        """All the shortest ladders as one graph in Graphviz's DOT language, or None if there is none."""
    def distances(self, start: str, *, pool: _Pool = "playable") -> dict[str, int]:
        """The par from `start` to each word that it reaches: the nearest first, then alphabetically."""
    def stats(self, length: int, *, pool: _Pool = "playable") -> Stats:
        """The figures of the graph whose edges are the moves between the words of one length."""
    def puzzle(
        self,
        length: int = 4,
        *,
        par: _Bounds | None = None,
        difficulty: _Difficulty | None = None,
        seed: int | None = None,
    ) -> Puzzle:
        """A fair puzzle: two everyday words whose par can be reached through everyday words.

        `par` is a number or a `(least, most)` pair, and `difficulty` is "easy", "medium" or
        "hard". A seed gives the same puzzle on every host and in every release. Raises
        NoPuzzleError if the list has no such puzzle.
        """
    def puzzles(
        self,
        length: int = 4,
        *,
        count: int | None = None,
        par: _Bounds | None = None,
        difficulty: _Difficulty | None = None,
        seed: int | None = None,
    ) -> Iterator[Puzzle]:
        """Distinct fair puzzles, lazily: none is the same as another, or another reversed.

        It ends when the list has no more. If that is before `count`, it raises NoPuzzleError.
        """
    def daily(self, date: _Date | None = None, length: int = 4) -> Puzzle:
        """The puzzle of a calendar date, by default today's, which is the same for everyone."""
    @property
    def edition(self) -> str | None:
        """The name of the edition, if these are built-in words."""
    @property
    def report(self) -> Report | None:
        """What the reader kept and skipped of the list. The built-in words have no report."""
    @property
    def alphabet(self) -> str:
        """The letters, at most 64, in code-point order."""
    @property
    def aliases(self) -> dict[str, str]:
        """The characters that are read as other letters, such as é as e."""
    @property
    def fingerprint(self) -> int:
        """A 64-bit hash of the words, tiers and aliases, which is the same on every host."""
    @property
    def has_index(self) -> bool:
        """Whether the table has the adjacency index, which makes searches faster."""

@final
class Morph:
    """A game of Word Morph: turn one word into another, a letter at a time.

    It holds the latest round, and the score of all its rounds. With no `start` and `target` it
    waits for `begin`. `words` is the dictionary, by default the built-in one. The rules:

    - `base_score`: what a round scores before moves and hints are taken off (0 to 1000).
    - `hint_cost`: what each hint costs (0 to 1000).
    - `allow_avoided`: whether a player may use avoided words.
    """

    MAX_MOVES: Final[int]
    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(
        cls,
        start: str | None = None,
        target: str | None = None,
        *,
        words: Words | None = None,
        base_score: int = 20,
        hint_cost: int = 2,
        allow_avoided: bool = False,
    ) -> Self: ...
    @staticmethod
    def from_puzzle(
        puzzle: Puzzle, *, words: Words | None = None, **rules: Unpack[_MorphRules]
    ) -> Morph:
        """A game whose first round is a puzzle. It takes the same keywords as `Morph`."""
    @staticmethod
    def from_bytes(data: _Data, words: Words | None = None) -> Morph:
        """Opens what `to_bytes` gave, here or on another host. A save has no dictionary in it."""
    def to_bytes(self) -> bytes:
        """The game as a save: its rules, its score and its latest round."""
    def begin(self, start: str, target: str) -> None:
        """Begins a round between two words that a ladder joins, and gives up any that is under way."""
    def begin_unchecked(self, start: str, target: str) -> None:
        """Like `begin` with no search: the par is unknown, and there may be no ladder."""
    def begin_puzzle(self, puzzle: Puzzle) -> None:
        """Like `begin`, for a puzzle. A daily puzzle scores only the first time that a game begins it."""
    def play(self, word: str) -> _RoundStatus:
        """Plays a word, and returns the round's `status`. A refusal raises, and costs nothing."""
    def undo(self) -> None:
        """Takes the last word off the ladder. Its move stays counted."""
    def hint(self) -> str:
        """The next word of the best ladder from here. Asking again before the next move is free."""
    def give_up(self) -> Ladder | None:
        """Ends the round with no score, and returns its `solution`."""
    def solution(self) -> Ladder | None:
        """The best ladder from the start word of the latest round, or None if there is none."""
    def share(self) -> str:
        """The round's result as rows of squares, which give no word away."""
    def draw(self, *, ansi: bool = False) -> str:
        """The classic screen, in whole lines, with a terminal's colours if `ansi` is true."""
    def draw_marked(self) -> list[Marked]:
        """The same in stretches, each with its style, for a host that chooses its own colours."""
    def copy(self) -> Morph:
        """A game in the same state, which goes its own way from here."""
    def __eq__(self, other: object, /) -> bool: ...
    def _repr_svg_(self) -> str | None: ...
    @property
    def legal_moves(self) -> list[str]:
        """The words to offer as the next move, in alphabetical order: none once the round is over."""
    @property
    def words(self) -> Words:
        """The dictionary that the game is played with."""
    @property
    def rules(self) -> MorphRules:
        """The rules that the game is played by."""
    @property
    def status(self) -> _RoundStatus:
        """How the latest round stands: "not_started", "playing", "won", "lost" or "given_up"."""
    @property
    def over(self) -> bool:
        """Whether no round is under way."""
    @property
    def start(self) -> str | None:
        """The start word of the latest round."""
    @property
    def target(self) -> str | None:
        """The target of the latest round."""
    @property
    def current(self) -> str | None:
        """The last word of the ladder."""
    @property
    def ladder(self) -> Ladder:
        """The start word, and each word played and not undone."""
    @property
    def moves(self) -> int:
        """The number of moves played in this round, undone ones included."""
    @property
    def hints(self) -> int:
        """The number of hints paid for in this round."""
    @property
    def par(self) -> int | None:
        """The number of moves in a shortest ladder, unless the round was begun unchecked."""
    @property
    def date(self) -> datetime.date | None:
        """The date of the round, if it is a daily puzzle."""
    @property
    def is_replay(self) -> bool:
        """Whether the round is a daily puzzle that this game has begun before, and so scores 0."""
    @property
    def score(self) -> int:
        """The round's score as it stands, which can be negative. A lost or given-up round has 0."""
    @property
    def total(self) -> int:
        """The game score: the sum of the rounds that were won."""

@final
class HiddenWord:
    """A match of Hidden Word: one player hides a word in a phrase, and the other looks for it.

    Player 1 hides first, and the players swap after every turn. Until a turn is over, only a save
    or a pickle gives its word away. The rules:

    - `points`: what a turn starts with (0 to 1000).
    - `chances`: how many wrong guesses end a turn (1 to 20).
    - `miss_cost`: what a wrong guess costs (0 to 1000).
    - `span_bonus`: added for a word that can be found only across a gap (0 to 1000).
    - `tell_length`: whether the length of the word is a clue.
    - `skip_punctuation`: whether a word may run across punctuation.
    """

    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(
        cls,
        *,
        points: int = 10,
        chances: int = 5,
        miss_cost: int = 2,
        span_bonus: int = 1,
        tell_length: bool = True,
        skip_punctuation: bool = False,
    ) -> Self: ...
    @staticmethod
    def from_bytes(data: _Data) -> HiddenWord:
        """Opens what `to_bytes` gave, here or on another host."""
    def to_bytes(self) -> bytes:
        """The match as a save. It holds the hidden word in plain text, so keep it from the guesser."""
    def hide(self, phrase: str, word: str) -> None:
        """Begins a turn. The word must be in the phrase, but need not be in any dictionary."""
    def hide_from_computer(self, phrase: str, word: str, *, words: Words | None = None) -> None:
        """Like `hide`, for a guesser who knows only the playable words of a dictionary."""
    def guess(self, word: str) -> _TurnStatus:
        """Makes a guess, and returns the turn's `status`. One that is not in the phrase ends the turn."""
    def give_up(self) -> None:
        """Ends the turn with no points. `answer` then has the word."""
    def draw(self, *, ansi: bool = False) -> str:
        """The guesser's screen, in whole lines, with a terminal's colours if `ansi` is true."""
    def draw_marked(self) -> list[Marked]:
        """The same in stretches, each with its style, for a host that chooses its own colours."""
    def copy(self) -> HiddenWord:
        """A match in the same state, which goes its own way from here."""
    def __eq__(self, other: object, /) -> bool: ...
    @property
    def rules(self) -> HiddenRules:
        """The rules that the match is played by."""
    @property
    def status(self) -> _TurnStatus:
        """How the latest turn stands.

        One of "not_started", "guessing", "found", "out_of_chances", "not_in_phrase" and "given_up".
        """
    @property
    def over(self) -> bool:
        """Whether no turn is under way, so that a word may be hidden."""
    @property
    def hider(self) -> int:
        """Who hid the word being guessed or, between turns, who hides next: 1 or 2."""
    @property
    def guesser(self) -> int:
        """Who is guessing or, between turns, who guesses next: 1 or 2."""
    @property
    def turns(self) -> int:
        """The number of turns that have ended. Two make a round."""
    @property
    def scores(self) -> tuple[int, int]:
        """The totals of player 1 and player 2."""
    @property
    def leader(self) -> int | None:
        """Who has the higher total, 1 or 2, or None for a tie."""
    @property
    def phrase(self) -> str | None:
        """The phrase of the latest turn."""
    @property
    def length(self) -> int | None:
        """The length of the hidden word, if the rules tell it."""
    @property
    def points(self) -> int:
        """The points at stake, without any bonus. Once the turn is over, the points that it banked."""
    @property
    def chances(self) -> int:
        """The chances that the latest turn has not used up."""
    @property
    def misses(self) -> list[str]:
        """The guesses of the latest turn that were in the phrase, but wrong."""
    @property
    def answer(self) -> str | None:
        """The hidden word, once its turn is over."""
    @property
    def answer_place(self) -> tuple[int, int] | None:
        """The start and the end of the hidden word in `phrase`, once its turn is over."""

@final
class Computer:
    """An opponent who hides words in phrases and guesses them. A seed decides all that it does.

    `words` is all that it knows, and `phrases` are sentences to hide words in. Both are built in
    unless given. `dealt` resumes an earlier player.
    """

    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(
        cls,
        seed: int | None = None,
        words: Words | None = None,
        phrases: Iterable[str] | None = None,
        dealt: int = 0,
    ) -> Self: ...
    def hide(self, game: HiddenWord) -> None:
        """Begins a turn of `game` with its next phrase. It repeats none until all are used."""
    def guess(self, game: HiddenWord) -> str | None:
        """Makes its likeliest guess and returns it, or gives the turn up and returns None."""
    def __eq__(self, other: object, /) -> bool: ...
    @property
    def seed(self) -> int:
        """The seed that it was made with."""
    @property
    def dealt(self) -> int:
        """How many phrases it has gone through."""
    @property
    def phrases(self) -> list[str]:
        """The sentences that it hides words in."""

@final
class HallOfFame:
    """The ten best and the five latest game scores. `ScoreFile` keeps them between runs."""

    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(cls) -> Self: ...
    @staticmethod
    def from_bytes(data: _Data) -> HallOfFame:
        """Opens what `to_bytes` gave, here or on another host."""
    def to_bytes(self) -> bytes:
        """The hall as a save."""
    def add(self, name: str, score: int) -> None:
        """Enters a score. A name has 1 to 10 characters, and doesn't start with punctuation."""
    def copy(self) -> HallOfFame:
        """A hall with the same entries, which goes its own way from here."""
    def __eq__(self, other: object, /) -> bool: ...
    @property
    def best(self) -> list[Entry]:
        """Up to ten entries, the highest score first, and the earlier entry first on a tie."""
    @property
    def latest(self) -> list[Entry]:
        """Up to five entries, the newest first."""

@final
class ScoreFile:
    """A text file of scores, which several games may share. It is only ever appended to.

    With no path it is the file of the `lexicade` command, in the user's data folder.
    """

    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(cls, path: _Path | None = None) -> Self: ...
    def load(self) -> Scores:
        """Reads the file. One that doesn't exist yet has no scores."""
    def append(self, name: str, score: int) -> None:
        """Adds an entry, and makes the file and its folder if need be. It is on disk on return."""
    def __eq__(self, other: object, /) -> bool: ...
    @property
    def path(self) -> Path:
        """Where it is."""

@final
class Console:
    """The menu and both games as lines in and screens out, with no input or output of its own.

    `seed` decides its puzzles and its computer player, and `phrases` replace that player's own.
    It enters names in `hall`, and offers a daily puzzle if it is told the date `today`. It takes
    its rules from copies of `morph` and `hidden_word`, and carries on the score of `morph`, whose
    dictionary it uses unless `words` is given.
    """
    def __new__(
        cls,
        seed: int | None = None,
        *,
        words: Words | None = None,
        hall: HallOfFame | None = None,
        today: _Date | None = None,
        phrases: Iterable[str] | None = None,
        morph: Morph | None = None,
        hidden_word: HiddenWord | None = None,
    ) -> Self: ...
    def feed(self, line: str) -> Event:
        """Takes a line that was typed, whatever it holds, and says what the host has to do next."""
    def draw(self, *, ansi: bool = False) -> str:
        """What follows the last line fed, in whole lines, with a terminal's colours if `ansi` is true."""
    def draw_marked(self) -> list[Marked]:
        """The same in stretches, each with its style, for a host that chooses its own colours."""
    @property
    def prompt(self) -> str:
        """The question to ask next, with no line end. It is empty after the last screen."""
    @property
    def morph(self) -> Morph:
        """A copy of its game of Word Morph, to draw or to save."""
    @property
    def hidden_word(self) -> HiddenWord:
        """A copy of its latest match of Hidden Word."""
    @property
    def hall(self) -> HallOfFame:
        """The hall of fame that it enters names in."""
