"""Plays on the micro:bit over its UART."""

import os
import re
import unittest

import desktop
from emulator import Terminal
from images import BUILD, ROOT, image, output_of
from microbit import IMAGE, PROMPT, Microbit

CLEAR = "\x1b[H\x1b[2J\x1b[3J"


def seed_in(screen):
    return re.search(r"Seed: (\d+)", screen)[1]


class Games(unittest.TestCase):
    def setUp(self):
        self.board = self.enterContext(Microbit())
        self.first_screen = self.board.screen()

    def test_word_morph_scores_and_the_score_survives_a_reset(self):
        board = self.board
        self.assertIn("Nobody yet", board.type("f"))
        board.type("", "t", "kab", "oil", "lab", "tab", "nab", "nib", "nil")
        self.assertIn("--- xil is not a valid word", board.type("xil"))
        self.assertIn("--- You must change only one letter", board.type("dog"))
        self.assertIn("ROUND COMPLETE", board.type("oil"))
        self.assertRegex(board.type("n", "Zoë"), r"Zoë +14\n")
        board.reset()
        self.assertNotIn("can't be read", board.screen())
        self.assertRegex(board.type("f"), r"HALL OF FAME\n +-+\n +Zoë +14\n")

    def test_the_best_score_outlasts_every_page_of_the_flash(self):
        self.board.type("t", "cat", "cot", "cot", "n", "Best", "")
        for number in range(40):
            self.board.type("t", "cat", "cot", "/giveup", "n", f"Ωμέγαμέγ{number}", "")
        self.board.reset()
        self.board.screen()
        hall = re.findall(r"(\w+) +(\d+)\n", self.board.type("f"))
        self.assertEqual(
            hall, [("Best", "19"), *((f"Ωμέγαμέγ{number}", "0") for number in range(9))]
        )

    def test_hints_solve_the_desktops_puzzles(self):
        seed = seed_in(self.first_screen)
        on_desktop = desktop.dialogue(
            seed, [line for length in "345" for line in (length, "/giveup", "y")]
        )
        puzzles = []
        for length in "345":
            puzzles += re.findall(r"Morph \w+ to \w+", self.board.type(length))
            self.assertRegex(
                self.board.follow_hints(), r"(?s)(\d) moves \(par \1\).*ROUND COMPLETE"
            )
            self.board.type("y")
        self.assertEqual(puzzles, re.findall(r"Morph \w+ to \w+", on_desktop)[::2])
        self.assertEqual(len(puzzles), 3)

    def test_hints_are_familiar_and_there_are_no_clues(self):
        self.assertIn("Hint: CAST", self.board.type("t", "cash", "mill", "/hint"))
        self.assertIn("--- There is no clue", self.board.type("/clue"))

    def test_hidden_word_keeps_its_secret(self):
        board = self.board
        screen = board.type("h", "The elf was small", "eex\bl")
        self.assertTrue(screen.startswith("\n" + CLEAR), screen)
        self.assertNotIn("eel", screen.lower())
        self.assertRegex(board.type("elf", "mall", "eel"), r"Player 2\D+7\b")
        board.type("Un CAFÉ TÉlé", "été", "ÉTÉ")
        self.assertIn("Player 1 wins the match", board.type("n"))

    def test_the_computer_guesses_and_hides(self):
        self.assertRegex(self.board.type("c", "The elf was small", "small"), r"Computer\D+10\b")
        self.assertIn("what is the hidden word?", screen := self.board.type(""))
        phrases = (ROOT / "core/data/phrases.txt").read_text().upper().splitlines()
        self.assertTrue(any(phrase and phrase in screen.upper() for phrase in phrases), screen)
        self.assertIn("Computer wins the match", self.board.type("/giveup", "n"))

    def test_editing_and_line_ends(self):
        board = self.board
        board.type("t")
        board.send("c\x1b[Dé\x7fat\r\n")
        self.assertEqual(board.screen(), "cé\b \bat\nPlayer 1, enter the target word: ")
        board.send("cot\n")
        self.assertIn("Morph CAT to COT", board.screen())
        self.assertIn("--- That is not UTF-8", board.type(b"c\xf6t"))

    def test_a_long_line_gets_one_refusal(self):
        self.board.type("t", "cat", "cot")
        for line in ["cot" + " " * 1022, "x" * 20_000]:
            self.assertEqual(
                re.findall("--- .{16}", self.board.type(line)), ["--- That is too long"]
            )
        self.assertIn("ROUND COMPLETE", self.board.type("cot"))

    def test_a_padded_line_leaves_room_to_search(self):
        self.assertIn("Morph ", self.board.type("5".center(1024)))

    def test_the_seed_comes_from_the_chip(self):
        with Microbit(chip_seed=2) as other:
            screens = [self.first_screen, self.board.type("q", ""), other.screen()]
        self.assertEqual(len(set(map(seed_in, screens))), 3)


class Image(unittest.TestCase):
    def test_it_holds_the_table_that_the_command_builds(self):
        def built(*options):
            table = BUILD / "words.lxt"
            cut = ["--lengths=3-5", "--no-index", f"--output={table}"]
            output_of(desktop.COMMAND, "table", "build", *cut, *options)
            return table.read_bytes()

        graded = built()
        self.assertTrue(graded in IMAGE.read_bytes())
        self.assertTrue(graded == image("graded.lxt").read_bytes())
        self.assertTrue(built("--notes=none") == image("words.lxt").read_bytes())

    def test_cargo_run_starts_it(self):
        folder = ROOT / "examples/firmware/microbit"
        environment = os.environ | {"CARGO_TARGET_DIR": BUILD}
        with Terminal(["cargo", "run", "-q", "--release"], cwd=folder, env=environment) as terminal:
            self.assertIn("LET'S PLAY WORD MORPH", terminal.read_until(PROMPT))
