"""Measures the Cortex-M0 budgets on the images that budgets.sh builds."""

import argparse
import re
import statistics
import sys
from collections import defaultdict

import c_budgets
from emulator import TICKS_PER_INSTRUCTION, run_to_end
from images import ROOT, bytes_by_source, flash_size, image, largest_symbols
from microbit import ram_over_full_games

MANUAL = ROOT / "docs/firmware.md"
MILLION = 1_000_000
CALIBRATION_INSTRUCTIONS = 200_000


def instruction_counts():
    """Every sample that the image `count` took, by its label."""
    samples = defaultdict(list)
    for line in run_to_end("microbit", image("count"), "-icount", "shift=6").splitlines():
        label, ticks = line.split()
        samples[label].append(round(int(ticks) / TICKS_PER_INSTRUCTION))
    if abs(samples["calibration"][0] - CALIBRATION_INSTRUCTIONS) > 20:
        sys.exit(f"The timer does not count instructions: {samples['calibration']}")
    return samples


def library_size(name):
    return flash_size(image(name)) - flash_size(image("empty"))


def median(samples):
    return round(statistics.median(samples))


def sizes():
    """Rows of what was measured, its value, and its budget if it has one."""
    static, stack = ram_over_full_games()
    tables = [image(f"{name}.lxt").stat().st_size for name in ["words", "graded", "compact"]]
    return [
        ("Table of 3 to 5 letters, with tiers and delicate marks, no index", tables[0], 56_000),
        ("The same with familiarity and base forms", tables[1], 64_000),
        ("The first in the compact encoding", tables[2], 28 * 1024),
        ("Code: Word Morph's rules and word validation", library_size("morph_only"), 6_750),
        ("Code: the console with Word Morph alone", library_size("morph_console"), 49_000),
        ("Code: both games, search, saves and console", library_size("everything"), 68_000),
        ("Code: verifying a table with `Dictionary::open`", library_size("verify"), None),
        ("micro:bit, static RAM plus peak stack", static + stack, 12_400),
        ("micro:bit, peak stack alone", stack, None),
        ("micro:bit, whole image", flash_size(image("lexicade-microbit")), None),
    ]


def work():
    """The same for instructions."""
    counts = instruction_counts()

    def spread(what, label, usual, worst):
        yield f"{what}, median", median(counts[label]), usual
        yield f"{what}, worst", max(counts[label]), worst

    def at_level(level):
        yield f"Level {level}, five letters, median", median(counts[f"{level}-5"]), None
        for what, lengths in [("three or four letters", "34"), ("five letters", "5")]:
            worst = max(max(counts[f"{level}-{length}"]) for length in lengths)
            yield f"Level {level}, {what}, worst", worst, None

    return [
        ("Validating an ASCII word, worst", max(counts["validate"]), 650),
        *spread("Drawing a puzzle, five letters", "puzzle", 3_100_000, 27_000_000),
        *spread("Its first shortest hint", "hint", 640_000, 4_650_000),
        ("Compact table: validating a word, worst", max(counts["compact-validate"]), 2_750),
        ("Compact table: that puzzle, median", median(counts["compact-puzzle"]), 7_000_000),
        ("Compact table: its first hint, median", median(counts["compact-hint"]), 1_520_000),
        *spread("Drawing a `common` puzzle, four letters", "common-4", 940_000, 6_100_000),
        *spread("Its first familiar hint", "familiar-4", 500_000, 1_750_000),
        *spread("Drawing a `common` puzzle, five letters", "common-5", 7_500_000, 35 * MILLION),
        *spread("Its first familiar hint", "familiar-5", 590_000, 2_000_000),
        *(row for level in ["easy", "medium", "hard"] for row in at_level(level)),
        *spread("A familiar hint between any everyday words", "any-hint", None, 48 * MILLION),
        ("Verifying the first table", counts["open"][0], None),
        ("Opening the console", counts["console"][0], None),
    ]


def is_over(value, budget):
    return budget is not None and value > budget


def as_table(heading, rows):
    lines = [f"| {heading} | measured | budget |", "|---|--:|--:|"]
    for what, value, budget in rows:
        limit = "none" if budget is None else f"{budget:,}"
        lines.append(f"| {what} | {value:,}{' OVER' * is_over(value, budget)} | {limit} |")
    return "\n".join(lines) + "\n"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--symbols", action="store_true")
    parser.add_argument("--update-docs", action="store_true")
    arguments = parser.parse_args()
    if arguments.symbols:
        for name in ["morph_only", "everything"]:
            print(
                name,
                *(f"{size:7} {symbol}" for size, symbol in largest_symbols(image(name))),
                sep="\n",
            )
            sources = bytes_by_source(image(name)).most_common()
            print("by file", *(f"{size:7} {file}" for file, size in sources), sep="\n")
    tables = c_budgets.tables()
    tables |= {"size in Rust (bytes)": sizes(), "work in Rust (instructions)": work()}
    for heading, rows in tables.items():
        table = as_table(heading, rows)
        print(table)
        if arguments.update_docs:
            in_manual = rf"\| {re.escape(heading)} \| measured \| budget \|\n(\|.*\n)*"
            MANUAL.write_text(re.sub(in_manual, table, MANUAL.read_text()))
    return any(is_over(value, budget) for rows in tables.values() for _, value, budget in rows)


if __name__ == "__main__":
    sys.exit(main())
