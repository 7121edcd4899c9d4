"""The word list that the notes describe."""

from collections import defaultdict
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
    # The American spelling of each British, Canadian or Australian one.
    twins: dict[str, str]

    def with_neighbours(self) -> frozenset[str]:
        """The words that a ladder, and so a hint, can reach."""
        patterns = defaultdict(list)
        for word in self.playable:
            for at in range(len(word)):
                patterns[f"{word[:at]}_{word[at + 1 :]}"].append(word)
        return frozenset(word for words in patterns.values() if len(words) > 1 for word in words)

    def twin_errors(self) -> Iterator[str]:
        for regional, twin in self.twins.items():
            if not {regional, twin} <= self.playable or twin in self.twins:
                yield f"regional.tsv: '{regional}' needs a playable American twin"
            elif (regional in self.everyday) != (twin in self.everyday):
                yield f"regional.tsv: '{regional}' and '{twin}' are in different tiers"
            elif twin in self.delicate and regional not in self.delicate:
                yield f"regional.tsv: '{twin}' is delicate, and '{regional}' is not"


def read_delicate() -> frozenset[str]:
    path = NOTES_FOLDER / "delicate.txt"
    lines = numbered_lines(path) if path.exists() else ()
    return frozenset(line.partition("#")[0].strip() for _, line in lines) - {""}


def read_twins() -> dict[str, str]:
    return dict(line.split("\t") for _, line in numbered_lines(NOTES_FOLDER / "regional.tsv"))


def read_words() -> Words:
    rows = [line.split("\t") for _, line in numbered_lines(NOTES_FOLDER.parent / "english-2.txt")]

    def in_tiers(*tiers: str) -> frozenset[str]:
        return frozenset(word for word, tier in rows[1:] if tier in tiers)

    return Words(
        playable=in_tiers("everyday", "rare"),
        everyday=in_tiers("everyday"),
        avoided=in_tiers("avoided"),
        delicate=read_delicate(),
        twins=read_twins(),
    )
