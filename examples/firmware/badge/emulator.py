"""The badge's display and buttons, around QEMU's nRF51: python3 emulator.py IMAGE

QEMU has no display for this chip, but it logs what is written to the I2C controller.
"""

import os
import re
import select
import socket
import subprocess
import sys
import termios
import time
import tty
from collections.abc import Iterator
from pathlib import Path
from typing import Self

QEMU = Path(__file__).resolve().parents[1] / "qemu.sh"
WIDTH, HEIGHT = 128, 64
NEXT, DIAL, OK = 17, 26, 16
# The registers of the I2C controller, and the one in which the firmware last read the time.
I2C_WRITE = re.compile(rb"microbit_i2c_write: 0x(\w+) <- 0x(\w+)")
STOP, DATA, ADDRESS = 0x014, 0x51C, 0x588
LATEST_TICKS = 0x4000_8540
# The commands that a display must have had, with their arguments.
READY = {0x8D: [0x14], 0x20: [0], 0x21: [0, 127], 0x22: [0, 7], 0xA1: [], 0xC8: [], 0xAF: []}
TIMEOUT = 60

Picture = list[list[bool]]


class Display:
    """As much of an SSD1306 as the badge uses. It refuses a frame that a real one would not show."""

    def __init__(self) -> None:
        self.settings: dict[int, list[int]] = {}

    def take(self, address: int, message: list[int]) -> Picture | None:
        """Takes one I2C message, and gives the picture if it is a frame."""
        kind, *rest = message
        while kind == 0x00 and rest:
            command, *rest = rest
            count = len(READY[command])
            self.settings[command], rest = rest[:count], rest[count:]
        if kind == 0x00:
            return None
        if (address, kind, len(rest), self.settings) != (0x3C, 0x40, 1024, READY):
            raise ValueError(f"{len(rest)} bytes for {address:#x}, set up as {self.settings}")
        return [
            [bool(rest[y // 8 * WIDTH + x] >> y % 8 & 1) for x in range(WIDTH)]
            for y in range(HEIGHT)
        ]


class Badge:
    """A running image, with 128 KiB of flash and 8 KiB of RAM."""

    def __init__(self, image: Path, *options: str) -> None:
        self.control, theirs = socket.socketpair()
        self.control.settimeout(TIMEOUT)
        self.replies = self.control.makefile()
        command = [str(QEMU), "microbit", str(image), "-accel", "tcg", "-d", "unimp", *options]
        command += ["-global", "nrf51-soc.flash-size=131072", "-global", "nrf51-soc.sram-size=8192"]
        command += ["-chardev", f"socket,id=pins,fd={theirs.fileno()}"]
        command += ["-object", "qtest,id=test,chardev=pins,log=none"]
        with theirs:
            pipe = subprocess.PIPE
            self.qemu = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=pipe, pass_fds=[theirs.fileno()]
            )
        self.frames = self.read_frames()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.qemu.kill()
        self.qemu.communicate()
        self.replies.close()
        self.control.close()

    def read_log(self) -> Iterator[tuple[int, int]]:
        assert self.qemu.stderr
        log, rest = self.qemu.stderr.fileno(), b""
        while select.select([log], [], [], TIMEOUT)[0] and (more := os.read(log, 65536)):
            lines, _, rest = (rest + more).rpartition(b"\n")
            yield from ((int(at, 16), int(value, 16)) for at, value in I2C_WRITE.findall(lines))
        raise TimeoutError("The badge drew nothing")

    def read_frames(self) -> Iterator[Picture]:
        display, address = Display(), 0
        message: list[int] = []
        for register, value in self.read_log():
            if register == ADDRESS:
                address, message = value, []
            elif register == DATA:
                message.append(value)
            elif register == STOP and (picture := display.take(address, message)):
                yield picture

    def ask(self, request: str) -> str:
        """A request in QEMU's qtest protocol."""
        self.control.sendall(f"{request}\n".encode())
        verdict, _, answer = self.replies.readline().strip().partition(" ")
        if verdict != "OK":
            raise RuntimeError(f"{request}: {verdict} {answer}")
        return answer

    def set_pin(self, pin: int, level: int) -> None:
        self.ask(f"set_irq_in /machine/nrf51 unnamed-gpio-in {pin} {level}")

    def press(self, button: int) -> Picture:
        """Waits until the firmware has seen the buttons up, and gives the frame that follows."""
        looks, deadline = set[str](), time.monotonic() + TIMEOUT
        while len(looks) < 3 and time.monotonic() < deadline:
            looks.add(self.ask(f"readl {LATEST_TICKS}"))
            time.sleep(0.005)
        self.set_pin(button, 0)
        picture = next(self.frames)
        self.set_pin(button, 1)
        return picture

    def sent(self) -> str:
        """What has come from the UART since the last call."""
        assert self.qemu.stdout
        uart, text = self.qemu.stdout.fileno(), b""
        while select.select([uart], [], [], 0)[0] and (more := os.read(uart, 65536)):
            text += more
        return text.decode().replace("\r\n", "\n")


def as_text(picture: Picture) -> str:
    """Two rows of pixels to a line."""
    pairs = (zip(picture[y], picture[y + 1], strict=True) for y in range(0, HEIGHT, 2))
    return "\n".join("".join(" ▀▄█"[top + 2 * bottom] for top, bottom in row) for row in pairs)


def play(image: Path) -> None:
    keys = {"n": NEXT, "d": DIAL, "\n": OK}
    with Badge(image) as badge:
        picture, key = next(badge.frames), ""
        while key != "q":
            print(f"\x1b[H\x1b[J{as_text(picture)}\nn: next, d: dial, Enter: OK, q: quit")
            print(badge.sent(), end="", flush=True)
            if (key := sys.stdin.read(1) or "q") in keys:
                picture = badge.press(keys[key])


if __name__ == "__main__":
    settings = termios.tcgetattr(sys.stdin)
    try:
        tty.setcbreak(sys.stdin)
        play(Path(sys.argv[1]))
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSADRAIN, settings)
