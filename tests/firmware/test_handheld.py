"""Plays on the Cortex-M4 handheld with its five buttons."""

import re
import unittest

import desktop
from emulator import Board
from images import BUILD, ROOT

UP, DOWN, RIGHT, LEFT, OK = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\r"
FRAME_END = re.compile(r"Enter for OK\r\n\Z")
INVERSE = re.compile(r"\x1b\[7m(.)\x1b\[0m")
PHRASES = (ROOT / "core/data/phrases.txt").read_text().splitlines()


class Handheld(Board):
    def __init__(self):
        super().__init__("mps2-an386", BUILD / "handheld/handheld.elf")

    def look(self):
        """Reads the next frame into `rows`, and what is inverse in it into `marked`."""
        frame = self.read_until(FRAME_END)
        self.marked = "".join(INVERSE.findall(frame))
        self.rows = [row.strip() for row in re.findall(r"\|(.{21})\|\r", INVERSE.sub(r"\1", frame))]
        assert len(self.rows) == 8, frame

    def press(self, *buttons):
        for button in buttons:
            self.send(button)
            self.look()

    def choose(self, item):
        self.press_until(DOWN, lambda: f"> {item}" in self.rows)
        self.press(OK)

    def press_until(self, button, is_there):
        for _ in range(80):
            if is_there():
                return
            self.press(button)
        raise AssertionError(self.rows)

    def dial(self, word):
        for wanted in word.upper():
            steps = ord(wanted) - ord(self.marked)
            self.press(*[DOWN if steps > 0 else UP] * abs(steps), RIGHT)

    def phrase(self):
        shown = "".join(self.rows[1:6]).replace(" ", "")
        return next(phrase for phrase in PHRASES if phrase.replace(" ", "") == shown)

    def select(self, word):
        self.press(*[DOWN] * 10, *[UP] * len(word))
        self.press_until(RIGHT, lambda: self.rows[7] == f"OK for {word.upper()}")
        self.press(OK)


class Games(unittest.TestCase):
    def setUp(self):
        self.device = self.enterContext(Handheld())
        self.device.look()

    def test_word_morph_has_the_desktops_puzzles(self):
        device, total = self.device, 0
        for length in [3, 4, 5]:
            device.choose(f"Morph, {length} letters")
            start, target, par = re.fullmatch(r"(\w+) to (\w+) par (\d)", device.rows[0]).groups()
            ladder = desktop.familiar_ladder(start, target)
            for word in ladder[1:]:
                device.dial(word)
                device.press(OK)
            self.assertEqual(
                device.rows[1:3], [f"Moves {par}  Score {20 - int(par)}", "ROUND COMPLETE"]
            )
            self.assertEqual(" ".join(device.rows[4:7]).lower().split(), ladder)
            seed = device.rows[7].removeprefix("Seed ")
            puzzle = desktop.puzzle(length, seed, "any", desktop.COMMON)
            self.assertEqual((puzzle["start"], puzzle["target"]), (start.lower(), target.lower()))
            device.press(OK)
            total += 20 - int(par)
            self.assertEqual(device.rows[0], f"LEXICADE  Score {total}")

    def test_refusal_hint_undo_and_giving_up(self):
        device = self.device
        device.choose("Morph, 4 letters")
        start, _, target = device.rows[0].split()[:3]
        device.dial("qqqq")
        device.press(OK)
        self.assertIn("That is not a valid word", " ".join(device.rows))
        device.press(LEFT, OK)
        device.choose("Hint")
        self.assertEqual(device.rows[5].lower(), desktop.familiar_ladder(start, target)[1])
        device.press(OK, OK)
        device.choose("Undo")
        self.assertEqual((device.rows[1], device.rows[5]), ("Moves 1  Score 17", start))
        device.press(OK)
        device.choose("Give up")
        self.assertEqual(device.rows[1:3], ["Moves 1  Score 0", "ROUND OVER"])

    def test_hidden_word_for_two(self):
        device = self.device
        device.choose("Hidden, 2 players")
        first, second = device.phrase().split()[:2]
        word = first[-1] + second[0]
        device.select(word)
        self.assertEqual(device.rows[0], "Player 2 guesses")
        device.select(first[0])
        self.assertEqual(device.rows[6], "Points 8 Chances 4")
        device.select(word)
        self.assertEqual(device.rows[0], "Player 2 found it")
        self.assertEqual(device.marked.replace(" ", "").lower(), word.lower())
        self.assertRegex(device.rows[7], "Totals 0 to [89]")
        device.press(OK, OK, DOWN, DOWN, DOWN, OK)
        self.assertEqual(device.rows[0], "Player 1 missed it")
        device.press(OK)
        self.assertEqual(device.rows[0], "Player 2 leads")

    def test_hidden_word_against_the_computer(self):
        device = self.device
        device.choose("Hidden, 1 player")
        phrase = device.phrase()
        device.select(phrase[0])
        self.assertIn("That is not a valid word", " ".join(device.rows))
        device.press(OK)
        device.select(word := desktop.short_words_in(phrase)[0])
        self.assertRegex(device.rows[0], "Computer (found|missed) it")
        self.assertRegex(device.rows[6], f"{word.upper()} scores")
        device.press(OK)
        self.assertEqual(device.rows[0], "Player 1 guesses")
        phrase = device.phrase()
        device.press(*[DOWN] * 5, OK)
        answer = device.rows[6].split()[0]
        self.assertIn(answer.lower(), desktop.short_words_in(phrase))
        self.assertEqual(device.marked.replace(" ", "").upper(), answer)
