"""The package as a whole: its stub, and what importing it costs."""

import ast
import inspect
import subprocess
import sys
from pathlib import Path

import lexicade
from lexicade import _lexicade

STUB = ast.parse(Path(lexicade.__file__).with_name("_lexicade.pyi").read_text("utf-8"))


def test_the_stub_has_the_modules_docstrings():
    def compare(nodes, owner):
        for node in nodes:
            if not getattr(node, "name", "_").startswith("_"):
                thing = getattr(owner, node.name)
                assert ast.get_docstring(node) == inspect.cleandoc(thing.__doc__), node.name
                compare(node.body, thing)

    compare(STUB.body, _lexicade)


def test_importing_and_solving_loads_nothing_else():
    program = f"""
import sys
sys.path.append({str(Path(lexicade.__file__).parents[1])!r})
import _collections_abc  # Python loads it at every start, except under -S.
before = set(sys.modules)
import lexicade
assert lexicade.Words().ladder("cold", "warm")
print(*(name for name in set(sys.modules) - before if not name.startswith("lexicade")))
"""
    assert subprocess.check_output([sys.executable, "-S", "-c", program]).split() == []
