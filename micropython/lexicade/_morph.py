"""Word Morph."""

from collections import namedtuple
from typing import Any

from . import _fields as fields
from . import _given as given
from . import _header as c
from . import _native as native
from . import _table as table
from ._morph_calls import MorphCalls

MorphRules = namedtuple("MorphRules", "base_score hint_cost allow_avoided hints resize rearrange")
Tile = namedtuple("Tile", "letter is_changed is_right")


class Morph(MorphCalls):
    MAX_MOVES = c.MAX_MOVES

    def __init__(
        self,
        start: str | None = None,
        target: str | None = None,
        *,
        words: Any = None,
        **rules: Any,
    ) -> None:
        if (start is None) != (target is None):
            raise TypeError("a round needs both a start and a target")
        table.of(words)
        struct = native.read(c.MORPH_RULES_BYTES, c.morph_rules_init)
        fields.put(struct, c.MORPH_RULES_FIELDS, **rules)
        self._struct, self._words = native.set_up(c.MORPH_SIZE, c.morph_init, struct), words
        if start is not None:
            self.begin(start, target)

    @staticmethod
    def from_puzzle(puzzle: Any, **rules: Any) -> "Morph":
        game = Morph(**rules)
        game.begin_puzzle(puzzle)
        return game

    @staticmethod
    def from_bytes(data: bytes, words: Any = None) -> "Morph":
        table.of(words)
        struct = native.set_up(c.MORPH_SIZE, c.morph_load, given.data(data), len(data))
        return Morph._of(struct, words)

    def _typed(self, function: int, dictionary: bytearray, *typed: Any) -> None:
        words = [given.text(word) for word in typed]
        status = native.status_of(function, self._struct, dictionary, *words)
        table.check(status, self._words, *words)

    def begin(self, start: Any, target: Any) -> None:
        self._typed(c.morph_begin, table.solver(self._words, *self.rules[4:]), start, target)

    def begin_unchecked(self, start: str, target: str) -> None:
        self._typed(c.morph_begin_unchecked, table.words(self._words), start, target)

    def begin_puzzle(self, puzzle: Any) -> None:
        from ._puzzle import to_struct

        struct, rules = to_struct(puzzle), self.rules
        moves = puzzle.resize or rules.resize, puzzle.rearrange or rules.rearrange
        native.call(c.morph_begin_checked, self._struct, table.solver(self._words, *moves), struct)

    def play(self, word: str) -> str:
        self._typed(c.morph_play, table.words(self._words, self.resize, self.rearrange), word)
        return self.status

    def give_up(self) -> list[str] | None:
        # The game changes last, in case the search runs out of memory.
        after = self.copy()
        native.call(c.morph_give_up, after._struct)
        solution = self.solution()
        self._struct = after._struct
        return solution

    def keep_record(self, record: Any, today: Any = None) -> bool:
        struct = given.record(record)
        if not native.truth(c.record_is_for, struct, table.words(self._words)):
            raise native.refusal(c.ERROR_OTHER_RECORD)
        return native.truth(c.morph_keep_record, self._struct, struct, given.date(today))

    def tiles(self, row: int) -> list[Tile]:
        items = native.items(c.TILE_BYTES, c.morph_tiles, self._struct, given.number(row))
        tiles = (fields.values(item, c.TILE_FIELDS) for item in items)
        return [Tile(chr(tile[0]), tile[1], tile[2]) for tile in tiles]

    @property
    def words(self) -> Any:
        from ._words import Words

        return Words() if self._words is None else self._words

    @property
    def rules(self) -> MorphRules:
        struct = native.read(c.MORPH_RULES_BYTES, c.morph_get_rules, self._struct)
        return MorphRules(*fields.values(struct, c.MORPH_RULES_FIELDS)[:6])

    def __str__(self) -> str:
        return self.draw().rstrip("\n")
