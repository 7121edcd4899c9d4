"""One exception class for each cause of a refusal."""

_BY_CAUSE: "dict[str, type[Error]]" = {}


class Error(ValueError):
    """A refusal, which has changed nothing. Its message is one that a player can read."""

    __module__ = "lexicade"

    cause: str = "error"
    """A name for programs, such as "unknown_word", that is the same on every host."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if cls.__module__ == __name__:
            # Pickles and tracebacks name the package, so that this module stays private.
            cls.__module__ = "lexicade"
            _BY_CAUSE[cls.cause] = cls


def refusal(cause: str, message: str) -> Error:
    """The exception that the native module raises for a cause."""
    return _BY_CAUSE.get(cause, Error)(message)


class EmptyError(Error):
    """Nothing but white space was typed."""

    cause = "empty"


class TooLongError(Error):
    """A word or a name has more than 10 characters, or a phrase more than 80."""

    cause = "too_long"


class NotOneWordError(Error):
    """A word has white space inside."""

    cause = "not_one_word"


class BadCharacterError(Error):
    """Text has a control character, a line separator or a direction override."""

    cause = "bad_character"


class InvalidUtf8Error(Error):
    """A str has a lone surrogate, and so is not Unicode text."""

    cause = "invalid_utf8"


class BadNameError(Error):
    """A player's name starts with punctuation."""

    cause = "bad_name"


class WrongLengthError(Error):
    """Two words have different lengths."""

    cause = "wrong_length"


class UnknownWordError(Error):
    """A word is not in the dictionary."""

    cause = "unknown_word"


class AvoidedWordError(Error):
    """A word is a slur or an obscenity."""

    cause = "avoided_word"


class SameWordError(Error):
    """The start and the target are the same word."""

    cause = "same_word"


class NotOneLetterError(Error):
    """A move does not change exactly one letter."""

    cause = "not_one_letter"


class RoundOverError(Error):
    """No round of Word Morph is under way."""

    cause = "round_over"


class NothingToUndoError(Error):
    """The ladder has only its start word."""

    cause = "nothing_to_undo"


class NoLadderError(Error):
    """A round was begun between words that no ladder joins."""

    cause = "no_ladder"


class LadderTooLongError(Error):
    """A round was begun between words that are more than 100 moves apart."""

    cause = "ladder_too_long"


class NoHintError(Error):
    """No ladder leads from the current word to the target."""

    cause = "no_hint"


class NoPuzzleError(Error):
    """The list has no such puzzle, or no more of them."""

    cause = "no_puzzle"


class NotInPhraseError(Error):
    """The word to hide is not in the phrase."""

    cause = "not_in_phrase"


class TurnInProgressError(Error):
    """A word is still being guessed."""

    cause = "turn_in_progress"


class TurnOverError(Error):
    """No word is being guessed."""

    cause = "turn_over"


class NoPhraseError(Error):
    """None of the computer's phrases hides a word of its list."""

    cause = "no_phrase"


class OutOfRangeError(Error):
    """A number is outside its range, or a name is not one of its choices."""

    cause = "out_of_range"


class BadDateError(Error):
    """A str is not a calendar date in the form YYYY-MM-DD."""

    cause = "bad_date"


class BadTableError(Error):
    """A compiled table is damaged."""

    cause = "bad_table"


class BadSaveError(Error):
    """Bytes are not a save of this kind, or are damaged."""

    cause = "bad_save"


class NewerFormatError(Error):
    """A table, a save or a score file was stored by a later release."""

    cause = "newer_format"


class BadScoresError(Error):
    """A file is not a score file."""

    cause = "bad_scores"


class ListError(Error):
    """A word list can't be read. The subclass says why, and the message what to do."""

    cause = "bad_list"


class ListTooLargeError(ListError):
    """A list is larger than 256 MiB, or than a table can hold."""

    cause = "list_too_large"


class NotAListError(ListError):
    """A file is something else, such as a PDF or a workbook."""

    cause = "not_a_list"


class UnknownEncodingError(ListError):
    """No encoding has the name that was given."""

    cause = "unknown_encoding"


class UndecodableError(ListError):
    """A file is not text in its encoding."""

    cause = "undecodable"


class BadJsonError(ListError):
    """A file starts as JSON, and then breaks."""

    cause = "bad_json"


class UnclearColumnError(ListError):
    """The words could be in more than one column."""

    cause = "unclear_column"


class NoSuchColumnError(ListError):
    """The column that was asked for is not there."""

    cause = "no_such_column"


class NoWordsError(ListError):
    """No entry is a usable word."""

    cause = "no_words"


class TooManyLettersError(ListError):
    """The words use more than 64 different letters."""

    cause = "too_many_letters"
