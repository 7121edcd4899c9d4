"""What the `lexicade` command gives, to hold the chips against."""

import functools
import json
import os
import tempfile

from images import output_of

COMMAND = os.environ["LEXICADE"]
COMMON = "--vocabulary=common"


@functools.cache
def puzzle(length, seed, level="any", *options):
    difficulty = [] if level == "any" else ["--difficulty", level]
    arguments = ["puzzle", "--json", f"--length={length}", f"--seed={seed}", *difficulty]
    return json.loads(output_of(COMMAND, *arguments, *options))


def dialogue(seed, lines):
    with tempfile.TemporaryDirectory() as folder:
        typed = "".join(f"{line}\n" for line in lines)
        options = [f"--seed={seed}", COMMON, f"--scores={folder}/scores"]
        return output_of(COMMAND, *options, stdin=typed)


def familiar_ladder(start, target, *options):
    arguments = ["solve", "--familiar", "--json", start, target, *options]
    return json.loads(output_of(COMMAND, *arguments))["ladder"]


def neighbors(word):
    reached = json.loads(output_of(COMMAND, "distances", "--json", word))
    return [each["word"] for each in reached if each["par"] == 1]
