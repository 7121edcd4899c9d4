"""The other kinds of move, where Python adds to what the transcripts hold."""

import pickle

import gymnasium
import pytest

import lexicade
from lexicade import Morph, Puzzle, Words, llm

WORDS = Words()
KINDS = [{"resize": True}, {"rearrange": True}, {"resize": True, "rearrange": True}]


def test_a_puzzle_brings_its_kinds_of_move_to_a_game_and_through_a_pickle():
    puzzle = pickle.loads(pickle.dumps(WORDS.puzzle(9, seed=1, resize=True)))
    assert (len(puzzle.start), puzzle.resize, puzzle.rearrange) == (9, True, False)
    game = pickle.loads(pickle.dumps(Morph.from_puzzle(puzzle)))
    while not game.over:
        game.play(game.hint())
    assert (game.status, game.moves) == ("won", puzzle.par)


def test_a_game_with_no_round_keeps_its_rules():
    game = Morph.from_bytes(Morph(rearrange=True).to_bytes())
    game.begin("listen", "silent")
    assert game.par == 1


def test_stats_take_a_length_unless_moves_resize():
    words = Words(["at", "cat", "act", "cart", "dog"])
    assert words.stats(resize=True).edges == 3
    assert words.stats(3, rearrange=True).edges == 1
    for length, resize in [(3, True), (None, False)]:
        with pytest.raises(lexicade.OutOfRangeError, match="either a length or resize"):
            words.stats(length, resize=resize)


def test_a_picture_has_both_ends_and_marks_each_move():
    game = Morph("cat", "horse", resize=True, rearrange=True)
    for word in ["act", "at"]:
        game.play(word)
    game.switch_end()
    game.play("horsed")
    assert all(f">{mark}<" in game._repr_svg_() for mark in ["~1", "-2", "+1"])


@pytest.mark.parametrize("kinds", KINDS, ids=str)
def test_the_mask_is_exactly_the_actions_that_the_environment_takes(kinds):
    env = gymnasium.make("lexicade.gym:lexicade/WordMorph-v0", **kinds).unwrapped
    options = {"puzzle": Puzzle("tool", "warm", 0)}
    mask, reached = env.reset(options=options)[1]["action_mask"], set()
    for action in range(env.action_space.n):
        env.reset(options=options)
        observation, *_, info = env.step(action)
        assert observation in env.observation_space
        assert ("cause" not in info) == bool(mask[action])
        reached.add(info["current"])
    assert reached == {"tool", *WORDS.neighbors("tool", **kinds)}


def test_an_environment_refuses_a_puzzle_whose_moves_it_has_no_actions_for():
    env = gymnasium.make("lexicade.gym:lexicade/WordMorph-v0").unwrapped
    with pytest.raises(lexicade.OutOfRangeError, match="kind of move"):
        env.reset(options={"puzzle": Puzzle("cold", "warm", 4, resize=True)})


@pytest.mark.parametrize(
    "answer",
    [
        "<answer>CAT -> COT -> HOT -> HOE -> HOSE -> HORSE</answer>",
        "I would go cat, cot, hot, hoe, hose, horse.",
        "1. CAT\n2. COT\n3. HOT\n4. HOE\n5. HOSE (add S)\n6. HORSE",
    ],
)
def test_the_scorer_follows_the_puzzle(answer):
    puzzle = Puzzle("cat", "horse", 5, resize=True)
    assert "adds one letter" in llm.prompt(puzzle)
    assert "rearranges" not in llm.prompt(puzzle)
    assert llm.score(puzzle, answer).over_par == 0
    assert llm.score(puzzle, "cat -> act -> ace -> horse").cause == "not_one_edit"
