"""The rows that are measured inside one Python process."""

import random
from collections.abc import Callable, Container, Iterator
from functools import partial
from itertools import islice
from statistics import fmean

import igraph
from peers import PEERS, WEIGHTED_PEERS, edges, other_edges
from timing import Row, against_fastest, race

import lexicade

PAIRS = 300
QUERIES = 200_000
# A rare word weighs more than any number of moves.
RARE_WEIGHT = 1000

Search = Callable[[str, str], list[str] | None]


def playable(words: lexicade.Words, length: int) -> list[str]:
    return [word for word in words if len(word) == length and words.tier(word) != "avoided"]


def is_delicate(words: lexicade.Words, word: str) -> bool:
    notes = words.notes(word)
    return notes is not None and notes.is_delicate


def joined_pairs(listed: list[str], ladder: Search) -> list[list[str]]:
    chance = random.Random(1)
    drawn = (chance.sample(listed, 2) for _ in range(10 * PAIRS))
    return list(islice((pair for pair in drawn if ladder(*pair)), PAIRS))


def lengths(ladder: Search, pairs: list[list[str]]) -> list[int]:
    return [len(ladder(start, target) or ()) for start, target in pairs]


def shortest(what: str, ours: Search, listed: list[str], ends: list[str]) -> Row:
    pairs = joined_pairs(ends, ours)
    solvers = {"lexicade": ours} | {name: make(listed) for name, make in PEERS.items()}
    times = race({name: partial(lengths, it, pairs) for name, it in solvers.items()}, rounds=7)
    return against_fastest(f"{what} from Python, {len(listed[0])} letters", times, len(pairs))


def ladders(words: lexicade.Words, length: int) -> Row:
    listed = playable(words, length)
    return shortest("shortest ladder", words.ladder, listed, listed)


def best_ladders(words: lexicade.Words, length: int) -> Row:
    """The peers find any shortest ladder, which is less work."""
    listed = playable(words, length)
    everyday = [word for word in listed if words.tier(word) == "everyday"]
    return shortest("best ladder", words.best_ladder, listed, everyday)


def all_moves(words: lexicade.Words) -> Row:
    """Of the peers only networkx searches from both ends, which the graph of all words needs."""
    listed = [word for word in words if words.is_playable(word)]
    ours: Search = partial(words.ladder, resize=True, rearrange=True)
    pairs = joined_pairs(listed, ours)
    solvers = {"lexicade": ours, "networkx": PEERS["networkx"](listed, other_edges(listed))}
    times = race({name: partial(lengths, it, pairs) for name, it in solvers.items()}, rounds=5)
    return against_fastest("shortest ladder from Python, all moves", times, len(pairs))


def familiar_ladders(words: lexicade.Words, length: int) -> Iterator[Row]:
    """All must cross the same number of rare words. Each pair is timed apart, to find the worst."""
    listed = [word for word in playable(words, length) if not is_delicate(words, word)]
    rare = {word for word in listed if words.tier(word) == "rare"}
    tolls = [RARE_WEIGHT * (word in rare) for word in listed]
    moves = [(a, b, 1.0 + tolls[a] + tolls[b]) for a, b in edges(listed)]
    solvers: dict[str, Search] = {"lexicade": words.familiar_ladder}
    solvers |= {name: make(listed, moves) for name, make in WEIGHTED_PEERS.items()}

    def rare_words(ladder: Search, pair: list[str]) -> int:
        return len(rare.intersection(ladder(*pair) or ()))

    races = [
        race({name: partial(rare_words, it, pair) for name, it in solvers.items()}, rounds=3)
        for pair in joined_pairs([it for it in listed if it not in rare], words.familiar_ladder)
    ]
    means = {name: fmean(times[name] for times in races) for name in solvers}
    work = f"familiar ladder from Python, {length} letters"
    yield (mean := against_fastest(f"{work}, mean", means))
    if mean.peer != "networkx":
        yield mean._replace(peer="networkx", theirs=means["networkx"])
    worst = max(times["lexicade"] for times in races)
    yield mean._replace(work=f"{work}, worst", peer=f"{mean.peer}, its mean", ours=worst)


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
