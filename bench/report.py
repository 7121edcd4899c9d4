"""Measures every row, and prints the tables. `bench/run` builds what this needs, and calls it."""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import hard_cases
import scripted
import startup
from timing import Row

import lexicade

MANUAL = Path(__file__).parent.parent / "docs/performance.md"
UNITS: dict[str, list[tuple[float, str]]] = {
    "s": [(1, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns")],
    "B": [(1 << 20, "MiB"), (1 << 10, "KiB"), (1, "B")],
}


def shown(figure: float, unit: str) -> str:
    for scale, name in UNITS.get(unit, []):
        if figure >= scale:
            return f"{figure / scale:.{int(figure / scale < 100)}f} {name}"
    return f"{figure:,.0f}"


def rust_rows(work: Path, part: str, given: list[str]) -> list[list[str]]:
    output = startup.output_of(work / "release/lexicade-bench", part, *given)
    return [line.split("\t") for line in output.splitlines()]


def comparisons(work: Path, command: Path, given: list[str]) -> Iterator[Row]:
    for part in ["lookups", "ladders", "chosen", "moves", "puzzles"]:
        for name, peer, ours, theirs, unit in rust_rows(work, part, given):
            yield Row(name, peer, float(ours), float(theirs), unit)
    words = lexicade.Words.from_file(given[0]) if given else lexicade.Words()
    yield from (scripted.ladders(words, 4), scripted.ladders(words, 5))
    yield from (scripted.best_ladders(words, 5), *scripted.familiar_ladders(words, 5))
    yield scripted.all_moves(words)
    yield from (scripted.membership(words), scripted.diameter(words))
    if not given:
        # Where every word is everyday, the puzzles are many millions.
        yield hard_cases.all_puzzles(words)
    plain_list, table = work / "words.txt", work / "words.lxt"
    plain_list.write_text("".join(f"{word}\n" for word in words if words.tier(word) != "avoided"))
    subprocess.run(
        [command, "table", "build", *(given or [str(plain_list)]), "-o", table], check=True
    )
    for file in [table] if given else [None, table]:
        yield startup.first_ladder(plain_list, file)
        yield startup.command(command, work / "release/peer_solve", plain_list, file)
    yield hard_cases.refusal("at five letters", command, table, 5, 100, rounds=15)
    dense = hard_cases.write_dense_list(work / "dense.txt")
    yield hard_cases.refusal("on every three-letter string", command, dense, 3, 4, rounds=1)


def comparison_table(work: Path, command: Path, given: list[str]) -> Iterator[str]:
    yield from ("| work | fastest peer | Lexicade | peer | ratio |", "|---|---|--:|--:|--:|")
    for row in comparisons(work, command, given):
        figures = f"{shown(row.ours, row.unit)} | {shown(row.theirs, row.unit)}"
        yield f"| {row.work} | {row.peer} | {figures} | {row.theirs / row.ours:.2f} |"


def growth_table(work: Path, given: list[str]) -> Iterator[str]:
    yield from ("| | the list | ten times the list | growth |", "|---|--:|--:|--:|")
    for name, *sizes, unit in rust_rows(work, "growth", given):
        small, large = map(float, sizes)
        yield f"| {name} | {shown(small, unit)} | {shown(large, unit)} | {large / small:.1f} |"


def update_manual(lines: list[str]) -> None:
    """Replaces the table that has the same heading."""
    old, table = rf"{re.escape(lines[0])}\n(\|.*\n)*", "".join(f"{line}\n" for line in lines)
    MANUAL.write_text(re.sub(old, lambda _: table, MANUAL.read_text()))


def main(work: str, command: str, *arguments: str) -> None:
    updates_docs = arguments == ("--update-docs",)
    given = [] if updates_docs else list(arguments)
    for table in (
        comparison_table(Path(work), Path(command), given),
        growth_table(Path(work), given),
    ):
        lines = []
        for line in table:
            print(line, flush=True)
            lines.append(line)
        print()
        if updates_docs:
            update_manual(lines)


if __name__ == "__main__":
    main(*sys.argv[1:])
