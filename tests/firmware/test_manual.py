"""The table sizes that docs/firmware.md gives are those of the command."""

import re
import unittest

import desktop
from images import ROOT, output_of


def figures(lengths, *options):
    arguments = ["table", "build", "--format=c", "--name=table", f"--lengths={lengths}", *options]
    header = output_of(desktop.COMMAND, *arguments, "--notes=none")
    return {name: int(value) for name, value in re.findall(r"#define TABLE_(\w+) (\d+)", header)}


class Manual(unittest.TestCase):
    def test_table_sizes(self):
        manual = (ROOT / "docs/firmware.md").read_text().replace(",", "")
        rows = re.findall(r"^\| ([\d-]+) \|([\d |]+)\|$", manual, re.MULTILINE)
        self.assertEqual(len(rows), 5)
        for lengths, stated in rows:
            lean, fast = figures(lengths, "--no-index"), figures(lengths)
            measured = [figures(lengths, "--compact")["SIZE"], lean["SIZE"], fast["SIZE"]]
            measured += [lean["SCRATCH_LEAST"], fast["SCRATCH_FAST"]]
            self.assertEqual([int(number) for number in stated.split("|")], measured)
