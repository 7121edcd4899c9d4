"""Real MicroPython under QEMU, with the package on a littlefs disk. tools.sh says which."""

import os
import pty
import select
import subprocess
import tty
from pathlib import Path

import pytest
from littlefs import LittleFS

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
PACKAGE = Path(os.environ["PACKAGE"])
BLOCK, BLOCKS = 4096, 256
MORE_MEMORY = ["-global", "nrf51-soc.flash-size=1048576", "-global", "nrf51-soc.sram-size=2097152"]
# The machine, where its disk lies, and QEMU's options.
MACHINE, DISK, OPTIONS = {
    "m0": ("microbit", 0x2010_0000, MORE_MEMORY),
    "m4": ("mps2-an386", 0x2000_0000, []),
    "m33": ("mps2-an505", 0x8000_0000, []),
    "rv32": ("riscv32", 0x8080_0000, []),
}[os.environ["CHIP"]]
BOOT = f"DISK, BLOCK, BLOCKS = {DISK}, {BLOCK}, {BLOCKS}\n" + (HERE / "board/boot.py").read_text()
TIMEOUT = 300


def disk(files):
    """The image of a disk with these files."""
    system = LittleFS(block_size=BLOCK, block_count=BLOCKS)
    for name, data in files.items():
        system.makedirs(f"/{name}".rpartition("/")[0] or "/", exist_ok=True)
        with system.open(name, "wb") as file:
            file.write(data)
    return bytes(system.context.buffer)


def installed():
    files = {f"lib/lexicade/{it.name}": it.read_bytes() for it in PACKAGE.glob("lexicade/*")}
    return files | {f"lib/{it.name}": it.read_bytes() for it in HERE.glob("board/*.py")}


class Board:
    def __init__(self, image):
        command = [ROOT / "examples/firmware/qemu.sh", MACHINE, os.environ["FIRMWARE"], *OPTIONS]
        command += ["-semihosting", "-device", f"loader,file={image},addr={DISK},force-raw=on"]
        far_end, near_end = pty.openpty()
        tty.setraw(near_end)
        self.qemu = subprocess.Popen(command, stdin=far_end, stdout=far_end)
        os.close(far_end)
        self.port = os.fdopen(near_end, "r+b", buffering=0)
        self.read_until(b">>> ")
        self.port.write(b"\x01")
        self.read_until(b"to exit\r\n>")
        self.run(BOOT)

    def read_until(self, end):
        output = b""
        while not output.endswith(end):
            assert select.select([self.port], [], [], TIMEOUT)[0], f"silent after {output}"
            more = self.port.read(4096)
            assert more, f"the board stopped after {output}"
            output += more
        return output

    def run(self, code):
        """What the code prints. An exception on the board fails the test."""
        self.port.write(code.encode() + b"\x04")
        reply = self.read_until(b"\x04>").decode().replace("\r\n", "\n")
        printed, error, _ = reply.removeprefix("OK").split("\x04")
        assert not error, printed[-500:] + error
        return printed

    def reset(self):
        """Nothing is left but the disk."""
        self.port.write(b"\x04")
        self.read_until(b"to exit\r\n>")
        self.run(BOOT)


@pytest.fixture
def board_with(tmp_path):
    boards = []

    def start(files, is_installed=True):
        image = tmp_path / "disk.img"
        image.write_bytes(disk(installed() | files if is_installed else files))
        boards.append(Board(image))
        return boards[-1]

    yield start
    for board in boards:
        board.qemu.kill()
        board.qemu.wait()
        board.port.close()


@pytest.fixture
def board(board_with):
    return board_with({})
