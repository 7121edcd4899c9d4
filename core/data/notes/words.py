"""The word list that the notes describe."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

NOTES_FOLDER = Path(__file__).resolve().parent
GRADES = ("child", "common", "known", "obscure")


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Yields the lines that are neither blank nor comments."""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            yield number, line


@dataclass(frozen=True)
class Words:
    playable: frozenset[str]
    everyday: frozenset[str]
    avoided: frozenset[str]
    delicate: frozenset[str]

    def may_have_clue(self, word: str) -> bool:
        return 3 <= len(word) <= (6 if word in self.everyday else 5)


def read_delicate() -> frozenset[str]:
    path = NOTES_FOLDER / "delicate.txt"
    lines = numbered_lines(path) if path.exists() else ()
    return frozenset(line.partition("#")[0].strip() for _, line in lines) - {""}


def read_words() -> Words:
    rows = [line.split("\t") for _, line in numbered_lines(NOTES_FOLDER.parent / "english-2.txt")]

    def in_tiers(*tiers: str) -> frozenset[str]:
        return frozenset(word for word, tier in rows[1:] if tier in tiers)

    return Words(
        playable=in_tiers("everyday", "rare"),
        everyday=in_tiers("everyday"),
        avoided=in_tiers("avoided"),
        delicate=read_delicate(),
    )
