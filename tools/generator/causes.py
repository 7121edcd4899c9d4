"""The causes of refusals, for C++, TypeScript and Python."""

import re

from .header import Header
from .text import generated_file, pascal

PREFIX = "LEXICADE_ERROR_"
# A binding that owns the memory and makes the C calls never lets its user meet these.
MEMORY = {"scratch_too_small", "buffer_too_small"}
MISUSE = {"null_pointer", "misaligned", "uninitialized", "overlap", "internal"}
# WebAssembly has no files.
NOT_IN_TYPESCRIPT = MEMORY | MISUSE | {"io", "bad_list", "bad_scores"}
# Two come only from `check`, which doesn't raise. The others are OSError and ListError.
NOT_IN_PYTHON = MEMORY | MISUSE | {"wrong_start", "wrong_target", "io", "bad_list"}


def described(header: Header, left_out: set[str]) -> dict[str, str]:
    names = [name for name in header.constants_under(PREFIX) if name not in left_out]
    return {name: header.docs[PREFIX + name.upper()] for name in names}


def cpp(header: Header) -> str:
    lines = ["#pragma once", "", '#include "../lexicade.h"', "", "namespace lexicade {", ""]
    lines += ["/// Why a call was refused.", "enum class Error : lexicade_status {"]
    lines += ["  none = LEXICADE_OK,"]
    for name, doc in described(header, set()).items():
        lines += [f"  /// {doc}", f"  {name} = {PREFIX}{name.upper()},"]
    return generated_file("//", [*lines, "};", "", "}  // namespace lexicade"])


def typescript(header: Header) -> str:
    doc = (
        "Why something was refused. The names are the same on every host, "
        "and later releases add more."
    )
    union = "\n".join(f'  | "{name}"' for name in described(header, NOT_IN_TYPESCRIPT))
    return generated_file("//", ["", f"/** {doc} */", "export type Cause =", f"{union};"])


def python_names(header: Header) -> str:
    names = [f'    "{pascal(name)}Error",' for name in described(header, NOT_IN_PYTHON)]
    return "\n".join(["[", *names, "]"])


def python_package(header: Header, source: str) -> str:
    """The package's `__init__.py`, of which only the list that is added to `__all__` is ours."""
    return re.sub(r"(?<=^__all__ \+= )\[[^]]*\]", python_names(header), source, flags=re.M)


def python(header: Header) -> str:
    lines = ['"""One exception class for each cause that every host knows."""', ""]
    lines += ["from ._errors import Error", "", f"__all__ = {python_names(header)}"]
    for name, doc in described(header, NOT_IN_PYTHON).items():
        lines += ["", "", f"class {pascal(name)}Error(Error):", f'    """{doc}"""']
        lines += ["", f'    cause = "{name}"']
    return generated_file("#", lines)
