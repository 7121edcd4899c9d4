"""Hidden Word."""

from collections import namedtuple
from typing import Any

from . import _fields as fields
from . import _given as given
from . import _header as c
from . import _native as native
from ._hidden_calls import HiddenWordCalls

HiddenRules = namedtuple(
    "HiddenRules", "points chances miss_cost span_bonus tell_length skip_punctuation rounds"
)


class HiddenWord(HiddenWordCalls):
    def __init__(self, **rules: Any) -> None:
        struct = native.read(c.HIDDEN_RULES_BYTES, c.hidden_rules_init)
        fields.put(struct, c.HIDDEN_RULES_FIELDS, **rules)
        self._struct = native.set_up(c.HIDDEN_SIZE, c.hidden_init, struct)

    @staticmethod
    def from_bytes(data: bytes) -> "HiddenWord":
        struct = native.set_up(c.HIDDEN_SIZE, c.hidden_load, given.data(data), len(data))
        return HiddenWord._of(struct)

    @property
    def rules(self) -> HiddenRules:
        struct = native.read(c.HIDDEN_RULES_BYTES, c.hidden_get_rules, self._struct)
        return HiddenRules(*fields.values(struct, c.HIDDEN_RULES_FIELDS)[:7])

    @property
    def answer_place(self) -> tuple[int, int] | None:
        return self.answer and (self._answer_start, self._answer_end)

    def __str__(self) -> str:
        return self.draw().rstrip("\n")
