"""Word ladders with three graph libraries, each imported only when it is used."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    Ladder = Callable[[str, str], list[str]]
    Moves = list[tuple[int, int, float]]


def edges(words: list[str]) -> list[tuple[int, int]]:
    families: dict[str, list[int]] = {}
    found: list[tuple[int, int]] = []
    for number, word in enumerate(words):
        for place in range(len(word)):
            family = families.setdefault(f"{word[:place]}_{word[place + 1 :]}", [])
            found += [(other, number) for other in family]
            family.append(number)
    return found


def other_edges(words: list[str]) -> list[tuple[int, int]]:
    """Those of the moves that add, drop and rearrange."""
    numbers = {word: number for number, word in enumerate(words)}
    anagrams: dict[str, list[int]] = {}
    found: list[tuple[int, int]] = []
    for number, word in enumerate(words):
        drops = {word[:place] + word[place + 1 :] for place in range(len(word))}
        family = anagrams.setdefault("".join(sorted(word)), [])
        found += [
            (other, number) for other in [*family, *map(numbers.get, drops)] if other is not None
        ]
        family.append(number)
    return found


def with_igraph(words: list[str], others: Sequence[tuple[int, int]] = ()) -> Ladder:
    import igraph

    graph = igraph.Graph(len(words), [*edges(words), *others])
    numbers = {word: number for number, word in enumerate(words)}
    return lambda a, b: [words[at] for at in graph.get_shortest_path(numbers[a], numbers[b])]


def with_networkx(words: list[str], others: Sequence[tuple[int, int]] = ()) -> Ladder:
    import networkx

    graph = networkx.Graph()
    graph.add_edges_from((words[a], words[b]) for a, b in [*edges(words), *others])
    return lambda a, b: networkx.bidirectional_shortest_path(graph, a, b)


def with_rustworkx(words: list[str], others: Sequence[tuple[int, int]] = ()) -> Ladder:
    import rustworkx

    graph = rustworkx.PyGraph()
    graph.add_nodes_from(words)
    graph.add_edges_from_no_data([*edges(words), *others])
    numbers = {word: number for number, word in enumerate(words)}

    def ladder(a: str, b: str) -> list[str]:
        paths = rustworkx.graph_dijkstra_shortest_paths(graph, numbers[a], numbers[b])
        return [words[at] for at in paths[numbers[b]]]

    return ladder


def weighted_with_igraph(words: list[str], moves: Moves) -> Ladder:
    import igraph

    graph = igraph.Graph(len(words), [move[:2] for move in moves])
    graph.es["weight"] = [move[2] for move in moves]
    numbers = {word: number for number, word in enumerate(words)}
    return lambda a, b: [
        words[at] for at in graph.get_shortest_path(numbers[a], numbers[b], "weight")
    ]


def weighted_with_networkx(words: list[str], moves: Moves) -> Ladder:
    import networkx

    graph = networkx.Graph()
    graph.add_weighted_edges_from((words[a], words[b], weight) for a, b, weight in moves)
    return lambda a, b: networkx.bidirectional_dijkstra(graph, a, b)[1]


def weighted_with_rustworkx(words: list[str], moves: Moves) -> Ladder:
    import rustworkx

    graph = rustworkx.PyGraph()
    graph.add_nodes_from(words)
    graph.add_edges_from(moves)
    numbers = {word: number for number, word in enumerate(words)}

    def ladder(a: str, b: str) -> list[str]:
        paths = rustworkx.graph_dijkstra_shortest_paths(graph, numbers[a], numbers[b], float)
        return [words[at] for at in paths[numbers[b]]]

    return ladder


WEIGHTED_PEERS = {
    "igraph": weighted_with_igraph,
    "networkx": weighted_with_networkx,
    "rustworkx": weighted_with_rustworkx,
}
PEERS = {"igraph": with_igraph, "networkx": with_networkx, "rustworkx": with_rustworkx}
