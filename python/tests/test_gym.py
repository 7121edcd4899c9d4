"""The Gymnasium environment, and the example that trains in it."""

import copy
import pickle
import re
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import lexicade

ID = "lexicade.gym:lexicade/WordMorph-v0"
COLD_TO_WARM = {"puzzle": lexicade.Puzzle("cold", "warm", 4)}


def action(place, letter):
    return place * 26 + ord(letter) - ord("a")


def begun(**options):
    env = gymnasium.make(ID, **options)
    env.reset(options=COLD_TO_WARM)
    return env


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=300)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"length": 5, "difficulty": "easy", "vocabulary": "common", "split": "5/5"},
        {"length": 3, "par": 2, "words": lexicade.Words(["кот", "кит", "кий"])},
    ],
)
def test_check_env(options):
    check_env(gymnasium.make(ID, **options).unwrapped)


def test_a_win_returns_the_rounds_score():
    env, game, rewards = begun(render_mode="ansi"), lexicade.Morph("cold", "warm"), []
    for place, word in [(2, "cord"), (1, "card"), (0, "ward"), (3, "warm")]:
        observation, reward, terminated, truncated, info = env.step(action(place, word[place]))
        game.play(word)
        rewards.append(reward)
        assert "".join(game.words.alphabet[letter] for letter in observation) == word + "warm"
        assert (terminated, truncated, env.render()) == (game.over, False, game.draw())
    assert (sum(rewards), info["status"], info["moves"]) == (game.score, "won", info["par"])
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_the_mask_is_what_the_game_accepts():
    env = gymnasium.make(ID).unwrapped
    # Some neighbours of these are avoided words.
    for start in ("cold", "shot", "duck"):
        _, info = env.reset(options={"puzzle": lexicade.Puzzle(start, "warm", 4)})
        accepted = ["cause" not in copy.deepcopy(env).step(move)[4] for move in range(4 * 26)]
        assert accepted == info["action_mask"].tolist() == env.action_masks().tolist()


def test_illegal_moves_cost_and_then_forfeit():
    env = begun(illegal_cost=0.5, illegal_limit=3)
    env.step(action(2, "r"))
    steps = [env.step(action(0, letter)) for letter in "xcx"]
    assert [step[1:4] for step in steps] == [(-0.5, False, False)] * 2 + [(-99.5, True, False)]
    assert [step[4]["cause"] for step in steps] == [
        "unknown_word",
        "not_one_letter",
        "unknown_word",
    ]
    assert {(step[4]["current"], step[4]["moves"]) for step in steps} == {("cord", 1)}
    assert env.reset()[1]["illegal_moves"] == 0


def test_the_last_move_truncates():
    env = begun()
    steps = [env.step(action(0, letter))[1:4] for letter in "bc" * 50]
    assert steps == [(-1, False, False)] * 99 + [(-1, False, True)]


def test_a_seed_gives_a_series_within_the_split():
    def series(seed, split):
        env = gymnasium.make(ID, length=2, split=split)
        infos = [env.reset(seed=seed)[1], *(env.reset()[1] for _ in range(200))]
        return [frozenset((info["current"], info["target"])) for info in infos]

    assert series(1, "1/2") == series(1, "1/2") != series(2, "1/2")
    assert set(series(1, "1/2")) & set(series(2, "1/2"))
    assert not set(series(1, "1/2")) & set(series(2, "2/2"))


def test_the_human_mode_prints(capsys):
    begun(render_mode="human").step(action(2, "r"))
    assert re.search("COLD to WARM.*COLD to WARM.*1 CORD", capsys.readouterr().out, re.S)


def test_vector_environments_agree():
    def play(mode, **vector_kwargs):
        envs = gymnasium.make_vec(ID, 2, mode, vector_kwargs, split="1-4/5", words=lexicade.Words())
        _, info = envs.reset(seed=1)
        envs.action_space.seed(1)
        steps = []
        for turn in range(150):
            masks = tuple(info["action_mask"]) if turn % 3 else None
            *step, info = envs.step(envs.action_space.sample(masks))
            steps.append([part.tolist() for part in step])
        assert np.array_equal(envs.call("action_masks"), info["action_mask"])
        envs.close()
        return steps

    steps = play("sync")
    assert steps == play("async", context="spawn")
    assert sum(sum(terminated) for _, _, terminated, _ in steps) > 2


def test_refusals():
    for options in (
        {"length": 11},
        {"split": "0/5"},
        {"illegal_limit": 0},
        {"illegal_cost": -1},
        {"illegal_cost": float("nan")},
    ):
        with pytest.raises(lexicade.OutOfRangeError):
            gymnasium.make(ID, **options)
    env = begun().unwrapped
    for move in (-1, 4 * 26, 1.5, "cord"):
        with pytest.raises(lexicade.OutOfRangeError):
            env.step(move)
    with pytest.raises(lexicade.WrongLengthError):
        env.reset(options={"puzzle": lexicade.Puzzle("cat", "dog", 3)})
    assert env.step(action(2, "r"))[4]["current"] == "cord"


def test_without_the_extra_it_says_what_to_install():
    # -S leaves site-packages out, and the link lets only this package in.
    Path("lexicade").symlink_to(Path(lexicade.__file__).parent)
    said = python("-S", "-c", "import lexicade.llm, lexicade.gym").stderr
    assert "pip install 'lexicade[gym]'" in said.splitlines()[-1]


def test_the_trained_policy_beats_the_random_one(root):
    played = python(root / "examples/python/train.py")
    assert played.returncode == 0, played.stderr
    chance, trained = re.findall(r"mean return +(\S+), won (\d+)", played.stdout)
    assert float(trained[0]) > float(chance[0]) + 50 and int(trained[1]) > int(chance[1]) + 50


def test_a_stored_environment_goes_on_with_its_episode():
    """It was pickled at CORD on the way from COLD to WARM, after one of two illegal moves."""
    env = pickle.loads((Path(__file__).parent / "pickles/gym-1.pickle").read_bytes())
    _, reward, is_over, _, info = env.step(action(1, "a"))
    assert (reward, is_over, info["current"], info["moves"]) == (-1, False, "card", 2)
    assert env.step(action(0, "x"))[-1]["status"] == "given_up"
    assert env.reset(seed=1)[1]["par"] == 3


def test_frames_are_pictures_of_one_size_that_follow_the_round():
    env = begun(render_mode="rgb_array")
    frames = [env.render()]
    for letter in "rl" * 5:
        env.step(action(2, letter))
        frames.append(env.render())
    assert {(it.shape, it.dtype.name) for it in frames} == {((388, 196, 3), "uint8")}
    assert all((one != after).any() for one, after in zip(frames, frames[1:], strict=False))
