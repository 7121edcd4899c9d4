"""The header's numbers, enums and structs, for TypeScript."""

import re

from .header import Declaration, Header
from .layout import Layouts
from .text import Unsupported, camel, generated_file, short

# The names in web/src/abi/layouts.ts. A size_t has 32 bits in WebAssembly.
SCALARS = {
    "int32_t": "I32",
    "uint32_t": "U32",
    "uint64_t": "U64",
    "size_t": "U32",
    "lexicade_bool": "FLAG",
}
LAYOUT_NAMES = [*sorted(set(SCALARS.values())), "array", "oneOf", "struct", "text"]


def constant_name(kind: str) -> str:
    return short(kind).upper()


def imports(names: list[str], module: str, lines: list[str]) -> str:
    """Imports those of the names that the lines use, outside their comments."""
    code = re.sub(r"/\*.*?\*/", "", "\n".join(lines), flags=re.S)
    used = [name for name in names if re.search(rf"\b{name.split()[-1]}(?:[(<\]]|, )", code)]
    return f'import {{ {", ".join(used)} }} from "{module}";'


def constants(header: Header) -> str:
    header, layouts = header.without_optional_parts(), Layouts(header)
    lines = [""]
    lines += [f"export const {short(name)} = {value};" for name, value in header.constants.items()]
    for name, values in header.enums.items():
        members = ", ".join(f"{key}: {value}" for key, value in values.items())
        lines += ["", f"/** {header.docs[name]} */"]
        lines += [f"export const {constant_name(name)} = {{ {members} }} as const;"]
    lines += ["", "/** The size of each opaque struct. */", "export const SIZES = {"]
    for name in filter(header.is_opaque, header.structs):
        lines += [f"  {short(name)}: {layouts.size(name)},"]
    return generated_file("//", [*lines, "} as const;"])


def wide_enums(header: Header) -> list[str]:
    """The enums that `oneOf` can read."""
    return [name for name in header.enums if header.aliases[name] == "uint32_t"]


def layout_of(header: Header, kind: str, structs: str = "") -> str:
    """An expression for the Layout of a C type. `structs` goes before a name in structs.ts."""
    if kind in SCALARS:
        return SCALARS[kind]
    if kind in header.structs or kind in wide_enums(header):
        return structs + constant_name(kind)
    if kind in header.aliases:
        return layout_of(header, header.aliases[kind])
    raise Unsupported(f"add `{kind}` to SCALARS in {__file__}, and to web/src/abi/layouts.ts")


def member_layout(header: Header, member: Declaration) -> str:
    if member.type == "char":
        return f"text({member.count})"
    single = layout_of(header, member.type)
    return f"array({single}, {member.count})" if member.count else single


def struct(header: Header, layouts: Layouts, name: str) -> list[str]:
    members = [member for member in header.structs[name] if not member.is_reserved]
    start = ["", f"/** {header.docs[name]} */"]
    declaration = f"export const {constant_name(name)} ="
    # A struct that only wraps a text is that text.
    if [member.type for member in header.structs[name]] == ["char"]:
        return [*start, f"{declaration} {member_layout(header, members[0])};"]
    fields = [
        f"  {camel(it.name)}: [{layouts.offset(name, it.name)}, {member_layout(header, it)}],"
        for it in members
    ]
    return [*start, f"{declaration} struct({layouts.size(name)}, {{", *fields, "});"]


def structs(header: Header) -> str:
    header, layouts = header.without_optional_parts(), Layouts(header)
    enums = map(constant_name, wide_enums(header))
    lines = ["", *(f"export const {name} = oneOf(Constants.{name});" for name in enums)]
    lines += [line for name in header.plain_structs() for line in struct(header, layouts, name)]
    start = ["", imports(LAYOUT_NAMES, "../abi/layouts.js", lines)]
    return generated_file("//", [*start, 'import * as Constants from "./constants.js";', *lines])
