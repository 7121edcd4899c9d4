"""Measurements with their budgets, as tables."""

import re
from typing import NamedTuple

from images import ROOT

MANUAL = ROOT / "docs/firmware.md"


class Figure(NamedTuple):
    value: int
    budget: int | None = None

    def is_over(self):
        return self.budget is not None and self.value > self.budget

    def beside_budget(self):
        budget = "" if self.budget is None else f" of {self.budget:,}"
        return f"{self.value:,}{budget}{' OVER' * self.is_over()}"


class Table(NamedTuple):
    """A row is what was measured, and then a figure for each column but the first."""

    columns: list
    rows: list

    def is_over(self):
        return any(figure.is_over() for _, *figures in self.rows for figure in figures)

    def text(self, show=Figure.beside_budget):
        lines = [self.columns, *([what, *map(show, figures)] for what, *figures in self.rows)]
        heading, *rows = (f"| {' | '.join(cells)} |\n" for cells in lines)
        return "".join([heading, "|---|", "--:|" * (len(self.columns) - 1), "\n", *rows])

    def update_manual(self):
        """Replaces the manual's table of the same heading, if it has one."""
        text = self.text(lambda figure: f"{figure.value:,}")
        old = re.escape(text.splitlines()[0]) + r"\n(\|.*\n)*"
        MANUAL.write_text(re.sub(old, text, MANUAL.read_text()))
