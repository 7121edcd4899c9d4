"""What a user's build names: Cargo features, and CMake's options and targets."""

import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

CRATES = ["lexicade", "lexicade-files", "lexicade-ffi"]


def features(root: Path) -> Iterator[str]:
    """Those that begin with `_` are for the project's own tests."""
    command = ["cargo", "metadata", "--no-deps", "--format-version=1"]
    packages = json.loads(subprocess.check_output(command, cwd=root))["packages"]
    declared = {package["name"]: package["features"] for package in packages}
    for crate in CRATES:
        for name, implied in declared[crate].items():
            if not name.startswith("_"):
                yield f"feature {crate}/{name}"
                own = (other for other in implied if other in declared[crate])
                yield from (f"feature {crate}/{name} turns on {other}" for other in own)


def cmake(root: Path) -> Iterator[str]:
    lists = (root / "CMakeLists.txt").read_text()
    for pattern in [r'^option\((\w+) ".*" (\S+)\)', r"^set\((\w+) (\S+) CACHE"]:
        for name, default in re.findall(pattern, lists, re.M):
            yield f"option {name} = {default}"
    for name, choices in re.findall(
        r"^set_property\(CACHE (\w+) PROPERTY STRINGS (.*)\)", lists, re.M
    ):
        yield from (f"option {name} may be {choice}" for choice in choices.split())
    targets = (root / "cmake/targets.cmake.in").read_text()
    for name in re.findall(r"(?:lexicade_import|add_library)\((lexicade::\w+)", targets):
        yield f"target {name}"


def facts(root: Path) -> Iterator[str]:
    yield from features(root)
    yield from cmake(root)
