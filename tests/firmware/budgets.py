"""Measures the Cortex-M0 budgets on the images that budgets.sh builds."""

import argparse
import sys
from collections import defaultdict

import c_budgets
from c_budgets import MILLION, spread
from emulator import TICKS_PER_INSTRUCTION, run_to_end
from figures import Figure, Table
from images import bytes_by_source, flash_size, image, largest_symbols
from microbit import ram_over_full_games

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


def sizes():
    static, stack = ram_over_full_games()
    tables = [image(f"{name}.lxt").stat().st_size for name in ["words", "graded", "compact"]]
    rows = [
        ("Table of 3 to 5 letters, with tiers and delicate marks, no index", tables[0], 56_000),
        ("The same with familiarity and base forms", tables[1], 64_000),
        ("The first in the compact encoding", tables[2], 28 * 1024),
        ("Code: Word Morph's rules and word validation", library_size("morph_only"), 8_300),
        ("Code: the console with Word Morph alone", library_size("morph_console"), 55_500),
        ("Code: both games, search, saves and console", library_size("everything"), 74_500),
        ("Code: verifying a table with `Dictionary::open`", library_size("verify"), None),
        ("micro:bit, static RAM plus peak stack", static + stack, 12_400),
        ("micro:bit, peak stack alone", stack, None),
        ("micro:bit, whole image", flash_size(image("lexicade-microbit")), None),
    ]
    return Table(["in Rust", "bytes"], [(what, Figure(*figure)) for what, *figure in rows])


def work(counts):
    """What a user plans with, on the examples' words in a plain table."""
    levels = [
        spread(
            f"{level.title()}, {what} letters",
            [n for at in lengths for n in counts[f"{level}-{at}"]],
        )
        for level in ["easy", "medium", "hard"]
        for what, lengths in [("three or four", "34"), ("five", "5")]
    ]
    rows = [
        spread("A puzzle of four letters", counts["common-4"], 940_000, 6_100_000),
        spread("A puzzle of five letters", counts["common-5"], 7_500_000, 35 * MILLION),
        *levels,
        spread("A hint between any everyday words", counts["any-hint"], None, 48 * MILLION),
    ]
    return Table(["a plain table", "median", "worst"], rows)


def other_work(counts):
    rows = [
        spread("Validating an ASCII word", counts["validate"], None, 650),
        spread("The same in a compact table", counts["compact-validate"], None, 2_750),
        spread("A puzzle of five letters, with no notes", counts["puzzle"], 3_100_000, 27_000_000),
        spread("Its first shortest hint", counts["hint"], 640_000, 4_650_000),
        spread("A puzzle's first hint, four letters", counts["familiar-4"], 500_000, 1_750_000),
        spread("A puzzle's first hint, five letters", counts["familiar-5"], 590_000, 2_000_000),
        spread("Verifying the table", counts["open"]),
        spread("Opening the console", counts["console"]),
    ]
    return Table(["other work in Rust", "median", "worst"], rows)


def print_symbols():
    for name in ["morph_only", "everything"]:
        symbols = (f"{size:7} {symbol}" for size, symbol in largest_symbols(image(name)))
        print(name, *symbols, sep="\n")
        sources = bytes_by_source(image(name)).most_common()
        print("by file", *(f"{size:7} {file}" for file, size in sources), sep="\n")


def print_stacks():
    bounds = c_budgets.stack_bounds(*c_budgets.call_graphs())
    rows = [(name, *map(Figure, columns)) for name, columns in bounds.items()]
    print(Table(["call", *c_budgets.STACK_COLUMNS], rows).text())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for option in ["--symbols", "--stacks", "--update-docs"]:
        parser.add_argument(option, action="store_true")
    arguments = parser.parse_args()
    if arguments.stacks:
        return print_stacks()
    if arguments.symbols:
        print_symbols()
    counts = instruction_counts()
    tables = [*c_budgets.tables(), sizes(), work(counts), other_work(counts)]
    for table in tables:
        print(table.text())
        if arguments.update_docs:
            table.update_manual()
    return any(table.is_over() for table in tables)


if __name__ == "__main__":
    sys.exit(main())
