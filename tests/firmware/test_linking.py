"""Firmware that uses one game links none of the other, and no search unless it asks for one."""

import re
import unittest

from images import BUILD, ROOT, bytes_by_source, image, output_of

PARTS = {"morph", "hidden", "search", "console"}
SEARCHING = {
    f"lexicade_morph_{verb}" for verb in ["begin", "begin_checked", "hint", "clue", "solution"]
}


def parts_in(elf):
    return {file.split("/")[0] for file in bytes_by_source(elf)} & PARTS


def exports(*kinds):
    prefixes = tuple(f"lexicade_{kind}_" for kind in kinds)
    header = (ROOT / "include/lexicade.h").read_text()
    names = re.findall(r"^lexicade_status (\w+)\(", header, re.MULTILINE)
    return {name for name in names if name.startswith(prefixes)}


def linked_from_c(functions):
    """An image of CMake's static library that keeps these functions, as calls would."""
    elf = BUILD / "cmake/part.elf"
    kept = [f"--require-defined={function}" for function in sorted(functions)]
    options = ["--gc-sections", "--entry=0", "-o", elf]
    output_of("arm-none-eabi-ld", *options, *kept, BUILD / "cmake/lexicade/liblexicade.a")
    return elf


class Rust(unittest.TestCase):
    def test_word_morph(self):
        self.assertEqual(parts_in(image("morph_only")), {"morph"})

    def test_hidden_word(self):
        self.assertEqual(parts_in(image("hidden_only")), {"hidden"})

    def test_a_console_without_hidden_word(self):
        self.assertEqual(parts_in(image("morph_console")), PARTS - {"hidden"})

    def test_every_part_is_seen_when_it_is_there(self):
        self.assertEqual(parts_in(image("everything")), PARTS)


class C(unittest.TestCase):
    DICTIONARY = frozenset({"lexicade_words_open", "lexicade_words_is_playable"})

    def test_word_morph(self):
        functions = self.DICTIONARY | exports("morph") - SEARCHING
        self.assertEqual(parts_in(linked_from_c(functions)), {"morph"})

    def test_word_morph_with_hints(self):
        self.assertEqual(parts_in(linked_from_c(exports("morph"))), {"morph", "search"})

    def test_hidden_word(self):
        functions = self.DICTIONARY | exports("hidden", "computer")
        self.assertEqual(parts_in(linked_from_c(functions)), {"hidden"})

    def test_both_games_have_no_console(self):
        functions = exports("morph", "hidden", "computer", "solver", "daily")
        self.assertEqual(parts_in(linked_from_c(functions)), PARTS - {"console"})


class Unlinked(unittest.TestCase):
    """By the names of functions and constants, each of which is seen where it should be."""

    def assert_only_in(self, whole, lean_images, *names):
        def found(elf):
            symbols = output_of("arm-none-eabi-nm", "--demangle", elf)
            return [name for name in names if name in symbols]

        self.assertEqual(found(whole), list(names))
        for elf in lean_images:
            self.assertEqual(found(elf), [], elf)

    def test_a_classic_game_has_none_of_the_other_moves(self):
        games = [BUILD / name / "nrf51.elf" for name in ["pocket", "badge", "streak", "cmake"]]
        names = ["OtherMoves", "moves::neighbors", "moves::keys", "moves::first_id"]
        names += ["Edit::between", "fewest_between"]
        self.assert_only_in(BUILD / "pocket/moves.elf", games, *names)

    def test_the_badge_has_no_unicode_riddles_or_written_calendars(self):
        whole = linked_from_c(exports("daily"))
        names = ["case::RUNS", "hidden::place::Place::matching", "written::Fields::get"]
        self.assert_only_in(whole, [BUILD / "badge/nrf51.elf"], *names)
