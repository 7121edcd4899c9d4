"""Three bots play the same Word Morph puzzles, spread over several processes."""

import argparse
import random
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

import lexicade

Bot = Callable[[lexicade.Morph, random.Random], str]


def drifter(game: lexicade.Morph, chance: random.Random) -> str:
    """Plays any legal word."""
    return chance.choice(game.legal_moves)


def greedy(game: lexicade.Morph, chance: random.Random) -> str:
    """Plays the word that looks most like the target, and avoids going back."""
    seen, target = set(game.ladder), game.target or ""
    return min(
        game.legal_moves,
        key=lambda word: (word in seen, lexicade.distance(word, target), chance.random()),
    )


def asker(game: lexicade.Morph, chance: random.Random) -> str:
    """Pays for a hint at every move."""
    return game.hint()


def play(bot: Bot, puzzle: lexicade.Puzzle, words: lexicade.Words) -> lexicade.Morph:
    """Runs in a worker. The puzzle and the words arrive as pickles, and the game returns as one."""
    game = lexicade.Morph.from_puzzle(puzzle, words=words)
    chance = random.Random(puzzle.start + puzzle.target)
    while not game.over:
        game.play(bot(game, chance))
    return game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    words = lexicade.Words()
    puzzles = list(words.puzzles(4, count=options.rounds, seed=options.seed))
    hall = lexicade.HallOfFame()
    with ProcessPoolExecutor() as workers:
        for bot in (drifter, greedy, asker):
            games = list(workers.map(play, repeat(bot), puzzles, repeat(words), chunksize=25))
            won = [game for game in games if game.status == "won"]
            at_par = sum(game.moves == game.par for game in won)
            print(f"{bot.__name__:8} won {len(won):3} of {len(games)}, {at_par:3} in par")
            hall.add(bot.__name__, sum(game.total for game in games))
    print(f"\n{hall}")


if __name__ == "__main__":
    main()
