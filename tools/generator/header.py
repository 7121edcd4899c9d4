"""Reads lexicade.h, as cbindgen lays it out."""

import re
from dataclasses import dataclass

from .text import Unsupported

DOC = r"^/\*\*\n((?: \*(?: .*)?\n)+) \*/\n"


@dataclass
class Declaration:
    """A parameter or a member."""

    type: str
    name: str
    count: int = 0

    @property
    def is_pointer(self) -> bool:
        return self.type.endswith("*")

    @property
    def is_writable(self) -> bool:
        return self.type.endswith("**") or self.is_pointer and not self.type.startswith("const")

    @property
    def pointee(self) -> str:
        return self.type.removesuffix("*").strip().removeprefix("const ").removesuffix("const")

    @property
    def is_reserved(self) -> bool:
        return self.name.startswith("reserved")


@dataclass
class Function:
    name: str
    result: str
    parameters: list[Declaration]
    doc: str

    def may_be_null(self, name: str) -> bool:
        promises = [sentence for sentence in self.doc.split(". ") if "may be NULL" in sentence]
        return name == "needed" or any(f"`{name}`" in promise for promise in promises)


class Header:
    def __init__(self, text: str) -> None:
        self.text = text
        code = re.sub(r"/\*.*?\*/", "", text, flags=re.S)
        numbers = re.findall(r"#define (\w+) (\d+)\n", code)
        self.constants: dict[str, int] = {name: int(value) for name, value in numbers}
        aliases = re.findall(r"typedef (\w+) (\w+);", code)
        self.aliases: dict[str, str] = {name: kind for kind, name in aliases}
        self.structs: dict[str, list[Declaration]] = {
            name: [self._declaration(member) for member in body.split(";")[:-1]]
            for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", code, re.S)
        }
        documented = re.findall(DOC + r"(?:#define|typedef \w+) (\w+)", text, re.M)
        self.docs: dict[str, str] = {name: prose(doc) for doc, name in documented}
        self.enums = self._enums()
        self.functions = self._functions()

    def is_opaque(self, name: str) -> bool:
        return name in self.structs and self.structs[name][0].name == "opaque"

    def plain_structs(self) -> dict[str, list[Declaration]]:
        return {name: members for name, members in self.structs.items() if not self.is_opaque(name)}

    def without_optional_parts(self) -> "Header":
        """What a library has with neither files nor the built-in words, such as WebAssembly's."""
        return Header(re.sub(r"^#if defined\(.*?^#endif\n", "", self.text, flags=re.M | re.S))

    def constants_under(self, prefix: str) -> dict[str, int]:
        return {
            name.removeprefix(prefix).lower(): value
            for name, value in self.constants.items()
            if name.startswith(prefix)
        }

    def member_doc(self, struct: str, member: str) -> str:
        body = self.text.partition(f"typedef struct {struct} {{")[2].partition("}")[0]
        found = re.findall(r"/\*\*\n(.*?) \*/\n[^;]* \*?(\w+)(?:\[\w+\])?;", body, re.S)
        return next(prose(doc) for doc, name in found if name == member)

    def enum_prefix(self, alias: str) -> str | None:
        """An alias is an enum if its comment names its values, as in "a LEXICADE_POOL_ number"."""
        named = re.search(r"(LEXICADE_\w+_) number", self.docs.get(alias, ""))
        return named[1] if named and alias != "lexicade_status" else None

    def _declaration(self, text: str) -> Declaration:
        parts = re.fullmatch(r"\s*(.*?) ?(\w+)(?:\[(\w+)\])?\s*", text)
        if not parts:
            raise Unsupported(f"`{text.strip()}` is no plain parameter or member")
        kind, name, count = parts.groups("0")
        return Declaration(kind.replace("struct ", ""), name, int(self.constants.get(count, count)))

    def _enums(self) -> dict[str, dict[str, int]]:
        return {
            name: self.constants_under(prefix)
            for name in self.aliases
            if (prefix := self.enum_prefix(name))
        }

    def _functions(self) -> list[Function]:
        declared = re.findall(
            rf"(?:{DOC})?^(\w[\w *]+?)(lexicade_\w+)\(([^)]*)\);", self.text, re.M
        )
        if undocumented := [name for doc, _, name, _ in declared if not doc]:
            raise Unsupported(f"write a /// comment in ffi/src for {', '.join(undocumented)}")
        return [
            Function(
                name,
                result.strip(),
                [self._declaration(text) for text in parameters.split(",") if text != "void"],
                prose(doc),
            )
            for doc, result, name, parameters in declared
            if name != "lexicade_panic_hook"
        ]


def prose(comment: str) -> str:
    return " ".join(re.sub(r"^ +\*", "", comment, flags=re.M).split())
