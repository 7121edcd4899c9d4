"""A player at the micro:bit's UART."""

import re

from emulator import Board
from images import address_of, image

IMAGE = image("lexicade-microbit")
RAM_START, RAM_SIZE = 0x2000_0000, 16 * 1024
STACK_PAINT = b"\xcc"
# No other line starts as a prompt does.
PROMPT = re.compile(
    r"\n(Choose|Press Enter [a-z' ]+|What is your next word|ROUND \w+ - Play again|Play another round \(y/n\)"
    r"|Enter your name for posterity|Player \d, (enter the \w+ word|type a phrase|what is the hidden word"
    r"|type the word hidden in it( \(it won't be shown\))?))[:?] \Z"
)
COLOUR = re.compile(r"\x1b\[[\d;]*m")


class Microbit(Board):
    def __init__(self, chip_seed=1):
        """`chip_seed` decides what the chip's random generator gives."""
        super().__init__("microbit", IMAGE, "-seed", str(chip_seed))

    def screen(self):
        """Everything up to the next prompt, without colours."""
        return COLOUR.sub("", self.read_until(PROMPT)).replace("\r\n", "\n")

    def type(self, *lines):
        """Types each line at its prompt, and returns the last screen."""
        for line in lines:
            self.send(line)
            self.send("\r")
            screen = self.screen()
        return screen

    def follow_hints(self):
        screen = "What is your next word? "
        while screen.endswith("What is your next word? "):
            screen = self.type(re.search(r"Hint: (\w+)", self.type("/hint"))[1])
        return screen

    def ram_used(self):
        """Static RAM, and the deepest that the stack has been since the last reset."""
        static = address_of(IMAGE, "_stack_end") - RAM_START
        return static, len(self.memory(RAM_START + static, RAM_SIZE - static).lstrip(STACK_PAINT))


def ram_over_full_games():
    """Plays every kind of game, stores scores until the flash's pages have gone round, and boots again."""
    with Microbit() as board:
        board.screen()
        for level_and_length in ["3", "4", "5", "l5", "l5", "l5"]:
            board.type(*level_and_length)
            board.follow_hints()
            board.type("y")
        board.type("t", "cold", "warm", "xyzzy", "cord", "/undo", "/help", "/giveup", "y")
        # Enough points to stay in the hall of fame, whatever those puzzles scored.
        board.type(*["t", "cat", "cot", "cot", "y"] * 3)
        # These hints must cross rare words.
        board.type("t", "iron", "lead", "/hint", "/clue", "/define", "/giveup", "y")
        board.type(
            "h", "The elf was small", "eel", "elf", "eel", "Un CAFÉ TÉlé", "été", "ÉTÉ", "n", ""
        )
        board.type("c", "The elf was small", "eel", "", "/giveup", "n", "", "f", "", "q", "JJ", "")
        for _ in range(16):
            board.type("t", "cat", "cot", "cot", "n", "Ωμέγα-Ωμέγ", "")
        playing = board.ram_used()
        board.reset()
        if "JJ" not in board.screen() + board.type("f"):
            raise AssertionError("The games did not go as scripted")
        return max(playing, board.ram_used())
