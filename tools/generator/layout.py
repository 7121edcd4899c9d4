"""The header's types as ctypes, which works out their sizes and offsets."""

import ctypes
from typing import Any

from .header import Declaration, Header

INTEGERS = [f"{sign}int{bits}" for sign in ["", "u"] for bits in [8, 16, 32, 64]]


class Layouts:
    def __init__(self, header: Header) -> None:
        self.types: dict[str, Any] = {f"{it}_t": getattr(ctypes, f"c_{it}") for it in INTEGERS}
        self.types |= {"char": ctypes.c_char, "void": ctypes.c_char, "size_t": ctypes.c_size_t}
        self.types |= {name: self.types[kind] for name, kind in header.aliases.items()}
        for name, members in header.structs.items():
            fields = [(member.name, self._member_type(member)) for member in members]
            self.types[name] = type(name, (ctypes.Structure,), {"_fields_": fields})

    def ctype(self, name: str) -> Any:
        return ctypes.c_void_p if name.endswith("*") else self.types[name]

    def size(self, name: str) -> int:
        return ctypes.sizeof(self.ctype(name))

    def offset(self, struct: str, member: str) -> int:
        return int(getattr(self.types[struct], member).offset)

    def _member_type(self, member: Declaration) -> Any:
        single = self.ctype(member.type)
        return single * member.count if member.count else single
