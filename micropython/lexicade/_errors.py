"""Refusals. Their messages stay in a file, and a class is made when it is first met."""

from typing import Any

from ._native import FOLDER

_classes: dict[str, Any] = {}


class Error(ValueError):
    cause = "error"


def row(column: int, wanted: str) -> list[str]:
    """A status's number, cause, class and message, or nothing."""
    with open(FOLDER + "causes.txt") as lines:
        for line in lines:
            columns = line.rstrip().split(" ", 3)
            if columns[column] == wanted:
                return columns
    return []


def class_named(name: str) -> Any:
    if name != "Error" and name not in _classes:
        columns = row(2, name)
        if not columns:
            raise AttributeError(f"lexicade on MicroPython has no {name}")
        _classes[name] = type(name, (Error,), {"cause": columns[1]})
    return _classes.get(name, Error)


def refusal(status: int, message: str | None) -> Exception:
    columns = row(0, str(status))
    return class_named(columns[2])(message or columns[3])
