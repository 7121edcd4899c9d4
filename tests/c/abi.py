"""Reads include/lexicade.h, and describes it for ctypes."""

import ctypes
import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LIBRARY = ROOT / "target/c/liblexicade.so"
HEADER = (ROOT / "include/lexicade.h").read_text()
CODE = re.sub(r"/\*.*?\*/", "", HEADER, flags=re.S)


@dataclass
class Declaration:
    """A parameter or a member."""

    type: str
    name: str
    count: int = 0

    @classmethod
    def parse(cls, text):
        kind, name, count = re.fullmatch(r"\s*(.*?) ?(\w+)(?:\[(\w+)\])?\s*", text).groups()
        return cls(kind.replace("struct ", ""), name, int(CONSTANTS.get(count, count or 0)))

    @property
    def is_pointer(self):
        return self.type.endswith("*")

    @property
    def is_writable(self):
        return self.type.endswith("**") or self.is_pointer and not self.type.startswith("const")

    @property
    def pointee(self):
        return self.type.removesuffix("*").strip().removeprefix("const ").removesuffix("const")

    @property
    def ctype(self):
        single = ctype(self.type)
        return single * self.count if self.count else single


@dataclass
class Function:
    name: str
    result: str
    parameters: list
    doc: str


def ctype(name):
    return ctypes.c_void_p if name.endswith("*") else TYPES[name]


CONSTANTS = {name: int(value) for name, value in re.findall(r"#define (\w+) (\d+)\n", CODE)}
ALIASES = {name: kind for kind, name in re.findall(r"typedef (\w+) (\w+);", CODE)}
STRUCTS = {
    name: [Declaration.parse(member) for member in body.split(";")[:-1]]
    for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", CODE, re.S)
}

TYPES = {"char": ctypes.c_char, "void": ctypes.c_char, "size_t": ctypes.c_size_t}
for integer in ["uint8", "int32", "uint32", "uint64"]:
    TYPES[f"{integer}_t"] = getattr(ctypes, f"c_{integer}")
TYPES |= {name: TYPES[kind] for name, kind in ALIASES.items()}
for struct, members in STRUCTS.items():
    fields = [(member.name, member.ctype) for member in members]
    TYPES[struct] = type(struct, (ctypes.Structure,), {"_fields_": fields})

FUNCTIONS = [
    Function(
        name,
        result.strip(),
        [Declaration.parse(text) for text in parameters.split(",") if text != "void"],
        " ".join(doc.replace("*", " ").split()),
    )
    for doc, result, name, parameters in re.findall(
        r"^/\*\*\n((?: \*[^/\n]?.*\n)+?) \*/\n([\w *]+?)(lexicade_\w+)\(([^)]*)\);", HEADER, re.M
    )
    if name != "lexicade_panic_hook"
]


def load():
    library = ctypes.CDLL(str(LIBRARY))
    for function in FUNCTIONS:
        export = getattr(library, function.name)
        export.argtypes = [parameter.ctype for parameter in function.parameters]
        is_text = function.result == "const char *"
        export.restype = ctypes.c_char_p if is_text else ctype(function.result)
    return library
