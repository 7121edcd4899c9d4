"""A player of the badge, who reads its display. As a script, it photographs it for the README."""

import re
import runpy
import struct
import zlib

from images import BUILD, ROOT, address_of

FOLDER = ROOT / "examples/firmware/badge"
EMULATOR = runpy.run_path(str(FOLDER / "emulator.py"))
NEXT, DIAL, OK = (EMULATOR[button] for button in ["NEXT", "DIAL", "OK"])
IMAGE = BUILD / "badge/nrf51.elf"
RAM_START, RAM_SIZE = 0x2000_0000, 8 * 1024
FONT = {
    tuple(int(column, 16) for column in columns.split(",")): character
    for character, columns in re.findall(r"\{'(.)', \{(.*?)\}\}", (FOLDER / "font.h").read_text())
}


class Player(EMULATOR["Badge"]):
    def __init__(self, *options):
        super().__init__(IMAGE, *options)
        self.look()

    def look(self):
        self.picture = next(self.frames)

    def push(self, *buttons):
        for button in buttons:
            self.picture = self.press(button)

    def character(self, x, y, scale=1, is_dark=False):
        def column(at):
            pixels = (self.picture[y + row * scale][x + at * scale] for row in range(7))
            return sum((pixel != is_dark) << row for row, pixel in enumerate(pixels))

        return FONT.get(tuple(map(column, range(5))))

    def line(self, number):
        """The text of one of the eight lines, with one space for any gap."""
        found = ((x, self.character(x, 8 * number)) for x in range(124))
        text, end = "", 0
        for x, character in found:
            if character and x >= end:
                text, end = text + " " * (x > end) + character, x + 6
        return text.strip()

    def tiles(self):
        """The word on the tiles, in which a letter on a filled one is a capital."""
        lefts = [x for x in range(1, 128) if self.picture[26][x] > self.picture[26][x - 1]]
        return "".join(
            self.character(x + 6, 30, 2, is_dark=True) or self.character(x + 6, 30, 2).lower()
            for x in lefts
        )

    def set_clock(self, *turns):
        """Turns each field so many times, from the year on."""
        for count in turns:
            self.push(*[DIAL] * count, NEXT)
        self.push(OK)

    def choose(self, item):
        self.push(OK)
        row = [self.line(row).removeprefix("> ") for row in range(8)].index(item)
        self.push(*([NEXT] * row if row <= 4 else [DIAL] * (8 - row)), OK)

    def play(self, *words):
        for word in words:
            place = next(at for at, old in enumerate(self.tiles().lower()) if old != word[at])
            self.push_until(NEXT, lambda place=place: self.place() == place)
            self.push_until(DIAL, lambda word=word: self.tiles().lower() == word)
            self.push(OK)

    def place(self):
        """Which tile is underlined."""
        return (self.picture[50].index(True) - self.picture[26].index(True)) // 25

    def push_until(self, button, is_there):
        for _ in range(26):
            if is_there():
                return
            self.push(button)
        raise AssertionError(self.tiles())

    def cut_power(self):
        """Resets the chip, whose flash stays."""
        self.ask("writel 0xE000ED0C 0x05FA0004")
        self.look()

    def ram_used(self):
        """Static RAM, and the deepest that the stack has been. QEMU's RAM begins as zeros."""
        static = address_of(IMAGE, "bss_end") - RAM_START
        stack = bytes.fromhex(self.ask(f"read {RAM_START + static} {RAM_SIZE - static}")[2:])
        return static, len(stack.lstrip(b"\0"))


def ram_over_two_days():
    with Player() as player:
        player.push(OK)
        player.choose("HINT")
        player.push(OK)
        player.cut_power()
        player.set_clock(0, 1)
        player.choose("HINT")
        player.push(OK)
        player.choose("SEND RESULT")
        player.cut_power()
        player.push(OK)
        player.choose("GIVE UP")
        player.choose("SEND RECORD")
        return player.ram_used()


def png(pictures, scale=3, margin=4):
    """The pictures side by side, as light on dark."""

    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    def row(y):
        for picture in pictures:
            pixels = picture[y] if 0 <= y < 64 else [0] * 128
            yield from [*[0] * margin, *pixels, *[0] * margin, *[2] * margin]

    lines = [bytes(row(y))[:-margin] for y in range(-margin, 64 + margin) for _ in range(scale)]
    rows = [b"\0" + bytes(pixel for pixel in line for _ in range(scale)) for line in lines]
    header = struct.pack(">IIBBBBB", len(rows[0]) - 1, len(rows), 8, 3, 0, 0, 0)
    parts = [(b"IHDR", header), (b"PLTE", bytes.fromhex("0b0f14d8f0ffffffff"))]
    parts += [(b"IDAT", zlib.compress(b"".join(rows), 9)), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*part) for part in parts)


if __name__ == "__main__":
    with Player() as player:
        player.push(OK)
        player.play("mind")
        under_way = player.picture
        player.play("mild", "mill")
        (ROOT / "docs/badge.png").write_bytes(png([under_way, player.picture]))
