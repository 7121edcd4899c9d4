"""include/lexicade.h, as the generator reads it, and the library for ctypes."""

import ctypes
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tools"))

from generator.header import Header  # noqa: E402
from generator.layout import Layouts  # noqa: E402

LIBRARY = ROOT / "target/c/liblexicade.so"
HEADER = (ROOT / "include/lexicade.h").read_text()

_header = Header(HEADER)
_layouts = Layouts(_header)
CONSTANTS, ALIASES = _header.constants, _header.aliases
STRUCTS, FUNCTIONS = _header.structs, _header.functions
TYPES, ctype = _layouts.types, _layouts.ctype


def load():
    library = ctypes.CDLL(str(LIBRARY))
    for function in FUNCTIONS:
        export = getattr(library, function.name)
        export.argtypes = [ctype(parameter.type) for parameter in function.parameters]
        is_text = function.result == "const char *"
        export.restype = ctypes.c_char_p if is_text else ctype(function.result)
    return library
