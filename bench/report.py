"""Measures every row, and prints the tables. `bench/run` builds what this needs, and calls it."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import scripted
import startup
from timing import Row

import lexicade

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
    for part in ["lookups", "ladders", "puzzles"]:
        for name, peer, ours, theirs, unit, target in rust_rows(work, part, given):
            yield Row(name, peer, float(ours), float(theirs), unit, int(target))
    words = lexicade.Words.from_file(given[0]) if given else lexicade.Words()
    yield from (scripted.ladders(words, 4), scripted.ladders(words, 5))
    yield from (scripted.membership(words), scripted.diameter(words))
    plain_list, table = work / "words.txt", work / "words.lxt" if given else None
    plain_list.write_text("".join(f"{word}\n" for word in words if words.tier(word) != "avoided"))
    if table:
        subprocess.run([command, "table", "build", *given, "--output", table], check=True)
    yield startup.first_ladder(plain_list, table)
    yield startup.command(command, work / "release/peer_solve", plain_list, table)


def main(work: str, command: str, *given: str) -> None:
    print("| work | fastest peer | Lexicade | peer | ratio | aim |\n|---|---|--:|--:|--:|--:|")
    for row in comparisons(Path(work), Path(command), list(given)):
        ratio = row.theirs / row.ours
        figures = f"{shown(row.ours, row.unit)} | {shown(row.theirs, row.unit)} | {ratio:.2f}"
        verdict = f"{row.target}{', missed' * (ratio < row.target)}"
        print(f"| {row.work} | {row.peer} | {figures} | {verdict} |", flush=True)
    print("\n| | the list | ten times the list | growth |\n|---|--:|--:|--:|")
    for name, *sizes, unit in rust_rows(Path(work), "growth", list(given)):
        small, large = map(float, sizes)
        print(f"| {name} | {shown(small, unit)} | {shown(large, unit)} | {large / small:.1f} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
