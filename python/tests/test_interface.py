"""The public names. Run this file to add new ones to interface.txt, which never loses a line."""

import ast
import dataclasses
import inspect
import subprocess
import sys
from pathlib import Path
from typing import Generic

import gymnasium

import lexicade
from lexicade import _lexicade, gym, llm

BASELINE = Path(__file__).with_name("interface.txt")
STUB = ast.parse(Path(lexicade.__file__).with_name("_lexicade.pyi").read_text("utf-8"))
PROTOCOLS = {
    f"__{name}__" for name in ("bool", "contains", "getitem", "iter", "len", "reversed")
} | {"_repr_svg_"}


def parameters(name, function):
    """A line for each parameter, so that a further optional one changes no line."""
    listed = [one for one in inspect.signature(function).parameters.values() if one.name != "self"]
    yield f"{name}() requires {sum(is_required(one) for one in listed)}"
    for place, one in enumerate(listed):
        default = "" if one.default is one.empty else f"={one.default!r}"
        where = {one.KEYWORD_ONLY: "keyword", one.VAR_KEYWORD: "keywords"}.get(one.kind, place)
        if not one.name.startswith("_"):
            yield f"{name}() {where}: {one.name}{default}"


def is_required(parameter):
    return parameter.default is parameter.empty and parameter.kind is not parameter.VAR_KEYWORD


def members(name, cls):
    yield from (f"{name} is a {base.__name__}" for base in cls.__mro__[1:-1] if base is not Generic)
    if issubclass(cls, lexicade.Error):
        yield f"{name}.cause = {cls.cause}"
        return
    if cls is not lexicade.Ladder:
        yield from parameters(name, cls)
    fields = [one.name for one in dataclasses.fields(cls)] if dataclasses.is_dataclass(cls) else []
    for member in sorted({*vars(cls), *fields}):
        is_public = not member.startswith("_")
        if is_public and callable(getattr(cls, member, None)):
            yield from parameters(f"{name}.{member}", getattr(cls, member))
        elif is_public or member in PROTOCOLS:
            yield f"{name}.{member}"


def interface():
    for name in lexicade.__all__:
        thing = getattr(lexicade, name)
        yield from members(name, thing) if isinstance(thing, type) else parameters(name, thing)
    for module in (gym, llm):
        for name in module.__all__:
            thing, name = getattr(module, name), f"{module.__name__.split('.')[1]}.{name}"
            yield from members(name, thing) if isinstance(thing, type) else parameters(name, thing)
    yield from only_in_the_stub()
    yield from environments()


def only_in_the_stub():
    """The options of a list, the properties that can be set, and the strings that are choices."""
    for node in ast.walk(STUB):
        match node:
            case ast.ClassDef(name="_ListOptions"):
                yield from (f"list option: {field.target.id}" for field in node.body)
            case ast.ClassDef():
                for member in node.body:
                    if ".setter" in ast.unparse(getattr(member, "decorator_list", [])):
                        yield f"{node.name}.{member.name} can be set"
            case ast.AnnAssign(value=ast.Subscript(value=ast.Name("Literal"), slice=choices)):
                kind = node.target.id.lstrip("_")
                yield from (f"choice of {kind}: {one}" for one in ast.literal_eval(choices))


def environments():
    """Each id for Gymnasium, and the keys of `info` after an illegal move, which has them all."""
    for name, spec in gymnasium.registry.items():
        if spec.namespace == "lexicade":
            env = gymnasium.make(name)
            env.reset(options={"puzzle": lexicade.Puzzle("cold", "warm", 4)})
            yield from (f"{name} info: {key}" for key in env.step(0)[-1])


def test_the_interface_only_grows():
    promised, offered = set(BASELINE.read_text().splitlines()), set(interface())
    assert not promised - offered, "programs may depend on these"
    assert not offered - promised, f"run {__file__} to promise these too"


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


if __name__ == "__main__":
    promised = BASELINE.read_text().splitlines()
    BASELINE.write_text("".join(f"{line}\n" for line in sorted({*promised, *interface()})))
