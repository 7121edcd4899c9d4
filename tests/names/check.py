"""Compares the public names with their records in this folder. `--add` records what is new."""

import sys
from collections.abc import Iterable
from pathlib import Path

import build
import cpp
import rust

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]


def complaints(record: Path, facts: Iterable[str]) -> list[str]:
    recorded, current = set(record.read_text().splitlines()), set(facts)
    if lost := sorted(recorded - current):
        return [f"{record.name} may only grow, but these have changed or gone:", *lost]
    if sys.argv[1:] == ["--add"]:
        record.write_text("".join(f"{fact}\n" for fact in sorted(current)))
    elif new := sorted(current - recorded):
        return [f"Record these additions to {record.name} with tests/names/run.sh --add:", *new]
    print(f"{record.name}: all {len(current)} lines hold")
    return []


def main() -> None:
    faults = [
        *complaints(HERE / "rust.txt", rust.facts(ROOT / "target/doc")),
        *complaints(HERE / "cpp.txt", cpp.facts(ROOT / "include")),
        *complaints(HERE / "build.txt", build.facts(ROOT)),
    ]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
