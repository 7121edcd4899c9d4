"""The list that a ladder comes in."""


class Ladder(list[str]):
    """The words of a ladder, both ends included: a list that a notebook shows as a picture."""

    __module__ = "lexicade"
    __slots__ = ()

    def _repr_svg_(self) -> str | None:
        from ._picture import of_ladder

        return of_ladder(self)
