"""Prints the licences of the crates that packages link: notices.py TARGET FEATURES PACKAGE..."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice|unlicense", re.IGNORECASE)
HEADING = """\
This download links the Rust crates below, each under the licences that follow its name.
It also links Rust's own library, whose notices are in THIRD-PARTY-RUST.html."""


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], text=True)


def linked(target: str, features: str, package: str) -> set[tuple[str, str]]:
    """Names and versions. Unlike `metadata`, `tree` follows the features of one package."""
    chosen = [] if features == "default" else ["--no-default-features", "--features", features]
    shape = ["--edges", "normal,no-proc-macro", "--prefix", "none"]
    tree = cargo("tree", "--package", package, "--target", target, *shape, *chosen)
    return set(re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE))


def licence_texts(crate: dict[str, Any]) -> list[str]:
    folder = Path(crate["manifest_path"]).parent
    named = [path for path in sorted(folder.iterdir()) if LICENCE_FILE.search(path.name)]
    files = [file for path in named for file in [path, *sorted(path.rglob("*"))] if file.is_file()]
    return [file.read_text(encoding="utf-8").strip() for file in files]


def own_or_shared_texts(crate: dict[str, Any], crates: list[dict[str, Any]]) -> list[str]:
    """A crate that ships no licence file has that of another from the same repository."""
    if crate["license"] == "BSL-1.0" and not licence_texts(crate):
        return ["The Boost Software License asks for no notice with a compiled program."]
    repository = crate["repository"]
    siblings = [other for other in crates if repository and other["repository"] == repository]
    for candidate in [crate, *siblings]:
        if texts := licence_texts(candidate):
            return texts
    sys.exit(f"{crate['name']} has no licence file")


def main(target: str, features: str, *packages: str) -> None:
    wanted = set().union(*(linked(target, features, package) for package in packages))
    metadata = json.loads(cargo("metadata", "--format-version=1", "--filter-platform", target))
    users: defaultdict[str, list[str]] = defaultdict(list)
    for crate in metadata["packages"]:
        if crate["source"] and (crate["name"], crate["version"]) in wanted:
            for text in own_or_shared_texts(crate, metadata["packages"]):
                users[text].append(f"{crate['name']} {crate['version']} ({crate['license']})")
    print(HEADING)
    for text, names in users.items():
        print("", "=" * 80, *names, "-" * 80, text, sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
