"""The rows that are measured inside one Python process."""

import random
from collections.abc import Callable, Container
from functools import partial

import igraph
from peers import PEERS, edges
from timing import Row, against_fastest, race

import lexicade

PAIRS = 300
QUERIES = 200_000


def playable(words: lexicade.Words, length: int) -> list[str]:
    return [word for word in words if len(word) == length and words.tier(word) != "avoided"]


def ladders(words: lexicade.Words, length: int) -> Row:
    listed, chance = playable(words, length), random.Random(1)
    drawn = (chance.sample(listed, 2) for _ in range(10 * PAIRS))
    pairs = [pair for pair in drawn if words.ladder(*pair)][:PAIRS]

    def lengths(ladder: Callable[[str, str], list[str] | None]) -> list[int]:
        return [len(ladder(start, target) or ()) for start, target in pairs]

    solvers = {"lexicade": words.ladder} | {name: make(listed) for name, make in PEERS.items()}
    times = race({name: partial(lengths, solver) for name, solver in solvers.items()}, rounds=7)
    return against_fastest(f"shortest ladder from Python, {length} letters", times, len(pairs))


def membership(words: lexicade.Words) -> Row:
    listed = list(words)
    # Fresh strings, as a player's are. Their hashes are cached after the first round, which helps the set.
    queries = " ".join(random.Random(1).choices(listed, k=QUERIES)).split()

    def answers(container: Container[str]) -> list[bool]:
        return [query in container for query in queries]

    contestants: dict[str, Container[str]] = {"lexicade": words, "`frozenset`": frozenset(listed)}
    times = race({name: partial(answers, held) for name, held in contestants.items()}, rounds=15)
    return against_fastest("`word in words` from Python", times, QUERIES)


def diameter(words: lexicade.Words) -> Row:
    listed = playable(words, 5)
    graph = igraph.Graph(len(listed), edges(listed))
    times = race({"lexicade": lambda: words.stats(5).diameter, "igraph": graph.diameter}, rounds=3)
    return against_fastest("diameter of the five-letter graph", times)
