"""Firmware that uses one game links none of the other, and no search unless it asks for one."""

import re
import unittest

from images import BUILD, ROOT, bytes_by_source, image, output_of

PARTS = {"morph", "hidden", "search", "console"}
SEARCHING = {f"lexicade_morph_{verb}" for verb in "begin begin_checked hint clue solution".split()}


def parts_in(elf):
    return {file.split("/")[0] for file in bytes_by_source(elf)} & PARTS


def exports(*kinds):
    prefixes = tuple(f"lexicade_{kind}_" for kind in kinds)
    header = (ROOT / "include/lexicade.h").read_text()
    names = re.findall(r"^lexicade_status (\w+)\(", header, re.MULTILINE)
    return {name for name in names if name.startswith(prefixes)}


def linked_from_c(functions):
    """An image of the handheld's static library that keeps these functions, as calls would."""
    elf = BUILD / "handheld/part.elf"
    kept = [f"--require-defined={function}" for function in sorted(functions)]
    options = ["--gc-sections", "--entry=0", "--defsym=lexicade_panic_hook=0", "-o", elf]
    output_of("arm-none-eabi-ld", *options, *kept, BUILD / "handheld/lexicade/liblexicade.a")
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
