"""Which calls are loaded together. Native code lies in the heap, so a board loads what it uses."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

# A part, the part that it builds on, and its calls. A call goes to the first that matches it.
PLAN = [
    ("base", "", r"(date|word)_parse|solver_init|words_(trusted|scratch_size|contains|spell)"),
    ("search", "base", r"solver_familiar_ladder"),
    ("round", "search", r"morph_(play|undo|redo|switch_end|hint|get_state|ladder|lower_ladder)"),
    ("begin", "round", r"morph_(init|rules_init|get_rules|begin|begin_unchecked|begin_checked)"),
    ("saves", "round", r"morph_(save|load)"),
    ("tiles", "round", r"morph_tiles"),
    ("screens", "tiles", r"morph_(draw|share)"),
    ("today", "saves", r"daily_(init|load|save|open|play|undo|redo|switch_end|hint|give_up)"),
    ("results", "today", r"daily_(get_state|get_morph|totals|day)"),
    ("drawn", "today", r"daily_open_drawn"),
    ("riddles", "today", r"daily_(open_riddle|guess|hint_letter|get_riddle)"),
    ("daily", "today", r"daily_.*"),
    ("record", "base", r"record_.*|.*_keep_record"),
    ("morph", "round", r"morph_.*"),
    ("calendar", "search", r"calendar_(puzzle|title)"),
    ("schedule", "base", r"calendar_.*"),
    ("puzzles", "search", r"puzzles_.*"),
    ("lessons", "puzzles", r"solver_(puzzle.*|daily|difficulty)"),
    ("moves", "search", r"words_set_moves"),
    ("ladders", "search", r"solver_.*|words_(neighbors|check)|move_between"),
    ("verify", "base", r"words_open"),
    ("find", "base", r"words_(find|spell_phrase)"),
    ("hidden", "base", r"hidden_.*"),
    ("riddle", "base", r"riddle_.*"),
    ("words", "base", r".*"),
]


@dataclass
class Part:
    name: str
    parent: "Part | None"
    calls: list[str]
    functions: dict[str, int] = field(default_factory=dict)
    """Once it is linked, the offset of each function that later parts may call."""

    def ancestors(self) -> list["Part"]:
        return [self.parent, *self.parent.ancestors()] if self.parent else []


def divide(calls: Iterable[str]) -> list[Part]:
    parts: dict[str, Part] = {}
    left = sorted(calls)
    for name, parent, pattern in PLAN:
        own = [call for call in left if re.fullmatch(pattern, call)]
        left = [call for call in left if call not in own]
        parts[name] = Part(name, parts.get(parent), own)
    return list(parts.values())


def constants(parts: list[Part]) -> dict[str, object]:
    """What _native.py finds a call by: its part's number in the high byte, and then its own."""
    numbers = {
        call: number << 8 | index
        for number, part in enumerate(parts)
        for index, call in enumerate(part.calls)
    }
    return {**numbers, "PARENTS": bytes(parts.index(part.parent or part) for part in parts)}
