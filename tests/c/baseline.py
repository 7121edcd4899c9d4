#!/usr/bin/env python3
"""Checks that the header, the library and baseline.txt agree. `--add` records what is new."""

import ctypes
import re
import subprocess
import sys
from pathlib import Path

import abi

BASELINE = Path(__file__).with_name("baseline.txt")


def facts():
    """What a compiled program relies on. Offsets in lexicade_list_options are those of 64 bits."""
    for function in abi.FUNCTIONS:
        parameters = ", ".join(parameter.type for parameter in function.parameters)
        yield f"function {function.name}({parameters}) -> {function.result}"
    for name, kind in abi.ALIASES.items():
        yield f"type {name} = {kind}"
    for name, value in abi.CONSTANTS.items():
        if not name.startswith("LEXICADE_VERSION"):
            yield f"constant {name} = {value}"
    for name, members in abi.STRUCTS.items():
        struct = abi.TYPES[name]
        yield f"struct {name}: {ctypes.sizeof(struct)} bytes, aligned to {ctypes.alignment(struct)}"
        for member in members:
            if not member.name.startswith(("opaque", "reserved")):
                kind = f"{member.type}[{member.count}]" if member.count else member.type
                yield f"member {name}.{member.name}: {kind} at {getattr(struct, member.name).offset}"


def check_exports():
    symbols = subprocess.check_output(["nm", "-Dj", "--defined-only", abi.LIBRARY], text=True)
    unmatched = set(symbols.split()) ^ {function.name for function in abi.FUNCTIONS}
    assert not unmatched, f"not both exported and documented in the header: {unmatched}"


def check_documentation():
    declaration = r"(?:#define \w+ [\d\"]|typedef |  \w[^(),\n]*;$)"
    body = abi.HEADER.split("/* Fails to compile")[0]
    undocumented = re.findall(rf"(?<!\*/)\n({declaration}.*)", body, re.M)
    assert not undocumented, f"not documented: {undocumented}"


def check_library(library):
    for name in abi.STRUCTS:
        assert library.lexicade_type_size(name.encode()) == ctypes.sizeof(abi.TYPES[name]), name
        alignment = library.lexicade_type_alignment(name.encode())
        assert alignment == ctypes.alignment(abi.TYPES[name]), name
    for name, number in abi.CONSTANTS.items():
        if status := re.fullmatch(r"LEXICADE_(?:(OK|PENDING)|ERROR_(\w+))", name):
            assert library.lexicade_status_name(number).decode() == status[status.lastindex].lower()
            assert library.lexicade_status_message(number) not in (b"", b"Unknown status"), name
    parts = [abi.CONSTANTS[f"LEXICADE_VERSION_{part}"] for part in ["MAJOR", "MINOR", "PATCH"]]
    version = library.lexicade_version().decode()
    assert version == ".".join(map(str, parts)) and f'LEXICADE_VERSION "{version}"' in abi.HEADER
    assert library.lexicade_abi_version() == abi.CONSTANTS["LEXICADE_ABI_VERSION"]


def main():
    check_exports()
    check_documentation()
    check_library(abi.load())
    recorded, current = set(BASELINE.read_text().splitlines()), set(facts())
    if lost := sorted(recorded - current):
        sys.exit("\n".join(["The ABI may only grow, but these have changed or gone:", *lost]))
    if sys.argv[1:] == ["--add"]:
        BASELINE.write_text("".join(f"{fact}\n" for fact in sorted(current)))
    elif new := sorted(current - recorded):
        sys.exit("\n".join(["Record these additions with tests/c/baseline.py --add:", *new]))
    print(f"{len(abi.FUNCTIONS)} functions and {len(abi.STRUCTS)} structs are as recorded")


if __name__ == "__main__":
    main()
