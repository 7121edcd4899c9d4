"""The .NET package's generated sources. What is written by hand there is left out here."""

from pathlib import Path

from ..header import Header
from . import calls, members, native, records

SOURCES = "dotnet/src"


def files(header: Header, root: Path) -> dict[str, str]:
    by_hand = "\n".join(path.read_text("utf-8") for path in (root / SOURCES).glob("*.cs"))
    public = members.left_to_generate(header, by_hand)
    used = [it for it in header.functions if it in public or calls.is_used_in(by_hand, it)]
    return {
        f"{SOURCES}/Generated/Native.cs": native.imports(header),
        f"{SOURCES}/Generated/Calls.cs": calls.typed_calls(header, used),
        f"{SOURCES}/Generated/Types.cs": records.types(header, by_hand),
        f"{SOURCES}/Generated/Members.cs": members.classes(header, public),
    }
