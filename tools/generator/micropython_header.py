"""The header's constants, enums, structs and calls, as MicroPython's package names them."""

from .header import Declaration, Header
from .layout import Layouts
from .text import generated_file, short

KINDS = {"lexicade_bool": "bool", "lexicade_word": "word", "lexicade_date": "date", "int32_t": "i"}
# The packager knows these.
SUPPLIED = ["PARENTS: bytes", "FIRST_QUARTER: int", "QUARTERS: int"]


def enum_names(header: Header, enum: str) -> str:
    """In the order of their numbers, with an empty name for what Python calls None."""
    names = sorted(header.enums[enum], key=header.enums[enum].__getitem__)
    return ",".join("" if name in ("none", "any") else name for name in names)


def kind(header: Header, member: Declaration) -> str:
    if member.type in header.enums:
        return enum_names(header, member.type)
    return str(member.count) if member.count else KINDS.get(member.type, "I")


def field(header: Header, struct: str, member: Declaration, name: str, suffix: str = "") -> str:
    """As micropython/lexicade/_fields.py reads it."""
    return f" {name}:{Layouts(header).offset(struct, member.name)}:{kind(header, member)}{suffix}"


def module(header: Header) -> str:
    layouts = Layouts(header)
    lines = ['"""The packager puts each value in place of its name, and numbers the calls."""', ""]
    lines += ["# fmt: off", *(f"{short(name)} = {n}" for name, n in header.constants.items())]
    version = [header.constants[f"LEXICADE_VERSION_{it}"] for it in ["MAJOR", "MINOR", "PATCH"]]
    lines += [f'VERSION = "{".".join(map(str, version))}"']
    lines += [f'{short(it).upper()}_NAMES = "{enum_names(header, it)}"' for it in header.enums]
    for struct, members in header.plain_structs().items():
        fields = [field(header, struct, it, it.name) for it in members if not it.is_reserved]
        lines += [f"{short(struct).upper()}_BYTES = {layouts.size(struct)}"]
        lines += [f'{short(struct).upper()}_FIELDS = "{"".join(fields)} "']
    lines += [f"{short(function.name)}: int" for function in header.functions]
    return generated_file("#", [*lines, *SUPPLIED])
