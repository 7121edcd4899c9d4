"""Prints a line of C++ for each call in the transcripts that replay.cpp does not adapt."""

import re
from pathlib import Path

HERE = Path(__file__).parent


def passed(index: int, argument: str) -> str:
    if argument.startswith("@"):
        return argument[1:]
    return f"a[{index}].items()" if re.match(r"([a-z_]+=)?\[", argument) else f"a[{index}]"


def dispatch(call: str, arguments: list[str]) -> str:
    member = call.replace("console.", "console.value().") if "." in call else f"solver.{call}"
    made = f"{member}({', '.join(passed(*numbered) for numbered in enumerate(arguments))})"
    return f'if (call == "{call}" && a.size() == {len(arguments)}) return show({made});'


def main() -> None:
    adapted = re.findall(r'call == "([\w.]+)"', (HERE / "replay.cpp").read_text("utf-8"))
    lines = set()
    for path in (HERE.parent / "transcripts").rglob("*.txt"):
        for call, given in re.findall(r"^([\w.]+) (?:(.*) )?=> ", path.read_text("utf-8"), re.M):
            if call not in adapted:
                given = re.sub(r" \| (resize|rearrange)=true", "", given)
                lines.add(dispatch(call, given.split(" | ") if given else []))
    print(*sorted(lines), sep="\n")


main()
