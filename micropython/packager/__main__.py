"""micropython/build runs this, once it has the library and the tools."""

import argparse
import contextlib
import json
import shutil
import tempfile
from pathlib import Path

from . import bytecode, data, parts
from .link import Linker


def write_package(options: argparse.Namespace, package: Path) -> None:
    divided = parts.divide(bytecode.calls())
    linker = Linker(options.architecture, options.library, options.micropython)
    for number, part in enumerate(divided):
        linker.link(part, package / f"_part{number}.mpy")
    bytecode.compile_modules(parts.constants(divided) | data.CONSTANTS, package)
    data.write(options.command, package)


def manifest(package: Path) -> str:
    """For mip, which finds the files beside it."""
    names = [f"lexicade/{path.name}" for path in sorted(package.iterdir())]
    version = ".".join(
        str(data.HEADER.constants[f"LEXICADE_VERSION_{part}"])
        for part in ["MAJOR", "MINOR", "PATCH"]
    )
    return json.dumps({"version": version, "urls": [[name, name] for name in names]}) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("architecture")
    for name in ["folder", "--library", "--micropython", "--command"]:
        parser.add_argument(name, type=lambda text: Path(text).resolve())
    options = parser.parse_args()
    package = options.folder / "lexicade"
    with tempfile.TemporaryDirectory() as work, contextlib.chdir(work):
        made = Path(work, "lexicade")
        made.mkdir()
        write_package(options, made)
        shutil.copytree(made, package, dirs_exist_ok=True)
        (options.folder / "package.json").write_text(manifest(made))


if __name__ == "__main__":
    main()
