"""The public enums, and a record for each struct that has none written by hand."""

import re

from ..header import Declaration, Header
from ..text import pascal, short
from .docs import public_summary, summary
from .names import INNER_ENUMS, braced, nullable_file, type_name
from .values import member_value

# A class shows the members of its state as its own, and the others are only passed in.
NO_RECORD = re.compile(r"word|puzzle_spec|\w+_state")


def enum(header: Header, name: str) -> list[str]:
    prefix = header.enum_prefix(name)
    values = [
        line
        for key, value in header.enums[name].items()
        for line in [
            *public_summary(header, header.docs[f"{prefix}{key.upper()}"]),
            f"{pascal(key)} = {value},",
        ]
    ]
    base = " : byte" if header.aliases[name] == "uint8_t" else ""
    doc = public_summary(header, header.docs[name])
    return doc + braced(f"public enum {type_name(name)}{base}", values)


def passed(header: Header, member: Declaration) -> str:
    name = pascal(member.name)
    if member.type == "lexicade_bool":
        return f"Flag({name})"
    return name if member.type in header.enums else f"Whole({name}, nameof({name}))"


def settings(header: Header, name: str, members: list[Declaration]) -> list[str]:
    """What rules have besides: the core's defaults, and the way back to C."""
    fields = [f"    {pascal(it.name)} = {passed(header, it)}," for it in members]
    return [
        *summary("The default rules."),
        f"public {type_name(name)}() : this(Defaults()) {{ }}",
        "",
        *[f"internal {name} Raw => new {name}", "{", *fields, "};", ""],
        *braced(f"static {name} Defaults()", [f"Check({name}_init(out var raw));", "return raw;"]),
    ]


def record(header: Header, name: str) -> list[str]:
    members = [it for it in header.structs[name] if not it.is_reserved]
    is_rules = name.endswith("_rules")
    accessors = "{ get; set; }" if is_rules else "{ get; }"
    assignments, properties = [], []
    for member in members:
        value = member_value(header, name, member, f"raw.{pascal(member.name)}")
        assignments.append(f"{pascal(member.name)} = {value.code};")
        properties += public_summary(header, header.member_doc(name, member.name))
        properties += [f"public {value.type} {pascal(member.name)} {accessors}", ""]
    body = braced(f"internal {type_name(name)}({name} raw)", assignments) + properties
    body += settings(header, name, members) if is_rules else []
    doc = public_summary(header, header.docs[name])
    return doc + braced(f"public sealed record {type_name(name)}", body)


def types(header: Header, by_hand: str) -> str:
    structs = [
        name
        for name in header.without_optional_parts().plain_structs()
        if not NO_RECORD.fullmatch(short(name)) and f"record {type_name(name)}\n" not in by_hand
    ]
    enums = [line for it in header.enums if it not in INNER_ENUMS for line in enum(header, it)]
    return nullable_file(enums + [line for it in structs for line in record(header, it)])
