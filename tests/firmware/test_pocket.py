"""The pocket game is played to the end in 64 KiB and 8 KiB, in two emulators."""

import json
import re
import unittest

import desktop
from c_budgets import measured_calls
from images import output_of
from pocket import BY_CMAKE, POCKET, Nrf51, Rp2040


def standing(screen):
    return screen.splitlines()[-2]


class Games:
    build = POCKET

    def on_desktop(self, *arguments):
        return json.loads(output_of(desktop.COMMAND, *arguments, "--json"))

    def setUp(self):
        self.board = self.enterContext(self.chip(self.build))
        self.assertIn("Total 0.", self.board.screen())

    def after_reset(self):
        self.board.reset()
        screen = self.board.screen()
        self.assertIn("WORD MORPH", screen)
        return standing(screen)

    def test_rounds_are_the_desktops_and_survive_resets(self):
        total = 0
        for length in "45":
            opening = self.board.type(length)
            seed = re.search(r"Seed (\d+)", opening)[1]
            puzzle = self.on_desktop("puzzle", f"--length={length}", f"--seed={seed}")
            start, target, par = puzzle["start"], puzzle["target"], puzzle["par"]
            ladder = self.on_desktop("solve", "--familiar", start, target)["ladder"]
            self.assertEqual(
                standing(opening), f"{start} to {target}, par {par}, moves 0, score 20"
            )

            self.board.type(ladder[1].upper())
            self.assertEqual(
                self.after_reset(), f"{ladder[1]} to {target}, par {par}, moves 1, score 19"
            )
            self.assertIn(f"{start} to {target}", self.board.type("-"))

            words, ending = self.board.follow_hints()
            total += 19 - 3 * len(words)
            self.assertEqual(words, ladder[1:])
            self.assertIn(f"You made it! Total {total}.", ending)
            self.assertEqual(self.after_reset(), standing(ending))

    def test_the_newest_save_is_found_after_the_pages_go_round(self):
        self.board.type("4")
        word = self.board.hint()
        for _ in range(5):
            screen = self.board.type(*[word, "-"] * 7)
            self.assertEqual(self.after_reset(), standing(screen))
        self.assertIn("moves 35,", screen)

    def test_mistakes_are_explained_and_cost_nothing(self):
        self.assertIn("No round is under way.", self.board.type("?"))
        opening = standing(self.board.type("4"))
        for typed, reason in [
            ("zzzz", "Not a word of this game."),
            ("a b", "Not a word of this game."),
            ("z" * 14, "Not a word of this game."),
            (f"{opening[:4]}x\b", "Change exactly one letter."),
            ("-", "Nothing to undo."),
        ]:
            self.assertIn(f"\n{reason}\n{opening}\n", self.board.type(typed))


class InQemu(Games, unittest.TestCase):
    chip = Nrf51


class InRp2040js(Games, unittest.TestCase):
    chip = Rp2040


class BuiltByCmake(Games, unittest.TestCase):
    chip, build = Nrf51, BY_CMAKE


class OtherMoves(unittest.TestCase):
    def test_a_round_has_the_desktops_hints(self):
        played = [
            it.scene for it in measured_calls(POCKET / "moves.elf") if it.name == "morph_play"
        ]
        options = ["--resize", "--rearrange", "--lengths=4-5"]
        self.assertEqual(played, desktop.familiar_ladder("lemon", "tart", *options)[1:])
