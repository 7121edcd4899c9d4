"""A ladder as SVG, for notebooks: a row of tiles for each word."""

from collections.abc import Iterator, Sequence
from html import escape

from ._errors import Error
from ._lexicade import Morph, move_between, upper

_TILE, _STRIDE, _MARGIN, _GUTTER, _CAPTION = 34, 38, 10, 26, 22
INK, FAINT, PAPER, GREY, GREEN = "#1f2328", "#656d76", "#ffffff", "#e7eaee", "#1a7f37"
_MARKS = {"add": "+", "drop": "-", "rearrange": "~"}


def of_ladder(ladder: Sequence[str]) -> str | None:
    """The picture, or None if the list has been emptied or given something that is no word."""
    try:
        words = [upper(word) for word in ladder]
    except (Error, TypeError):
        return None
    return _svg(words, [], words[-1], caption="") if words else None


def of_game(game: Morph) -> str | None:
    """The picture of the latest round, or None if there has been none."""
    if game.target is None:
        return None
    par = "" if game.par is None else f" · par {game.par}"
    caption = f"moves {game.moves}{par} · score {game.score}"
    capitals = game.words.upper
    above, below = ([capitals(word) for word in it] for it in (game.ladder, game.lower_ladder))
    return _svg(above, below, capitals(game.target), caption)


def _svg(words: list[str], lower: list[str], target: str, caption: str) -> str:
    parts: list[str] = []
    for row, word in enumerate(words):
        parts.extend(_played(row, row, word, words[max(row - 1, 0)], target))
    rows = len(words) + bool(lower)
    for count, word, before in zip(
        range(len(lower), 0, -1), lower, [*lower[1:], target], strict=False
    ):
        parts.extend(_played(rows, count, word, before, target))
        rows += 1
    if words[-1] != target:
        parts.extend(_awaited(rows, target))
        rows += 1
    longest = max(map(len, [*words, *lower, target]))
    width = max(_left(longest), _MARGIN + 7 * len(caption)) + _MARGIN
    height = _top(rows) + (_CAPTION if caption else _MARGIN // 2)
    parts.append(_text(_MARGIN, _top(rows) + 12, caption, 12, FAINT, "start"))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="sans-serif">'
        f"<title>{_escaped(f'{words[0]} to {target}: ' + ', '.join(words))}</title>"
        f'<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>{"".join(parts)}</svg>'
    )


def _played(row: int, count: int, word: str, before: str, target: str) -> Iterator[str]:
    """Letters that match the target are green, and those that the move put there are outlined."""
    move = move_between(before, word)
    mark = _MARKS.get(move.action, "") if move else ""
    yield _text(_GUTTER, _top(row) + 21, f"{mark}{count or ''}", 11, FAINT, "end")
    for column, letter in enumerate(word):
        fill, ink = (GREEN, PAPER) if letter == target[column : column + 1] else (GREY, INK)
        is_added = move is not None and (move.action, move.place) == ("add", column)
        is_new = letter != before[column] if len(word) == len(before) else is_added
        outline = f' stroke="{INK}" stroke-width="2.5"' if is_new else ""
        yield _tile(row, column, letter, ink, f'fill="{fill}"{outline}')


def _awaited(row: int, target: str) -> Iterator[str]:
    look = f'fill="none" stroke="{FAINT}" stroke-dasharray="3 3"'
    return (_tile(row, column, letter, FAINT, look) for column, letter in enumerate(target))


def _tile(row: int, column: int, letter: str, ink: str, look: str) -> str:
    x, y = _left(column), _top(row)
    square = f'<rect x="{x}" y="{y}" width="{_TILE}" height="{_TILE}" rx="5" {look}/>'
    return square + _text(x + _TILE // 2, y + 24, letter, 19, ink, "middle")


def _text(x: int, y: int, text: str, size: int, ink: str, anchor: str) -> str:
    look = f'font-size="{size}" fill="{ink}" text-anchor="{anchor}"'
    return f'<text x="{x}" y="{y}" {look}>{_escaped(text)}</text>' if text else ""


def _escaped(text: str) -> str:
    # A word may hold these two non-characters, and XML may not.
    return escape(text).replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")


def _left(column: int) -> int:
    return _GUTTER + _MARGIN // 2 + column * _STRIDE


def _top(row: int) -> int:
    return _MARGIN + row * _STRIDE
