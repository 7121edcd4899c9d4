"""The transcripts and the desktop's puzzles, on each architecture."""

import unittest
from concurrent.futures import ThreadPoolExecutor

import desktop
from emulator import run_to_end
from images import M0, M4, RISCV, ROOT, image

MACHINES = {M0: "microbit", M4: "mps2-an386", RISCV: "riscv32"}


def calls_in(transcript):
    lines = transcript.read_bytes().split(b"\n")
    return sum(1 for line in lines if line and not line.startswith(b"#"))


class Transcripts(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        pool = cls.enterClassContext(ThreadPoolExecutor())
        cls.runs = {
            target: pool.submit(run_to_end, machine, image("replay", target))
            for target, machine in MACHINES.items()
        }

    def check(self, target):
        lines = self.runs[target].result().splitlines()
        puzzles = [line.split()[1:] for line in lines if line.startswith("puzzle ")]
        transcripts = sorted((ROOT / "tests/transcripts").glob("*.txt"))
        expected = [f"replayed {file.name} {calls_in(file)}" for file in transcripts]
        self.assertEqual(sorted(lines[: len(lines) - len(puzzles)]), expected)

        self.assertEqual(len(puzzles), 72)
        for length, level, seed, *drawn in puzzles:
            puzzle = desktop.puzzle(length, seed, level)
            self.assertEqual(drawn, [puzzle["start"], puzzle["target"], str(puzzle["par"])])

    def test_cortex_m0(self):
        self.check(M0)

    def test_cortex_m4(self):
        self.check(M4)

    def test_riscv32(self):
        self.check(RISCV)
