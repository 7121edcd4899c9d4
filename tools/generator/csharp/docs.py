"""The header's comments as XML docs."""

import re
from html import escape

from ..header import Header
from ..text import pascal, wrapped
from .names import class_of, member_name, type_name

# What only a caller who owns the memory has to know.
OF_MEMORY = re.compile(
    r" (See|Needs) LEXICADE_\w+\.| [^.]*(never the struct|bytes are enough)\."
    r"|, with room for any \w+: LEXICADE_\w+|, padded with NULs|: a LEXICADE_\w+ number[^.]*"
    r"| Begin with lexicade_\w+\.|, as in a lexicade_\w+"
)
BUILT_IN = re.compile(r"is lexicade_\w+_english\(\), or your own")
IN_CSHARP = {
    "UINT64_MAX": "`ulong.MaxValue`",
    "UTF-8": "text",
    "_MOVES + 1": "_MOVES moves",
    "A LEXICADE_DIFFICULTY_ number": "How hard a puzzle is",
    "A LEXICADE_STYLE_ number: a byte": "What a stretch of a screen is: a byte",
}
NOTHING = re.compile(r'(?<=or )0\b|""|\bempty\b')


def summary(text: str) -> list[str]:
    code = re.sub(r"`([^`]*)`", r"<c>\1</c>", escape(text, quote=False))
    return wrapped("/// ", f"<summary>{code}</summary>")


def public_name(header: Header, name: str) -> str:
    if name.startswith("lexicade_"):
        owner = class_of(name)
        if name in header.structs:
            return f"`{owner or type_name(name)}`"
        return f"`{owner or pascal(name.split('_')[1])}.{member_name(name)}`"
    if name.startswith("LEXICADE_ERROR_"):
        return f'"{name.removeprefix("LEXICADE_ERROR_").lower()}"'
    kind, _, value = name.removeprefix("LEXICADE_").lower().partition("_")
    if value in header.enums.get(f"lexicade_{kind}", {}):
        return f"`{type_name(kind)}.{pascal(value)}`"
    return str(header.constants.get(name, name))


def public_summary(header: Header, doc: str, may_be_null: bool = False) -> list[str]:
    text = BUILT_IN.sub("is the built-in one unless given", OF_MEMORY.sub("", doc))
    for words, replacement in IN_CSHARP.items():
        text = text.replace(words, replacement)
    if may_be_null:
        text = NOTHING.sub("null", text)
    return summary(re.sub(r"(?i:lexicade)_\w+", lambda it: public_name(header, it[0]), text))
