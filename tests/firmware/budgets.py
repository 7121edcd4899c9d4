"""Measures the Cortex-M0 budgets on the images that budgets.sh builds."""

import argparse
import re
import statistics
import sys
from collections import defaultdict

from emulator import run_to_end
from images import ROOT, bytes_by_source, flash_size, image, largest_symbols
from microbit import ram_over_full_games

MANUAL = ROOT / "docs/firmware.md"
TABLE_IN_MANUAL = re.compile(r"\| what \| measured \| budget \|\n(\|.*\n)*")
KIB, MILLION = 1024, 1_000_000
# An instruction takes 64 ns under `-icount shift=6`, and the timer ticks at 16 MHz.
TICKS_PER_INSTRUCTION = 1.024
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


def measure():
    """Rows of what was measured, its value, and its budget if it has one."""
    counts = instruction_counts()
    static, stack = ram_over_full_games()
    return [
        (
            "Table of 3 to 5 letters, with tiers, no index (bytes)",
            image("words.lxt").stat().st_size,
            50 * KIB,
        ),
        (
            "Code: Word Morph's rules and word validation (bytes)",
            library_size("morph_only"),
            6 * KIB,
        ),
        ("Code: the console with Word Morph alone (bytes)", library_size("morph_console"), 1),
        (
            "Code: both games, search, saves and console (bytes)",
            library_size("everything"),
            40 * KIB,
        ),
        ("micro:bit, static RAM plus peak stack (bytes)", static + stack, 12 * KIB),
        ("Validating an ASCII word, worst (instructions)", max(counts["validate"]), 600),
        (
            "First hint, five letters, median (instructions)",
            median(counts["hint"]),
            3 * MILLION // 2,
        ),
        ("First hint, five letters, worst (instructions)", max(counts["hint"]), 10 * MILLION),
        ("Drawing those puzzles, median (instructions)", median(counts["puzzle"]), 5 * MILLION),
        ("Drawing those puzzles, worst (instructions)", max(counts["puzzle"]), 40 * MILLION),
        ("micro:bit, peak stack alone (bytes)", stack, None),
        ("micro:bit, whole image (bytes)", flash_size(image("lexicade-microbit")), None),
        ("Verifying a table with `Dictionary::open` (bytes of code)", library_size("verify"), None),
        ("Verifying this table (instructions)", counts["open"][0], None),
        ("Opening the console (instructions)", counts["console"][0], None),
    ]


def is_over(value, budget):
    return budget is not None and value > budget


def as_table(rows):
    lines = ["| what | measured | budget |", "|---|--:|--:|"]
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
    rows = measure()
    print(as_table(rows), end="")
    if arguments.update_docs:
        MANUAL.write_text(TABLE_IN_MANUAL.sub(as_table(rows), MANUAL.read_text()))
    return any(is_over(value, budget) for _, value, budget in rows)


if __name__ == "__main__":
    sys.exit(main())
