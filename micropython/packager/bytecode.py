"""Compiles the Python modules, without what would take heap and do nothing."""

import ast
import runpy
from pathlib import Path
from typing import Any

from .link import SOURCE, run

HEADER = SOURCE / "lexicade/_header.py"
MODULES = sorted(set(HEADER.parent.glob("*.py")) - {HEADER})
# The file that a module came from is garbage by now, and would leave a hole among what stays.
COLLECT = "__import__('gc').collect()\n"


def header_name(node: ast.AST) -> str | None:
    """The NAME of `c.NAME`, as which every module imports _header.py."""
    match node:
        case ast.Attribute(value=ast.Name(id="c"), attr=name):
            return name
    return None


def calls() -> set[str]:
    nodes = (node for path in MODULES for node in ast.walk(ast.parse(path.read_text("utf-8"))))
    return {name for name in map(header_name, nodes) if name and name.islower()}


class Inliner(ast.NodeTransformer):
    """Puts the header's values in place of their names, and drops what only types need."""

    def __init__(self, values: dict[str, Any]) -> None:
        self.values = runpy.run_path(str(HEADER)) | values

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        name = header_name(node)
        return ast.Constant(self.values[name]) if name else self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        node.names = [alias for alias in node.names if alias.name != "_header"]
        return node if node.names and node.module not in ("typing", "collections.abc") else None


def compile_modules(values: dict[str, Any], folder: Path) -> None:
    inliner = Inliner(values)
    for path in MODULES:
        source = ast.unparse(inliner.visit(ast.parse(path.read_text("utf-8"))))
        Path(path.name).write_text(COLLECT + source, "utf-8")
        run("mpy-cross", "-O3", "-o", folder / f"{path.stem}.mpy", path.name)
