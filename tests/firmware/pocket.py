"""A player of the pocket game, in either emulator."""

import re

from emulator import Board, Terminal
from images import BUILD, ROOT, address_of

POCKET, BY_CMAKE, STREAK = BUILD / "pocket", BUILD / "cmake", BUILD / "streak"
IMAGE = "nrf51.elf"
RAM_START, RAM_SIZE = 0x2000_0000, 8 * 1024
PROMPT = re.compile(r"\n> \Z")


class Player:
    def screen(self):
        return self.read_until(PROMPT).replace("\r\n", "\n")

    def type(self, *lines):
        """Types each line at its prompt, and returns the last screen."""
        for line in lines:
            self.send(f"{line}\r")
            screen = self.screen()
        return screen

    def hint(self):
        return re.search(r"Hint: (\w+)", self.type("?"))[1]

    def follow_hints(self):
        """The words that were played, and the last screen."""
        words, screen = [], ""
        while "Total" not in screen:
            words.append(self.hint())
            screen = self.type(words[-1])
        return words, screen


class Nrf51(Player, Board):
    """QEMU's chip, cut down to the true sizes."""

    def __init__(self, build):
        self.elf = build / IMAGE
        flash_size = address_of(self.elf, "save_pages") + 2 * 1024
        sizes = [f"nrf51-soc.flash-size={flash_size}", f"nrf51-soc.sram-size={RAM_SIZE}"]
        super().__init__(
            "microbit", self.elf, "-seed", "1", "-global", sizes[0], "-global", sizes[1]
        )

    def ram_used(self):
        """Static RAM, and the deepest that the stack has been. QEMU's RAM begins as zeros."""
        static = address_of(self.elf, "bss_end") - RAM_START
        return static, len(self.memory(RAM_START + static, RAM_SIZE - static).lstrip(b"\0"))


class Rp2040(Player, Terminal):
    def __init__(self, build):
        runner = ROOT / "tests/firmware/pocket/rp2040js/run.mjs"
        super().__init__(["node", runner, ROOT / "target/tools/rp2040js", build / "rp2040js.bin"])

    def reset(self):
        self.send("\x12")


def ram_over_full_games(build):
    with Nrf51(build) as board:
        board.screen()
        for length in "454545":
            board.type(length)
            board.type("xyzzy", board.hint(), "-")
            board.reset()
            board.screen()
            board.follow_hints()
        return board.ram_used()


def ram_over_days():
    with Nrf51(STREAK) as board:
        board.screen()
        for day in ["20270130", "20270131", "20270201"]:
            board.type(day)
            board.type(board.hint(), "-")
            board.reset()
            board.screen()
            board.type(day)
            _, screen = board.follow_hints()
        if "Streak 3" not in screen:
            raise AssertionError(screen)
        return board.ram_used()
