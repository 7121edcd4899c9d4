"""A base class for each of MicroPython's, with the members of CPython's that map straight onto C.

The stub gives a member's parameters, and the header its call. One that the class writes by hand is
passed over, and one that fits neither way is named at the end of the file.
"""

import ast
import re
from pathlib import Path

from .header import Declaration, Function, Header
from .micropython_header import field
from .text import generated_file, indented, short

CLASSES = {
    "Words": "words",
    "Morph": "morph",
    "HiddenWord": "hidden",
    "Riddle": "riddle",
    "Daily": "daily",
    "Record": "record",
}
MOVES = ["resize", "rearrange"]
INPUTS = {
    "const char *": "given.text({})",
    "uint32_t": "given.number({})",
    "uint64_t": "given.seed({})",
    "lexicade_date": "given.date({})",
    "lexicade_screen": "c.SCREEN_ANSI if {} else c.SCREEN_PLAIN",
    "const void *": "given.data({0}), len({0})",
    "lexicade_record *": "given.record({})",
    "const lexicade_record *": "given.record({})",
}
# By the first output's type and the number of outputs: what reads them, and the type that it gives.
OUTPUTS = {
    ("lexicade_word", 1): ("word", "str"),
    ("lexicade_bool", 1): ("truth", "bool"),
    ("uint32_t", 1): ("number", "int"),
    ("uint64_t", 1): ("number", "int"),
    ("size_t", 1): ("number", "int"),
    ("lexicade_word", 3): ("words", "list[str]"),
    ("char", 3): ("text", "str"),
    ("void", 3): ("save", "bytes"),
}


class Unfit(Exception):
    """The member needs more than its call."""


def members(source: str, name: str) -> dict[str, ast.FunctionDef]:
    classes = [it for it in ast.parse(source).body if isinstance(it, ast.ClassDef)]
    body = [node for it in classes if it.name == name for node in it.body]
    return {it.name: it for it in body if isinstance(it, ast.FunctionDef)}


def plain_types(text: str) -> str:
    text = re.sub(r"\bLadder\b", "list[str]", text)
    return re.sub(r"\b(_[A-Z]\w*|Words|Record)\b|Literal\[.*?\]", "Any", text)


class Member:
    def __init__(self, header: Header, subject: str, stub: ast.FunctionDef, call: Function) -> None:
        self.header, self.subject, self.stub, self.call = header, subject, stub, call
        self.names = [it.arg for it in [*stub.args.args[1:], *stub.args.kwonlyargs]]
        self.returns = plain_types(ast.unparse(stub.returns)) if stub.returns else "None"

    def lines(self) -> list[str]:
        if "SCRATCH_FULL" in self.call.doc:
            raise Unfit
        is_output = [it.is_writable and not self._is_object(it) for it in self.call.parameters]
        split = [*is_output, True].index(True)
        inputs = self._inputs(self.call.parameters[:split])
        body = self._body(", ".join([f"c.{short(self.call.name)}", *inputs]), split)
        parameters = plain_types(ast.unparse(self.stub.args))
        head = ["@property"] if self.stub.decorator_list else []
        return [*head, f"def {self.stub.name}({parameters}) -> {self.returns}:", *indented(body, 4)]

    def _is_object(self, parameter: Declaration) -> bool:
        return self.header.is_opaque(parameter.pointee)

    def _inputs(self, parameters: list[Declaration]) -> list[str]:
        left = [name for name in self.names if name not in [*MOVES, "words"]]
        inputs = []
        for before, parameter in zip([None, *parameters], parameters, strict=False):
            if parameter.pointee in ("lexicade_words", "lexicade_solver"):
                inputs.append(f"table.{short(parameter.pointee)}({self._dictionary()})")
            elif not before and parameter.pointee == f"lexicade_{self.subject}":
                inputs.append("self._struct")
            elif not before or before.type != "const void *":
                if not left:
                    raise Unfit
                inputs.append(self._conversion(parameter).format(left.pop(0)))
        if left:
            raise Unfit
        return inputs

    def _dictionary(self) -> str:
        if self.subject == "words":
            return ", ".join(["self", *(name for name in MOVES if name in self.names)])
        if "words" in self.names:
            return "words"
        return "self._words" + (", self.resize, self.rearrange" if self.subject == "morph" else "")

    def _conversion(self, parameter: Declaration) -> str:
        if parameter.type in INPUTS:
            return INPUTS[parameter.type]
        if parameter.type in self.header.enums:
            return f"given.choice({{}}, c.{short(parameter.type).upper()}_NAMES)"
        raise Unfit

    def _body(self, arguments: str, split: int) -> list[str]:
        outputs = self.call.parameters[split:]
        if not outputs:
            is_status = bool(self.stub.returns and "Status" in ast.unparse(self.stub.returns))
            if self.returns != "None" and not is_status:
                raise Unfit
            return [f"native.call({arguments})", *(["return self.status"] if is_status else [])]
        if outputs[0].pointee in self.header.enums and len(outputs) == 1:
            reader, arguments = "name", f"c.{short(outputs[0].pointee).upper()}_NAMES, {arguments}"
        else:
            reader, gives = OUTPUTS.get((outputs[0].pointee, len(outputs)), ("", ""))
            if gives != self.returns.removesuffix(" | None"):
                raise Unfit
        if "table.solver" in arguments and self.returns.endswith("None"):
            return [f"return native.if_any_ladder(native.{reader}, {arguments})"]
        return [f"return native.{reader}({arguments})"]


