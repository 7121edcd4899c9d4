"""Where the linked images are, and what is in them."""

import re
import subprocess
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "target/firmware"
M0, M4, RISCV = "thumbv6m-none-eabi", "thumbv7em-none-eabihf", "riscv32imac-unknown-none-elf"
# Rust's own `core` is in library/core/src.
CORE_FILE = re.compile(r"(?<!library/)core/src/(\S+\.rs)")


def image(name, target=M0):
    return BUILD / target / "release" / name


def output_of(*command, stdin=""):
    run = subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=600)
    if run.returncode != 0:
        raise RuntimeError(f"{command} gave {run.returncode}:\n{run.stdout[-2000:]}{run.stderr}")
    return run.stdout


def flash_size(elf):
    text, data = output_of("arm-none-eabi-size", elf).splitlines()[1].split()[:2]
    return int(text) + int(data)


def largest_symbols(elf, count=45):
    lines = output_of(
        "arm-none-eabi-nm", "--size-sort", "--radix=d", "--demangle", elf
    ).splitlines()
    return [
        (int(size), name)
        for size, _, name in (line.split(maxsplit=2) for line in lines[::-1][:count])
    ]


def bytes_by_source(elf):
    """Bytes of code by the innermost file of core/src that they come from. Inlining hides nothing."""
    sections = map(str.split, output_of("arm-none-eabi-size", "-A", "-d", elf).splitlines())
    size, start = next(map(int, section[1:]) for section in sections if section[:1] == [".text"])
    addresses = "\n".join(f"{address:x}" for address in range(start, start + size, 2))
    places = output_of(
        "arm-none-eabi-addr2line",
        "--addresses",
        "--inlines",
        "--functions",
        "-e",
        elf,
        stdin=addresses,
    )
    # An outlined function is a few instructions that several share. Its file is any one of theirs.
    places = re.sub(r"OUTLINED_FUNCTION.*\n.*", "", places)
    files = (CORE_FILE.search(frames) for frames in places.split("\n0x"))
    counts = Counter(file[1] if file else "(not the core)" for file in files)
    return Counter({file: 2 * count for file, count in counts.items()})


def address_of(elf, symbol):
    symbols = output_of("arm-none-eabi-nm", elf)
    return int(re.search(rf"^(\w+) . {symbol}$", symbols, re.MULTILINE)[1], 16)
