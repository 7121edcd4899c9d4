"""Replays tests/transcripts, which every host must agree with, for the calls that a board has."""

import json
import os
import re
import subprocess

import pytest
from conftest import ROOT

# A str can't hold what is in bytes.txt, and the others have no call that a board has.
OTHERS = {"bytes", "console", "graph", "hall"}
TRANSCRIPTS = sorted(it for it in ROOT.glob("tests/transcripts/*.txt") if it.stem not in OTHERS)
LACKED = ("hall.", "words.hide ", "count_ladders ", "ladders ", "distances ", "dot ", "stats ")
# These play the games too, so the rest of their paragraph goes with them.
PLAYERS = ("computer.", "console.")


def unescape(text):
    def byte(match):
        return bytes.fromhex(match[1].decode()) if match[1] else b"\n"

    return re.sub(rb"\\n|\\x(..)", byte, text.encode()).decode()


def value(text):
    if text.startswith('"'):
        return unescape(text[1:-1])
    if text.startswith("["):
        return [value(item) for item in text[1:-1].split()]
    if re.fullmatch("-?[0-9]+", text):
        return int(text)
    return {"true": True, "false": False, "-": None}.get(text, unescape(text))


def as_json(asked):
    call, _, given = asked.partition(" ")
    parts = [re.fullmatch("(?:([a-z_]+)=)?(.*)", it) for it in given.split(" | ") if given]
    arguments = [value(part[2]) for part in parts if not part[1]]
    options = {part[1]: value(part[2]) for part in parts if part[1]}
    subject, _, verb = call.rpartition(".")
    return json.dumps([subject or "solver", verb, arguments, options], ensure_ascii=False) + "\n"


def cases(path):
    for paragraph in path.read_text("utf-8").split("\n\n"):
        for line in paragraph.split("\n"):
            if line.startswith(PLAYERS):
                break
            if line and not line.startswith(("#", *LACKED)):
                yield line.rsplit(" => ", 1)


@pytest.fixture(scope="module")
def table_with_clues(tmp_path_factory):
    path = tmp_path_factory.mktemp("table") / "clues.lxt"
    options = ["--lengths", "3-5", "--compact", "--notes", "all", "--output", path]
    subprocess.run([os.environ["LEXICADE"], "table", "build", *options], check=True)
    return path.read_bytes()


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_transcript(path, board_with, table_with_clues):
    lines = list(cases(path))
    files = {"calls.json": "".join(as_json(asked) for asked, _ in lines).encode()}
    words = "lexicade.Words()"
    if any(re.match(r"(words|morph|daily)\.clue\b", asked) for asked, _ in lines):
        files["clues.lxt"], words = table_with_clues, "lexicade.Words.from_file('/clues.lxt')"
    printed = board_with(files).run(f"import lexicade, replay; replay.replay({words})")
    answers = [json.loads(line) for line in printed.split("\n")[:-1]]
    assert answers
    wrong = [
        f"{asked} => {answer}, not {expected}"
        for (asked, expected), answer in zip(lines, answers, strict=True)
        if ("ok" if (answer, expected) == ("-", "ok") else answer) != unescape(expected)
    ]
    assert not wrong, "\n".join(wrong)
