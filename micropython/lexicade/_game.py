"""What the games and the record share."""

from typing import Any

from . import _fields as fields
from . import _native as native


class Game:
    """A C struct. The members of its state are read as attributes."""

    _struct: bytearray
    _words: Any = None
    _text: Any = None
    _STATE = ""

    @classmethod
    def _of(cls, struct: bytearray, words: Any = None, text: Any = None) -> Any:
        game = object.__new__(cls)
        game._struct, game._words, game._text = struct, words, text
        return game

    def __getattr__(self, name: str) -> Any:
        if f" {name}:" not in self._STATE:
            raise AttributeError(f"'{type(self).__name__}' object has no attribute '{name}'")
        state = native.read(self._STATE_BYTES, self._GET_STATE, self._struct)
        return fields.get(state, self._STATE, name)

    def copy(self) -> Any:
        return self._of(bytearray(self._struct), self._words, self._text)

    def __eq__(self, other: object) -> bool:
        # Of copies, since a daily game that is saved is no longer unsaved.
        return type(other) is type(self) and self.copy().to_bytes() == other.copy().to_bytes()
