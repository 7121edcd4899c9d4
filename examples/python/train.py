"""Learns to play Word Morph in Gymnasium, and meets a random player on puzzles it has never seen.

The policy weighs four facts about each legal move, and the cross-entropy method finds the weights.
It needs the `gym` extra.
"""

import argparse
from collections import Counter
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import lexicade

ENVIRONMENT = "lexicade.gym:lexicade/WordMorph-v0"
ALPHABET = lexicade.Words().alphabet
FACTS = ["rights a letter", "spoils a letter", "goes back", "writes a vowel"]

Env = gymnasium.Env[Any, Any]
Numbers = NDArray[np.float64]


def facts(action: int, current: str, target: str, visits: Counter[str]) -> list[int]:
    place, letter = action // len(ALPHABET), ALPHABET[action % len(ALPHABET)]
    word = current[:place] + letter + current[place + 1 :]
    wanted = target[place]
    return [letter == wanted, current[place] == wanted, visits[word], letter in "aeiou"]


def play(env: Env, weights: Numbers, seed: int) -> tuple[float, bool]:
    """One episode's return, and whether it was won. With weights of 0, any legal move is as likely."""
    _, info = env.reset(seed=seed)
    chance, visits, total = np.random.default_rng(seed), Counter[str](), 0.0
    while info["status"] == "playing":
        visits[info["current"]] += 1
        legal = np.flatnonzero(info["action_mask"]).tolist()
        table = np.array([facts(move, info["current"], info["target"], visits) for move in legal])
        liking = table @ weights + chance.gumbel(size=len(legal))
        _, reward, _, _, info = env.step(legal[liking.argmax()])
        total += float(reward)
    return total, info["status"] == "won"


def train(env: Env, generations: int, chance: np.random.Generator) -> Numbers:
    """Tries weights around the best so far, all on the same puzzles, and moves to the winners."""
    mean, spread = np.zeros(len(FACTS)), np.full(len(FACTS), 5.0)
    for _ in range(generations):
        candidates = chance.normal(mean, spread, size=(16, len(FACTS)))
        seeds = chance.integers(2**32, size=8).tolist()
        returns = [sum(play(env, weights, seed)[0] for seed in seeds) for weights in candidates]
        winners = candidates[np.argsort(returns, kind="stable")[-4:]]
        mean, spread = winners.mean(axis=0), winners.std(axis=0) + 1
    return mean


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    training = gymnasium.make(ENVIRONMENT, split="1-4/5")
    learned = train(training, options.generations, np.random.default_rng(options.seed))
    print(", ".join(f"{fact} {weight:+.1f}" for fact, weight in zip(FACTS, learned, strict=True)))

    held_out = gymnasium.make(ENVIRONMENT, split="5/5")
    for name, weights in [("random", np.zeros(len(FACTS))), ("trained", learned)]:
        returns, wins = zip(*(play(held_out, weights, seed) for seed in range(100)), strict=True)
        print(f"{name:7} mean return {np.mean(returns):6.1f}, won {sum(wins)} of {len(wins)}")


if __name__ == "__main__":
    main()
