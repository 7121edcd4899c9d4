"""Times contestants side by side."""

import math
import time
from collections.abc import Callable, Mapping
from typing import NamedTuple


class Row(NamedTuple):
    """One comparison."""

    work: str
    peer: str
    ours: float
    theirs: float
    unit: str


def race(contestants: Mapping[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """The best time of each in seconds. They take turns, and must all give the same answer."""
    best = dict.fromkeys(contestants, math.inf)
    answers = []
    for _ in range(rounds):
        for name, contestant in contestants.items():
            began = time.perf_counter()
            answers.append(contestant())
            best[name] = min(best[name], time.perf_counter() - began)
    if any(answer != answers[0] for answer in answers):
        raise SystemExit(f"These disagree: {', '.join(contestants)}")
    return best


def against_fastest(work: str, times: Mapping[str, float], count: int = 1) -> Row:
    """Lexicade's time for one of `count` queries, beside that of its fastest peer."""
    peer = min(times.keys() - {"lexicade"}, key=times.__getitem__)
    return Row(work, peer, times["lexicade"] / count, times[peer] / count, "s")
