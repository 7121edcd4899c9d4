"""Word Morph for Gymnasium. Importing this module registers `lexicade/WordMorph-v0`.

`gymnasium.make("lexicade.gym:lexicade/WordMorph-v0")` imports it and makes the environment.
"""

from __future__ import annotations

import math
from functools import cached_property
from typing import TYPE_CHECKING, Any

from . import Error, Morph, OutOfRangeError, Puzzle, Words, WrongLengthError
from ._actions import Actions

try:
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray

    from ._frame import frame
except ModuleNotFoundError as _missing:
    raise ModuleNotFoundError(
        f"lexicade.gym needs {_missing.name}: pip install 'lexicade[gym]'", name=_missing.name
    ) from _missing

if TYPE_CHECKING:
    from ._lexicade import _Bounds, _Difficulty, _Vocabulary

__all__ = ["WordMorphEnv"]

_Observation = NDArray[np.int64]


class WordMorphEnv(gymnasium.Env[_Observation, int | np.integer[Any]]):
    """An episode is a round of Word Morph, on a puzzle that `words.puzzle` draws.

    An observation is the current word and then the target, as indices into `words.alphabet`.
    The action `place * len(alphabet) + letter` writes one letter.

    With `resize`, each word is padded to 10 places with the index `len(alphabet)`. As many actions
    again then add a letter before a place, and 10 more drop the letter at one. With `rearrange`,
    the last 32 actions play the first, second and later anagrams, in alphabetical order.

    A move costs 1 and the target pays 20, so the return of a clean win is the round's score.
    An illegal move costs `illegal_cost` and leaves the word as it is. Making `illegal_limit` of
    them forfeits the round, and costs the moves that were left too, so that it is no cheap way out.
    A win or a forfeit terminates the episode, and the game's last move truncates it.
    """

    metadata = {"render_modes": ["ansi", "human", "rgb_array"], "render_fps": 4}

    def __init__(
        self,
        length: int = 4,
        *,
        par: _Bounds | None = None,
        difficulty: _Difficulty | None = None,
        vocabulary: _Vocabulary | None = None,
        split: str | None = None,
        resize: bool = False,
        rearrange: bool = False,
        words: Words | None = None,
        illegal_cost: float = 2.0,
        illegal_limit: int = 10,
        render_mode: str | None = None,
    ) -> None:
        if not (0 <= illegal_cost < math.inf and illegal_limit >= 1):
            raise OutOfRangeError("illegal_cost is a number from 0, and illegal_limit from 1")
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise OutOfRangeError(f"{render_mode!r} is not one of {self.metadata['render_modes']}")
        self.render_mode = render_mode
        self._illegal_cost, self._illegal_limit, self._illegal_moves = (
            illegal_cost,
            illegal_limit,
            0,
        )
        self._game = Morph(words=words, resize=resize, rearrange=rearrange)
        self._length, self._alphabet = length, self._game.words.alphabet
        self._request: dict[str, Any] = {
            "par": par,
            "difficulty": difficulty,
            "vocabulary": vocabulary,
            "split": split,
            "resize": resize,
            "rearrange": rearrange,
        }
        # A trial, so that a request with no puzzle raises here and not in some worker's reset.
        self._draw(seed=0)
        letters = len(self._alphabet) + resize
        self.observation_space = gymnasium.spaces.MultiDiscrete(
            [letters] * 2 * self._actions.places
        )
        self.action_space = gymnasium.spaces.Discrete(self._actions.count)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, dict[str, Any]]:
        """Begins a round on a new puzzle, or on the `Puzzle` given as `options["puzzle"]`."""
        super().reset(seed=seed)
        puzzle = (options or {}).get("puzzle")
        if puzzle is None:
            puzzle = self._draw(int(self.np_random.integers(2**64, dtype=np.uint64)))
        # A new game, since one that has had a day's puzzle before would not score it.
        resize, rearrange = self._game.rules.resize, self._game.rules.rearrange
        game = Morph.from_puzzle(puzzle, words=self._game.words, resize=resize, rearrange=rearrange)
        if game.resize > resize or game.rearrange > rearrange:
            raise OutOfRangeError("The puzzle has a kind of move that this environment lacks")
        if len(game.ladder[0]) != self._length and not resize:
            raise WrongLengthError(f"This environment's words have {self._length} letters")
        self._game, self._illegal_moves = game, 0
        return self._observe()

    def step(
        self, action: int | np.integer[Any]
    ) -> tuple[_Observation, float, bool, bool, dict[str, Any]]:
        """Plays the word that the action spells. If that is illegal, `info["cause"]` says why."""
        if self._game.over:
            raise gymnasium.error.ResetNeeded("No round is under way: call reset()")
        word = self._word_of(action)
        try:
            reward, fault = self._play(word), {}
        except Error as refusal:
            reward, fault = self._penalize(), {"cause": refusal.cause}
        observation, info = self._observe()
        is_out_of_moves = self._game.status == "lost"
        is_decided = self._game.over and not is_out_of_moves
        return observation, float(reward), is_decided, is_out_of_moves, info | fault

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that maskable learners look for."""
        mask = np.zeros(self._actions.count, dtype=np.bool_)
        mask[list(self._actions.legal(self._game))] = True
        return mask

    def render(self) -> Any:
        """The game's screen: text in the mode "ansi", printed in "human", and pixels in "rgb_array"."""
        if self.render_mode == "rgb_array":
            return np.array(frame(self._game, self._actions.places))
        if self.render_mode == "human":
            print(self._game)
        return self._game.draw() if self.render_mode == "ansi" else None

    @cached_property
    def _actions(self) -> Actions:
        rules = self._game.rules
        return Actions(self._alphabet, self._length, resize=rules.resize, rearrange=rules.rearrange)

    def _draw(self, seed: int) -> Puzzle:
        return self._game.words.puzzle(self._length, seed=seed, **self._request)

    def _word_of(self, action: int | np.integer[Any]) -> str:
        if not self.action_space.contains(action):
            raise OutOfRangeError(f"The action {action!r} is not in {self.action_space}")
        return self._actions.word_of(int(action), self._game)

    def _play(self, word: str) -> float:
        has_won = self._game.play(word) == "won"
        return (self._game.rules.base_score if has_won else 0) - 1

    def _penalize(self) -> float:
        self._illegal_moves += 1
        if self._illegal_moves < self._illegal_limit:
            return -self._illegal_cost
        self._game.give_up()
        return -self._illegal_cost - (Morph.MAX_MOVES - self._game.moves)

    def _indices(self, word: str | None) -> list[int]:
        letters = [self._alphabet.index(letter) for letter in word or ""]
        return letters + [len(self._alphabet)] * (self._actions.places - len(letters))

    def _observe(self) -> tuple[_Observation, dict[str, Any]]:
        game = self._game
        if self.render_mode == "human":
            self.render()
        letters = self._indices(game.current) + self._indices(game.target)
        return np.array(letters, dtype=np.int64), {
            # `Discrete.sample` takes only this type of mask.
            "action_mask": self.action_masks().astype(np.int8),
            "current": game.current,
            "target": game.target,
            "par": game.par,
            "moves": game.moves,
            "illegal_moves": self._illegal_moves,
            "status": game.status,
        }


gymnasium.register("lexicade/WordMorph-v0", entry_point="lexicade.gym:WordMorphEnv")
