"""The native module's stub: its signatures, with the docstrings that `help()` gets from Rust."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from .text import Unsupported, generated_file, indented

SIGNATURES = "python/src/signatures.pyi"
Definition = ast.ClassDef | ast.FunctionDef

# An attribute ends with the first of its lines that ends in a bracket.
ITEM = re.compile(
    r"(?P<doc>(?:^ *///.*\n)+)(?P<attributes>(?:^ *#\[(?:.*[^]\n]\n)*.*\]\n)*)"
    r" *(?:pub(?:\(\w+\))? )?(?:fn|struct) (?:r#)?(?P<name>\w+)",
    re.M,
)
METHODS = re.compile(r"^#\[pymethods\]\nimpl (\w+) \{\n(.*?)^\}", re.M | re.S)


def comment(item: re.Match[str]) -> list[str]:
    return [
        line.lstrip().removeprefix("///").removeprefix(" ") for line in item["doc"].splitlines()
    ]


def comments(rust: str) -> Iterator[tuple[str, list[str]]]:
    """The lines of each exported item's comment, by a name such as `Words.ladder`."""
    for item in ITEM.finditer(rust):
        if re.search(r"#\[py(class|function)", item["attributes"]):
            yield item["name"], comment(item)
    for owner, methods in METHODS.findall(rust):
        for item in ITEM.finditer(methods):
            yield f"{owner}.{item['name']}", comment(item)


def public_definitions(body: list[ast.stmt], prefix: str = "") -> Iterator[tuple[str, Definition]]:
    for node in body:
        if isinstance(node, Definition) and not node.name.startswith("_"):
            yield prefix + node.name, node
            yield from public_definitions(node.body, f"{node.name}.")


def docstring(lines: list[str], indent: int) -> list[str]:
    text = "\n".join(lines).replace("\\", "\\\\").replace('"""', r"\"\"\"")
    end = "\n" if len(lines) > 1 or text.endswith('"') else ""
    return indented(f'"""{text}{end}"""'.split("\n"), indent)


def insert(lines: list[str], node: Definition, doc: list[str]) -> None:
    """Puts the docstring after the line that opens a class, or in place of a function's `...`."""
    at = node.lineno if isinstance(node, ast.ClassDef) else node.body[0].lineno
    lines[at - 1] = lines[at - 1].replace(": ...", ":")
    lines[at:at] = docstring(doc, node.col_offset + 4)


def stub(root: Path) -> str:
    sources = sorted((root / "python/src").rglob("*.rs"))
    docs = dict(found for path in sources for found in comments(path.read_text("utf-8")))
    # Its opening comment is about that file only.
    signatures = re.sub(r"\A(#.*\n)+", "", (root / SIGNATURES).read_text("utf-8"))
    lines = signatures.splitlines()
    # From the end, so that the numbers of the lines still to do stay true.
    for name, node in reversed(list(public_definitions(ast.parse(signatures).body))):
        if name not in docs:
            raise Unsupported(f"{SIGNATURES} has {name}: write its /// comment in python/src")
        insert(lines, node, docs[name])
    return generated_file("#", lines, source=f"{SIGNATURES} and the Rust beside it")
