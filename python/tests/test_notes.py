"""Notes on words: where they survive, and what goes by them when nothing is asked for."""

import copy
import pickle
from pathlib import Path

import pytest

import lexicade
from lexicade import Console, Morph, Words

CATS = lexicade.Notes(False, "child", False, "pets that purr")
CHAIN = ["cat", "cot", "cog", "dog"]


def dealt(console, length):
    console.feed(str(length))
    return console.morph.start, console.morph.target


@pytest.mark.parametrize(
    "options", [{}, {"lengths": 4}, {"index": False}, {"avoid": ["dog"]}, {"fold_accents": True}]
)
def test_the_built_in_notes_survive_options_and_copies(options):
    words = Words(**options)
    in_a_game = pickle.loads(pickle.dumps(Morph(words=words))).words
    copies = [Words(words), Words.from_bytes(words.to_bytes()), copy.deepcopy(words), in_a_game]
    assert [one.notes("cats") for one in (words, *copies)] == [CATS] * 5


@pytest.mark.parametrize(
    ("chosen", "notes"),
    [
        ("none", (None, None, None)),
        ("base", (None, False, None)),
        (["familiarity", "clues"], ("child", None, CATS.clue)),
    ],
)
def test_a_table_takes_the_chosen_notes_and_a_pickle_adds_none(words, chosen, notes):
    fewer = pickle.loads(pickle.dumps(Words(notes=chosen)))
    assert (fewer == words, fewer.edition) == (True, None)
    assert fewer.notes("cats") == lexicade.Notes(False, *notes)
    assert fewer.notes("chink").is_delicate


def test_an_english_list_borrows_notes_and_a_name_is_delicate():
    words = Words([*CHAIN, "Piet"])
    assert words.notes("cat") == Words().notes("cat")
    assert words.is_playable("piet") and words.notes("piet").is_delicate


def test_a_list_without_notes_says_so():
    words = Words(CHAIN, notes="none")
    assert words.notes("cat") == lexicade.Notes(False, None, None, None)
    assert (words.notes("cut"), words.clue("cat")) == (None, None)
    game = Morph("cat", "dog", words=words)
    with pytest.raises(lexicade.NoClueError):
        game.clue()
    assert (game.clues, game.score) == (0, 20)
    for draw in (words.puzzle, words.puzzles):
        with pytest.raises(lexicade.NoFamiliarityError):
            draw(3, vocabulary="children")


def test_a_pickle_keeps_the_rule_and_the_clues():
    game = Morph.from_puzzle(lexicade.Puzzle("cash", "mill", 5), hints="familiar")
    game.clue()
    twin = pickle.loads(pickle.dumps(game))
    assert (twin.rules.hints, twin.clues, twin.hint(), twin.score) == ("familiar", 1, "cast", 18)
    assert pickle.loads(pickle.dumps(CATS)) == CATS


def test_a_first_format_game_has_todays_clues():
    game = pickle.loads((Path(__file__).parent / "pickles/morph-1.pickle").read_bytes())
    assert (game.rules.hints, game.clues) == ("shortest", 0)
    assert game.clue() == Words().clue("card")


def test_a_console_with_no_seed_deals_common_base_forms(words):
    ends = [words.notes(word) for _ in range(30) for word in dealt(Console(), 5)]
    assert all(end.is_base_form and end.familiarity in ("child", "common") for end in ends)


def test_a_seed_deals_common_puzzles_too():
    plain = Console(7, vocabulary="children")
    plain.set_vocabulary(None)
    assert dealt(Console(7), 4) == dealt(plain, 4) == dealt(Console(7, vocabulary="common"), 4)


def test_a_console_takes_any_puzzle_where_none_is_common():
    plurals = Words(["cats", "cots", "cogs", "dogs", "digs", "dims", "dime"], english_tiers=True)
    with pytest.raises(lexicade.NoPuzzleError):
        plurals.puzzle(4, vocabulary="common")
    assert all(end in plurals for end in dealt(Console(words=plurals), 4))


def test_unknown_names_are_refused_with_the_known_ones(words):
    for ask in (words.puzzle, words.puzzles, Console, Console().set_vocabulary):
        with pytest.raises(lexicade.OutOfRangeError, match="children"):
            ask(vocabulary="kids")
    with pytest.raises(lexicade.OutOfRangeError, match="familiar"):
        Morph(hints="easy")
    with pytest.raises(lexicade.OutOfRangeError, match="clues"):
        Words(notes=["clue"])
