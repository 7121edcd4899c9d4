"""Compares today's results with those of 1.0: compare.py EXCEPTIONS EXAMPLES TRANSCRIPT...

The places that differ must be exactly those of the exceptions. Each transcript is left with today's
results in it, so that the other hosts are held to the same ones.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from test_transcripts import Host, unescape  # type: ignore[import-not-found]

import lexicade

# A place, such as morph.txt:12, and what is wrong there.
Difference = tuple[str, str]


def entries(path: Path) -> Iterator[tuple[int, str]]:
    """The lines that are neither empty nor comments, with their numbers."""
    for number, line in enumerate(path.read_text("utf-8").split("\n"), 1):
        if line and not line.startswith("#"):
            yield number, line


def escape(result: str) -> str:
    escaped = re.sub(r"\\|>| \Z", lambda match: f"\\x{ord(match[0]):02x}", result)
    return escaped.replace("\n", "\\n")


def replay_and_update(transcript: Path) -> list[Difference]:
    host, differences = Host(lexicade.Words()), []
    lines = transcript.read_text("utf-8").split("\n")
    for number, line in entries(transcript):
        asked, expected = line.split(" => ", 1)
        call, _, arguments = asked.partition(" ")
        answer = host.answer(call, [unescape(one) for one in arguments.split(" | ")])
        if answer != unescape(expected):
            lines[number - 1] = today = f"{asked} => {escape(answer)}"
            differences.append((f"{transcript.name}:{number}", f"1.0:   {line}\n  today: {today}"))
    transcript.write_text("\n".join(lines), "utf-8")
    return differences


def run(command: str) -> subprocess.CompletedProcess[str]:
    with TemporaryDirectory() as folder:
        shell = ["bash", "-ec", f"exec 2>&1\n{command}"]
        return subprocess.run(shell, cwd=folder, capture_output=True, encoding="utf-8", timeout=300)


def run_examples(examples: Path) -> Iterator[Difference]:
    unread = ""
    for number, line in entries(examples):
        place = f"{examples.name}:{number}"
        if line.startswith("$ "):
            ran = run(line.removeprefix("$ "))
            unread = ran.stdout
            if ran.returncode != 0:
                yield place, f"the exit status is {ran.returncode}, after:\n{unread}"
        elif line in unread:
            unread = unread.partition(line)[2]
        else:
            yield place, f"{line!r} is not in the rest of the output:\n{unread}"


def excepted_places(exceptions: Path) -> Iterator[str]:
    for number, line in entries(exceptions):
        places, _, reason = line.partition(" ")
        if not reason.strip():
            sys.exit(f"{exceptions}:{number}: an exception needs a reason")
        name, _, numbers = places.partition(":")
        yield from (f"{name}:{one}" for one in numbers.split(","))


def main(exceptions: Path, examples: Path, *transcripts: Path) -> None:
    excepted = set(excepted_places(exceptions))
    differences = dict(run_examples(examples))
    for transcript in transcripts:
        differences.update(replay_and_update(transcript))
    faults = [
        f"{place} differs from 1.0, and is not in {exceptions}\n  {difference}"
        for place, difference in differences.items()
        if place not in excepted
    ]
    for place in sorted(excepted - differences.keys()):
        faults.append(f"{place} is as in 1.0: take it out of {exceptions}")
    if faults:
        sys.exit("\n".join(faults))
    print(f"as in 1.0, with {len(excepted)} exceptions")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
