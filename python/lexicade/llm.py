"""Word Morph for language models: a prompt for a puzzle, and a score for a free-text answer."""

from dataclasses import dataclass

from . import Morph, Puzzle, Verdict, Words, upper
from ._answers import ladder_in

__all__ = ["Score", "prompt", "score"]

_LONGEST_ANSWER = 1_000_000


@dataclass(frozen=True)
class Score(Verdict):
    """The verdict on the ladder in an answer. It is true if the ladder is legal."""

    over_par: int | None = None
    """The moves beyond the fewest possible, if the ladder is legal."""
    ladder: tuple[str, ...] = ()
    """The words that were judged, which `step` indexes. With none, the cause is "empty"."""


def prompt(puzzle: Puzzle) -> str:
    """The rules, the task and the form of an answer. It doesn't tell the par."""
    start, target = upper(puzzle.start), upper(puzzle.target)
    moves = ["replaces exactly one letter and leaves the others in place"]
    moves += ["adds one letter anywhere", "drops one letter"] if puzzle.resize else []
    moves += ["rearranges the same letters"] if puzzle.rearrange else []
    return (
        f"Turn {start} into {target} in as few moves as you can.\n"
        f"A move {', or '.join(moves)}.\n"
        "Every move must make a dictionary word, and not a name or an abbreviation.\n"
        "End your reply with one ladder, both ends included, in this form:\n"
        f"<answer>{start} -> ... -> {target}</answer>"
    )


def score(puzzle: Puzzle, answer: str, *, words: Words | None = None) -> Score:
    """Finds the final ladder in an answer, and has `words.check` judge it. No text makes it raise.

    One ladder is chosen, by its place and layout and never by whether it is legal, so further
    attempts are no further chances. An answer of over a million characters is "too_long", and is
    not read. A puzzle that can't be played on `words` raises.
    """
    if not isinstance(answer, str):
        raise TypeError(f"expected the answer as a str, not {type(answer).__name__}")
    # Anyone can make a puzzle up, and a game finds the true par.
    game = Morph.from_puzzle(puzzle, words=words)
    if len(answer) > _LONGEST_ANSWER:
        return Score(False, cause="too_long", message="The answer has over a million characters")
    ladder = ladder_in(answer, game)
    if not ladder:
        return Score(False, cause="empty", message="The answer has no ladder in it")
    verdict = game.words.check(
        ladder, game.start, game.target, resize=game.resize, rearrange=game.rearrange
    )
    over_par = None if verdict.moves is None else verdict.moves - (game.par or 0)
    return Score(**vars(verdict), over_par=over_par, ladder=tuple(ladder))
