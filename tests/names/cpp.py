"""The public C++ names: all that is in `lexicade`, but not in `detail` or private."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

from cxxheaderparser.simple import ClassScope, NamespaceScope, parse_string
from cxxheaderparser.types import EnumDecl, Function, Method


def source(include: Path) -> str:
    """The C++ headers with their macros expanded, but without the headers that they build on."""
    command = ["g++", "-std=c++17", "-E", "-xc++", f"-I{include}", "-"]
    lines, is_ours = [], False
    expanded = subprocess.check_output(command, input="#include <lexicade.hpp>", text=True)
    for line in expanded.splitlines():
        if line.startswith("# "):
            is_ours = line.split('"')[1].endswith(".hpp")
        elif is_ours:
            lines.append(line)
    return "\n".join(lines)


def signature(scope: str, function: Function) -> str:
    """Without the names of parameters, or the values of their defaults."""
    parameters = (it.type.format() + (" = ..." if it.default else "") for it in function.parameters)
    line = f"{scope}::{function.name.format()}({', '.join(parameters)})"
    if isinstance(function, Method):
        line += " const" * function.const + (function.ref_qualifier or "")
        line += " explicit" * bool(function.explicit) + " deleted" * function.deleted
    line += " static" * function.static + " constexpr" * function.constexpr
    return line + (f" -> {function.return_type.format()}" if function.return_type else "")


def enum_facts(scope: str, enum: EnumDecl) -> Iterator[str]:
    name = f"{scope}::{enum.typename.segments[-1].format()}"
    return (f"{name}::{value.name}" for value in enum.values)


def class_facts(scope: str, kind: ClassScope) -> Iterator[str]:
    name = f"{scope}::{kind.class_decl.typename.segments[-1].format()}"
    yield name
    bases = [base for base in kind.class_decl.bases if base.access == "public"]
    yield from (f"{name} is a {base.typename.format()}" for base in bases)
    fields = [field for field in kind.fields if field.access == "public"]
    # Braces fill the members in order.
    for place, field in enumerate(field for field in fields if not field.static):
        yield f"{name}::{field.name}: {field.type.format()}, member {place + 1}"
    yield from (f"{name}::{it.name}: static {it.type.format()}" for it in fields if it.static)
    yield from (signature(name, it) for it in kind.methods if it.access == "public")
    yield from (signature(scope, it.fn) for it in kind.friends if it.fn)
    yield from inner_facts(name, kind)


def inner_facts(name: str, scope: ClassScope | NamespaceScope) -> Iterator[str]:
    """The types that a class or a namespace declares."""
    shown = (None, "public")
    for alias in scope.using_alias:
        if alias.access in shown:
            yield f"{name}::{alias.alias} = {alias.type.format()}"
    for enum in scope.enums:
        if enum.access in shown:
            yield from enum_facts(name, enum)
    for kind in scope.classes:
        if kind.class_decl.access in shown:
            yield from class_facts(name, kind)


def facts(include: Path) -> Iterator[str]:
    space = parse_string(source(include)).namespace.namespaces["lexicade"]
    yield from inner_facts("lexicade", space)
    yield from (signature("lexicade", function) for function in space.functions)
    yield from (f"lexicade::{it.name.format()}: {it.type.format()}" for it in space.variables)
