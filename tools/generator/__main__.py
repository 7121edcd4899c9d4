"""Takes a fresh C header on standard input, and writes or checks every generated file."""

import argparse
import sys
from pathlib import Path

from . import (
    causes,
    csharp,
    fuzz_calls,
    micropython_calls,
    micropython_header,
    python_stub,
    typescript_calls,
    typescript_types,
)
from .header import Header
from .text import Unsupported

ROOT = Path(__file__).resolve().parents[2]


def outputs(header: Header) -> dict[str, str]:
    """Each file that is generated whole is listed in .gitattributes too."""
    package = (ROOT / "python/lexicade/__init__.py").read_text("utf-8")
    stub, on_chips = python_stub.stub(ROOT), header.without_optional_parts()
    return {
        "include/lexicade.h": header.text,
        "include/lexicade/error.hpp": causes.cpp(header),
        "python/lexicade/__init__.py": causes.python_package(header, package),
        "python/lexicade/_causes.py": causes.python(header),
        "python/lexicade/_lexicade.pyi": stub,
        "web/src/generated/functions.ts": typescript_calls.calls(header),
        "web/src/generated/causes.ts": causes.typescript(header),
        "web/src/generated/constants.ts": typescript_types.constants(header),
        "web/src/generated/structs.ts": typescript_types.structs(header),
        **csharp.files(header, ROOT),
        "micropython/lexicade/_header.py": micropython_header.module(on_chips),
        **micropython_calls.files(on_chips, stub, ROOT),
        "fuzz/src/c_calls/calls.rs": fuzz_calls.table(header),
    }


def is_stale(path: Path, text: str) -> bool:
    return not path.exists() or path.read_text("utf-8") != text


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/generate")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if stale")
    only_check = parser.parse_args().check
    files = outputs(Header(sys.stdin.buffer.read().decode()))
    # The others keep their dates, so that nothing is built again for them.
    stale = [name for name, text in files.items() if is_stale(ROOT / name, text)]
    if only_check and stale:
        sys.exit("\n".join(["Run tools/generate, because these are stale:", *stale]))
    for name in stale:
        (ROOT / name).parent.mkdir(parents=True, exist_ok=True)
        (ROOT / name).write_bytes(files[name].encode())
        print(f"wrote {name}")


if __name__ == "__main__":
    try:
        main()
    except Unsupported as problem:
        sys.exit(f"tools/generate: {problem}")