def state(header: Header, subject: str, stubs: dict[str, ast.FunctionDef]) -> dict[str, str]:
    """The fields of a game's state by their properties' names. Those with none are private."""
    struct, fields = f"lexicade_{subject}_state", {}
    for member in header.structs.get(struct, [])[:-1]:
        names = [it for it in [member.name, member.name.removeprefix("is_")] if it in stubs]
        name = names[0] if names else f"_{member.name}"
        returns = stubs[name].returns if names else None
        is_optional = returns and ast.unparse(returns) == "int | None"
        fields[name] = field(header, struct, member, name, "?" if is_optional else "")
    return fields


def call_of(header: Header, subject: str, name: str) -> Function:
    verb = "save" if name == "to_bytes" and subject != "words" else name
    owners = ["words", "solver"] if subject == "words" else [subject]
    for function in header.functions:
        if short(function.name) in [f"{owner}_{verb}" for owner in owners]:
            return function
    raise Unfit


def base_class(header: Header, name: str, stub: str, by_hand: str) -> str:
    subject, stubs = CLASSES[name], members(stub, name)
    fields, left_out = state(header, subject, stubs), []
    body = [f"_GET_STATE = c.{subject}_get_state"] if fields else []
    body += [f"_STATE_BYTES = c.{subject.upper()}_STATE_BYTES"] if fields else []
    body += [f'_STATE = "{"".join(fields.values())} "'] if fields else []
    written = {*fields, *members(by_hand, name), "copy"}
    for member in stubs.values():
        if member.name not in written and not member.name.startswith("_"):
            try:
                call = call_of(header, subject, member.name)
                body += ["", *Member(header, subject, member, call).lines()]
            except Unfit:
                left_out.append(member.name)
    return generated_file("#", frame(name, body, left_out), "lexicade.h and _lexicade.pyi")


def frame(name: str, body: list[str], left_out: list[str]) -> list[str]:
    code = "\n".join(body)
    lines = ["# fmt: off", *(["from typing import Any", ""] if "Any" in code else [])]
    modules = {"given": "given.", "header": "c.", "native": "native.", "table": "table."}
    lines += [f"from . import _{it} as {use[:-1]}" for it, use in modules.items() if use in code]
    base = "table.Table" if name == "Words" else "Game"
    lines += [] if name == "Words" else ["from ._game import Game"]
    lines += ["", "", f"class {name}Calls({base}):", *indented(body, 4)]
    return lines + (["", f"# Left out: {', '.join(left_out)}"] if left_out else [])


def files(header: Header, stub: str, root: Path) -> dict[str, str]:
    folder = "micropython/lexicade"
    return {
        f"{folder}/_{subject}_calls.py": base_class(
            header, name, stub, (root / folder / f"_{subject}.py").read_text("utf-8")
        )
        for name, subject in CLASSES.items()
    }
