"""Word Morph by house rules.

A round is worth 30, and a hint costs 5 and keeps to familiar words, which are settings. No word may
come twice, and no place may change twice running, which are a few lines in front of `Morph.play`.
"""

import argparse

import lexicade


class HouseRuleError(lexicade.Error):
    """A move that the game allows, and this house does not."""


def changed_place(before: str, after: str) -> int:
    return next(place for place, letter in enumerate(after) if letter != before[place])


def play(game: lexicade.Morph, word: str) -> None:
    # The move is tried on a copy first, so that a refusal of either kind costs nothing.
    trial = game.copy()
    trial.play(word)
    *earlier, before, after = trial.ladder
    if after in earlier:
        raise HouseRuleError(f"You have been to {after} already")
    if earlier and changed_place(earlier[-1], before) == changed_place(before, after):
        raise HouseRuleError("Change a different letter this time")
    game.play(word)


def take_turn(game: lexicade.Morph, line: str) -> None:
    match line.strip():
        case "?":
            print(f"Try {game.hint()}")
        case "clue?":
            print(f"Clue: {game.clue()}")
        case "-":
            game.undo()
        case word:
            play(game, word)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("start", nargs="?", default="cold")
    parser.add_argument("target", nargs="?", default="warm")
    options = parser.parse_args()
    try:
        game = lexicade.Morph(
            options.start, options.target, base_score=30, hint_cost=5, hints="familiar"
        )
    except lexicade.Error as refusal:
        parser.error(str(refusal))

    while not game.over:
        try:
            take_turn(game, input(f"\n{game}\nYour word (? for a hint, clue?, - to undo): "))
        except lexicade.Error as refusal:
            print(f"--- {refusal}")
        except EOFError:
            print("\nOne way:", *(game.give_up() or []))
    print(f"\n{game.share()}")


if __name__ == "__main__":
    main()
