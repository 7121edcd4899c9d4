"""The files that the package reads as it needs them."""

import calendar
import shutil
import struct
from datetime import date
from itertools import accumulate
from pathlib import Path

from generator import causes
from generator.header import Header
from generator.text import pascal

from .link import SOURCE, run

ROOT = SOURCE.parent
HEADER = Header((ROOT / "include/lexicade.h").read_text("utf-8"))
FIRST_DAY = date.fromisoformat(str(HEADER.constants["LEXICADE_FIRST_DAY"]))
QUARTERS = range(FIRST_DAY.year * 4 + (FIRST_DAY.month - 1) // 3, 2051 * 4)
CONSTANTS: dict[str, object] = {"FIRST_QUARTER": QUARTERS.start, "QUARTERS": len(QUARTERS)}


def packed_quarter(command: Path, quarter: int) -> bytes:
    year, month = quarter // 4, quarter % 4 * 3 + 1
    first = max(date(year, month, 1), FIRST_DAY)
    last = date(year, month + 2, calendar.monthrange(year, month + 2)[1])
    run(command, "calendar", "--from", str(first), "--to", str(last), "--output", "quarter.txt")
    return Path("quarter.txt").read_bytes() + b"\0"


def indexed_calendar(command: Path) -> bytes:
    """The offset of each quarter and of the end, and then the quarters as C strings."""
    quarters = [packed_quarter(command, quarter) for quarter in QUARTERS]
    offsets = list(accumulate(map(len, quarters), initial=4 * (len(quarters) + 1)))
    return struct.pack(f"<{len(offsets)}I", *offsets) + b"".join(quarters)


def cause_lines() -> str:
    """Each status's number, cause, class and message."""
    numbers = HEADER.constants_under(causes.PREFIX)
    return "".join(
        f"{numbers[name]} {name} {'' if name in causes.NOT_IN_PYTHON else pascal(name)}Error "
        f"{message.removesuffix('.')}\n"
        for name, message in causes.described(HEADER, set()).items()
    )


def write(command: Path, folder: Path) -> None:
    run(command, "table", "build", "--lengths", "3-5", "--compact", "-o", folder / "english.lxt")
    (folder / "calendar.bin").write_bytes(indexed_calendar(command))
    (folder / "causes.txt").write_text(cause_lines(), "utf-8")
    for path in ["core/data/riddles.txt", "core/data/NOTICE", "LICENSE"]:
        shutil.copy(ROOT / path, folder)
