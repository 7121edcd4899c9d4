"""Today's ladder on a display of 128 by 64, with five buttons. The streak is kept in a file.

Up and down dial a letter, and right moves to the next. Enter plays the word, or takes a hint if it
is unchanged, and back undoes. `main` is for an SSD1306 on a Pico; `play` takes any FrameBuffer.
"""

# ruff: noqa: F821
import os

import lexicade

SAVE = "daily.save"
PINS = {"up": 10, "down": 11, "right": 12, "enter": 13, "back": 14}
CELL = 8


def load() -> "lexicade.Daily":
    if SAVE not in os.listdir():
        return lexicade.Daily()
    with open(SAVE, "rb") as file:
        return lexicade.Daily.from_bytes(file.read())


def store(game: "lexicade.Daily") -> None:
    """By a rename, so that a power cut leaves the old save or the new one."""
    if game.unsaved:
        with open(SAVE + ".new", "wb") as file:
            file.write(game.to_bytes())
        os.rename(SAVE + ".new", SAVE)


def show(display: "FrameBuffer", lines: list[str], cursor: int | None = None) -> None:
    """The cursor underlines a letter of the fifth line."""
    display.fill(0)
    for row, line in enumerate(lines):
        display.text(line, 0, row * (CELL + 1))
    if cursor is not None:
        display.hline(cursor * CELL, 5 * (CELL + 1) - 1, CELL, 1)
    display.show()


class Player:
    def __init__(self, game: "lexicade.Daily") -> None:
        self.game, self.word, self.cursor, self.note = game, game.morph.current, 0, ""

    def press(self, button: str) -> None:
        self.note = ""
        if button == "right":
            self.cursor = (self.cursor + 1) % len(self.word)
        elif button in ("up", "down"):
            self.dial(1 if button == "up" else -1)
        elif button == "enter" and self.word == self.game.morph.current:
            self.word, self.note = self.game.hint(), "Try this"
        else:
            self.move(button)

    def dial(self, step: int) -> None:
        word, at = self.word, self.cursor
        letter = chr(ord("a") + (ord(word[at]) - ord("a") + step) % 26)
        self.word = word[:at] + letter + word[at + 1 :]

    def move(self, button: str) -> None:
        word, self.word = self.word, self.game.morph.current
        if button == "enter":
            self.game.play(word)
        else:
            self.game.undo()
        self.word = self.game.morph.current

    def draw(self, display: "FrameBuffer") -> None:
        morph = self.game.morph
        heading = f"#{morph.number} streak {self.game.totals().streak}"
        if morph.over:
            show(display, [heading, "", morph.status, f"{morph.moves} moves, par {morph.par}"])
        else:
            rungs = (["", ""] + morph.ladder)[-3:] + [self.word, morph.target]
            show(display, [heading] + [word.upper() for word in rungs] + [self.note], self.cursor)


def play(display: "FrameBuffer", next_button: "Callable[[], str]") -> None:
    game = load()
    try:
        game.open()
    except lexicade.NoSuchDayError:
        return show(display, ["Set the clock"])
    player = Player(game)
    player.draw(display)
    while not game.morph.over:
        try:
            player.press(next_button())
        except lexicade.Error as refusal:
            player.note = refusal.cause.replace("_", " ")
        store(game)
        player.draw(display)


def main() -> None:
    from time import sleep_ms

    from machine import I2C, Pin
    from ssd1306 import SSD1306_I2C

    buttons = {name: Pin(number, Pin.IN, Pin.PULL_UP) for name, number in PINS.items()}

    def next_button() -> str:
        sleep_ms(150)
        while True:
            for name, pin in buttons.items():
                if not pin.value():
                    return name

    play(SSD1306_I2C(128, 64, I2C(0, sda=Pin(4), scl=Pin(5))), next_button)


if __name__ == "__main__":
    main()
