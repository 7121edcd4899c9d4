"""The moves of Word Morph as numbers, for the Gymnasium environment."""

from collections.abc import Iterator

from ._lexicade import Morph, move_between

LONGEST = 10
ANAGRAMS = 32


class Actions:
    """Changes come first, then with `resize` additions and drops, and then any anagrams."""

    def __init__(self, alphabet: str, length: int, *, resize: bool, rearrange: bool) -> None:
        self._alphabet = alphabet
        self.places = LONGEST if resize else length
        self._first_addition = self.places * len(alphabet)
        self._first_drop = self._first_addition * (2 if resize else 1)
        self._first_anagram = self._first_drop + (self.places if resize else 0)
        self.count = self._first_anagram + (ANAGRAMS if rearrange else 0)

    def word_of(self, action: int, game: Morph) -> str:
        """An action that can't be done here gives the current word, which is no move."""
        word = game.current or ""
        if action >= self._first_anagram:
            return [*_anagrams(game), *[word] * ANAGRAMS][action - self._first_anagram]
        if action >= self._first_drop:
            place = action - self._first_drop
            return word[:place] + word[place + 1 :]
        is_addition, rest = divmod(action, self._first_addition)
        place, letter = divmod(rest, len(self._alphabet))
        if place >= len(word) + is_addition:
            return word
        return word[:place] + self._alphabet[letter] + word[place + 1 - is_addition :]

    def legal(self, game: Morph) -> Iterator[int]:
        current, letters, anagrams = game.current or "", len(self._alphabet), 0
        for word in game.legal_moves:
            if len(word) < len(current):
                yield from (self._first_drop + place for place in _spare_places(current, word))
            elif len(word) > len(current):
                for place in _spare_places(word, current):
                    yield self._first_addition + place * letters + self._alphabet.index(word[place])
            elif len(places := [at for at, old in enumerate(current) if old != word[at]]) == 1:
                yield places[0] * letters + self._alphabet.index(word[places[0]])
            elif (anagrams := anagrams + 1) <= ANAGRAMS:
                yield self._first_anagram + anagrams - 1


def _spare_places(longer: str, shorter: str) -> Iterator[int]:
    return (at for at in range(len(longer)) if longer[:at] + longer[at + 1 :] == shorter)


def _anagrams(game: Morph) -> Iterator[str]:
    for word in game.legal_moves:
        if (move := move_between(game.current or "", word)) and move.action == "rearrange":
            yield word
