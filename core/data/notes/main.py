"""Derives english-2-notes.tsv from its sources and the edits in clues/ and mends/."""

import argparse
import csv
import gc
import sys
from pathlib import Path

from notes import Notes
from words import NOTES_FOLDER


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="derive", description=__doc__)
    parser.add_argument("--sources", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument(
        "--check",
        nargs="*",
        type=Path,
        metavar="FILE",
        help="check the edits, along with these further files of them, and write nothing",
    )
    parser.add_argument("--lacking", action="store_true", help="list the words that need a clue")
    arguments = parser.parse_args()
    for path in arguments.check or ():
        if not path.is_file():
            parser.error(f"no such file: {path}")
    return arguments


def edit_paths(further: list[Path]) -> list[Path]:
    kept = [path for name in ("clues", "mends") for path in (NOTES_FOLDER / name).glob("*.tsv")]
    return sorted({path.resolve() for path in kept + further})


def report_lacking(notes: Notes, in_full: bool) -> None:
    lacking = sorted(notes.clues.lacking())
    if in_full:
        for word, reading in lacking:
            print(word, *reading, sep="\t")
    print(f"{len(lacking)} words need a clue and lack one")


def main() -> int:
    arguments = parse_arguments()
    # Nearly everything that is read stays in use, so collecting only costs time.
    gc.disable()
    notes = Notes(arguments.sources, edit_paths(arguments.check or []))
    errors = list(notes.errors())
    for error in errors:
        print(error, file=sys.stderr)
    report_lacking(notes, arguments.lacking)
    if not errors and arguments.check is None:
        path = NOTES_FOLDER.parent / "english-2-notes.tsv"
        with path.open("w", encoding="ascii", newline="") as file:
            csv.writer(file, delimiter="\t", lineterminator="\n").writerows(notes.rows())
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
