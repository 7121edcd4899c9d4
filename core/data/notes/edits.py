"""Reads the model-labelled overrides in clues/ and mends/."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from words import GRADES, numbered_lines

NO_CLUE = "-"


class EditError(Exception):
    """What is wrong with one line."""


class EditedClue(NamedTuple):
    text: str
    place: str


class Edits:
    def __init__(self, paths: Iterable[Path], playable: frozenset[str]) -> None:
        self.clues: dict[tuple[str, str], EditedClue] = {}
        self.form_clues: dict[str, EditedClue] = {}
        self.first_pos: dict[str, str] = {}
        self.grades: dict[str, str] = {}
        self.bases: dict[str, tuple[str, str] | None] = {}
        self.errors: list[str] = []
        self._playable = playable
        self._places: dict[tuple[str, str], str] = {}
        for path in paths:
            for number, line in numbered_lines(path):
                try:
                    self._read_line(line, f"{path}:{number}", path.parent.name == "mends")
                except EditError as error:
                    self.errors.append(f"{path}:{number}: {error}")

    def _read_line(self, line: str, place: str, is_mend: bool) -> None:
        fields = [field.strip() for field in line.split("\t")]
        if len(fields) != 3 or not all(fields):
            raise EditError("expected three fields with tabs between them")
        word, key, value = fields
        self._require_playable(word)
        if (first := self._places.setdefault((word, key), place)) != place:
            raise EditError(f"'{word} {key}' is already given at {first}")
        if is_mend:
            self._add_mend(word, key, value)
        elif key == "form":
            self.form_clues[word] = EditedClue(value, place)
        elif key in ("n", "v", "a", "r", "x"):
            self.clues[word, key] = EditedClue(value, place)
            self.first_pos.setdefault(word, key)
        else:
            raise EditError(f"'{key}' is not n, v, a, r, x or form (a mend belongs in mends/)")

    def _add_mend(self, word: str, field: str, value: str) -> None:
        if field == "base":
            self.bases[word] = None if value == "-" else self._parse_base(word, value)
        elif field != "familiarity":
            raise EditError(f"'{field}' is not 'familiarity' or 'base'")
        elif value in GRADES:
            self.grades[word] = value
        else:
            raise EditError(f"'{value}' is not one of {', '.join(GRADES)}")

    def _parse_base(self, word: str, value: str) -> tuple[str, str]:
        lemma, _, pos = value.partition(" ")
        if pos not in ("n", "v", "a", "r") or lemma == word:
            raise EditError("a base is '-', or another word, a space, and n, v, a or r")
        self._require_playable(lemma)
        return lemma, pos

    def _require_playable(self, word: str) -> None:
        if word not in self._playable:
            raise EditError(f"'{word}' is not a playable word")
