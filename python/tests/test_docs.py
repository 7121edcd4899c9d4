"""Runs the `python` and `pycon` blocks of the README and the manual, a page at a time."""

import doctest
import re
import textwrap
from pathlib import Path

import pytest

import lexicade

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"^ *```(python|pycon)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
PAGES = [
    page
    for pattern in ["README.md", "docs/*.md", "release/registries/*.md"]
    for page in sorted(ROOT.glob(pattern))
    if BLOCK.search(page.read_text("utf-8"))
]


def test_the_manual_has_examples():
    assert ROOT / "docs/python.md" in PAGES


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_page(page, download):
    text, names = page.read_text("utf-8"), {"__name__": "__main__"}
    for block in BLOCK.finditer(text):
        code, line = textwrap.dedent(block[2]), text.count("\n", 0, block.start(2))
        if block[1] == "python":
            exec(compile("\n" * line + code, page, "exec"), names)
            continue
        session = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), line)
        outcome = doctest.DocTestRunner().run(session, clear_globs=False)
        assert outcome.attempted and not outcome.failed
        names = session.globs


def test_the_packages_docstring():
    outcome = doctest.testmod(lexicade)
    assert outcome.attempted and not outcome.failed
