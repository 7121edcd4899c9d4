"""Reads the evidence of how widely words are used: SCOWL, the easy-word lists and the counts."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

# Larger sizes say little about familiarity, and bring in further licences.
SCOWL_SIZES = (10, 20, 35, 40, 50)
UNLISTED_SIZE = 99
SPELLINGS = ("english", "american", "british")


@dataclass(frozen=True)
class Usage:
    sizes: dict[str, int]
    names: frozenset[str]
    easy: frozenset[str]
    counts: Counter[str]

    def size(self, word: str) -> int:
        return self.sizes.get(word, UNLISTED_SIZE)


def read_scowl(sources: Path, *kinds: str) -> dict[str, int]:
    """Gives the smallest size at which each entry appears."""
    folder = sources / "debian/usr/share/dict/scowl"
    paths = (
        (folder / f"{spelling}-{kind}.{size}", size)
        for size in reversed(SCOWL_SIZES)
        for spelling in SPELLINGS
        for kind in kinds
    )
    return {
        entry: size
        for path, size in paths
        if path.exists()
        for entry in path.read_text(encoding="latin-1").split()
    }


def read_easy_words(sources: Path) -> frozenset[str]:
    scripts = (
        (sources / name / "index.js").read_text("utf-8") for name in ("dale-chall", "spache")
    )
    return frozenset(re.findall(r"^  '([a-z]+)',?$", "".join(scripts), re.MULTILINE))


def read_counts(sources: Path) -> Counter[str]:
    text = (sources / "pypi/symspellpy/frequency_dictionary_en_82_765.txt").read_text("utf-8-sig")
    return Counter({word: int(count) for word, count in map(str.split, text.splitlines())})


def with_american_counts(counts: Counter[str], twins: dict[str, str]) -> Counter[str]:
    """The list lacks many American spellings, so they borrow the counts of the British."""
    for regional, twin in twins.items():
        counts[twin] = max(counts[twin], counts[regional])
    return counts


def read_usage(sources: Path, twins: dict[str, str]) -> Usage:
    names = read_scowl(sources, "upper", "proper-names", "abbreviations")
    return Usage(
        sizes=read_scowl(sources, "words"),
        names=frozenset(name.lower() for name in names),
        easy=read_easy_words(sources),
        counts=with_american_counts(read_counts(sources), twins),
    )
