"""How a C value becomes the value that a user gets."""

from dataclasses import dataclass

from ..header import Declaration, Header
from ..text import Unsupported, short
from .names import type_name

# The calls and the members whose empty text, or 0, is null in C#. So is every date in a struct.
NULLABLE = {
    *("words_language", "words_clue", "words_pick", "calendar_title", "computer_guess"),
    *("hidden_spelling", "hidden_phrase", "riddle_phrase", "riddle_clue"),
    *(f"morph_state.{it}" for it in ["par", "number", "start", "target", "current"]),
    *(f"hidden_state.{it}" for it in ["length", "leader", "answer"]),
    *(f"riddle_state.{it}" for it in ["number", "length", "first_letter", "answer"]),
}
# These structs can say that there is no such thing, so their records have an `OrNull`.
OPTIONAL = {"lexicade_day", "lexicade_move", "lexicade_notes"}
SCALARS = {
    "lexicade_word": ("string", "Decode({}.Text)"),
    "lexicade_bool": ("bool", "{} != 0"),
    "lexicade_date": ("DateTime", "DateOf({})"),
    "uint32_t": ("int", "(int){}"),
    "size_t": ("int", "(int){}"),
    "int32_t": ("int", "{}"),
    "uint64_t": ("ulong", "{}"),
}


@dataclass
class Value:
    type: str
    code: str

    def or_null(self) -> "Value":
        return Value(f"{self.type}?", f"OrNull({self.code})")


def value_of(header: Header, kind: str, code: str) -> Value:
    if kind in SCALARS:
        return Value(SCALARS[kind][0], SCALARS[kind][1].format(code))
    if kind in header.enums:
        return Value(type_name(kind), code)
    if kind in OPTIONAL:
        return Value(f"{type_name(kind)}?", f"{type_name(kind)}.OrNull({code})")
    if kind in header.structs:
        return Value(type_name(kind), f"new {type_name(kind)}({code})")
    raise Unsupported(f"add `{kind}` to SCALARS in {__file__}")


def array_of(header: Header, kind: str, code: str) -> Value:
    if kind == "char":
        return Value("string", f"Decode({code})")
    if kind == "void":
        return Value("byte[]", code)
    item = value_of(header, kind, "item")
    return Value(f"{item.type}[]", f"Array.ConvertAll({code}, item => {item.code})")


def member_value(header: Header, struct: str, member: Declaration, code: str) -> Value:
    if member.type == "lexicade_date":
        return Value("DateTime?", f"DateOrNull({code})")
    value = (array_of if member.count else value_of)(header, member.type, code)
    return value.or_null() if f"{short(struct)}.{member.name}" in NULLABLE else value
