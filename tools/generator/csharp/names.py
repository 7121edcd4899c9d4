"""What the header's things are called in C#, and how a file is laid out."""

from ..text import generated_file, indented, pascal, short

# The class that has the calls of each prefix, and that holds the struct of that name.
CLASSES = {
    "words": "Words",
    "solver": "Words",
    "morph": "WordMorph",
    "hidden": "HiddenWord",
    "computer": "Computer",
    "riddle": "Riddle",
    "record": "PlayerRecord",
    "daily": "Daily",
    "hall": "HallOfFame",
    "console": "GameConsole",
}
# Two of C's names would clash with System's and Unity's.
RENAMED = {"action": "MoveAction", "event": "ConsoleEvent", "day": "DayResult"}
# No user meets these, so they stay inside Native.
INNER_ENUMS = {"lexicade_scratch", "lexicade_screen", "lexicade_skip_reason"}


def type_name(name: str) -> str:
    return RENAMED.get(short(name), pascal(name))


def class_of(name: str) -> str | None:
    return CLASSES.get(short(name).split("_")[0])


def member_name(function: str) -> str:
    return pascal(short(function).partition("_")[2].removeprefix("get_"))


def braced(opening: str, body: list[str]) -> list[str]:
    return [opening, "{", *indented("\n".join(body).rstrip().split("\n"), 4), "}", ""]


def source_file(namespaces: list[str], body: list[str]) -> str:
    usings = [f"using {it};" for it in namespaces]
    return generated_file("//", [*usings, "", *braced("namespace Lexicade", body)])


def nullable_file(body: list[str]) -> str:
    usings = ["System", "System.Collections.Generic", "static Lexicade.Native"]
    return source_file(usings, body).replace("\n", "\n#nullable enable\n", 1)
