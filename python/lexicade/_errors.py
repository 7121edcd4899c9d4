"""The base of the exceptions, and those of the list reader. `_causes` has the others."""

_BY_CAUSE: "dict[str, type[Error]]" = {}


class Error(ValueError):
    """A refusal, which has changed nothing. Its message is one that a player can read."""

    __module__ = "lexicade"

    cause: str = "error"
    """A name for programs, such as "unknown_word", that is the same on every host."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if cls.__module__ in (__name__, "lexicade._causes"):
            # Pickles and tracebacks name the package, so that these modules stay private.
            cls.__module__ = "lexicade"
            _BY_CAUSE[cls.cause] = cls


def refusal(cause: str, message: str) -> Error:
    """The exception that the native module raises for a cause."""
    return _BY_CAUSE.get(cause, Error)(message)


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
