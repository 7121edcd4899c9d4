"""A round as pixels, for the Gymnasium environment. Every frame of one width has the same size."""

from PIL import Image, ImageDraw, ImageFont

from ._lexicade import Morph
from ._picture import GREEN, GREY, INK, PAPER

_TILE, _STRIDE, _LATEST = 44, 48, 7


def frame(game: Morph, places: int) -> Image.Image:
    """The latest words of the ladder, and at the foot its target."""
    gap = _STRIDE - _TILE
    image = Image.new("RGB", (places * _STRIDE + gap, (_LATEST + 1) * _STRIDE + gap), PAPER)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(26)

    def tile(row: int, column: int, letter: str, fill: str, is_outlined: bool) -> None:
        x, y = gap + column * _STRIDE, gap + row * _STRIDE
        outline = INK if is_outlined else None
        pen.rounded_rectangle((x, y, x + _TILE - 1, y + _TILE - 1), 6, fill, outline, width=2)
        middle = (x + _TILE // 2, y + _TILE // 2)
        pen.text(middle, letter, PAPER if fill == GREEN else INK, font, anchor="mm")

    for shown, row in enumerate(range(len(game.ladder))[-_LATEST:]):
        for column, it in enumerate(game.tiles(row)):
            tile(shown, column, it.letter, GREEN if it.is_right else GREY, it.is_changed)
    for column, letter in enumerate(game.words.upper(game.target) if game.target else ""):
        tile(_LATEST, column, letter, PAPER, is_outlined=True)
    return image
