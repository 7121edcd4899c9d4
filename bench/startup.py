"""The rows that start a process. Lexicade reads its table, and the peers a plain list."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path

from peers import PEERS
from timing import Row, against_fastest, race

ENDS = ("cold", "warm")
TIMED = """
import time
began = time.perf_counter()
{}
print(time.perf_counter() - began, len(ladder))
"""


def output_of(*command: str | Path) -> str:
    folder = Path(__file__).parent
    return subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True, check=True).stdout


def on(table: Path | None) -> str:
    return ", on a table file" if table else ""


def first_ladder(plain_list: Path, table: Path | None) -> Row:
    words = f"Words.from_file({str(table)!r})" if table else "Words()"
    listed = f"[word for word in open({str(plain_list)!r}).read().split() if len(word) == 4]"
    programs = {"lexicade": f"import lexicade; ladder = lexicade.{words}.ladder{ENDS}"}
    for name in PEERS:
        programs[name] = f"import peers; ladder = peers.PEERS[{name!r}]({listed}){ENDS}"
    runs = [
        (name, *output_of(sys.executable, "-B", "-c", TIMED.format(program)).split())
        for _ in range(9)
        for name, program in programs.items()
    ]
    if len({length for _, _, length in runs}) != 1:
        raise SystemExit("The first ladders differ in length")
    times = {name: min(float(run[1]) for run in runs if run[0] == name) for name in programs}
    return against_fastest(f"from `import` to the first ladder{on(table)}", times)


def command(lexicade: Path, peer: Path, plain_list: Path, table: Path | None) -> Row:
    def rungs(*command: str | Path) -> int:
        # `subprocess` would add half a millisecond of its own to every start.
        reader, writer = os.pipe()
        quiet = (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0)
        redirect = [(os.POSIX_SPAWN_DUP2, writer, 1), quiet]
        os.waitpid(os.posix_spawn(command[0], command, {}, file_actions=redirect), 0)
        os.close(writer)
        printed = os.read(reader, 1000)
        os.close(reader)
        return len(printed.split())

    words = ["--words", str(table)] if table else []
    ours = partial(rungs, lexicade, *words, "solve", *ENDS)
    theirs = partial(rungs, peer, plain_list, *ENDS)
    times = race({"lexicade": ours, "a Rust program that builds a graph": theirs}, rounds=300)
    return against_fastest(f"starting the command and solving{on(table)}", times)
